import { lazy, Suspense } from 'react';
import { CodeBlock, PanelSection } from '../../../ui/index.ts';
import { ExactBlock } from './exact-block.tsx';
import classes from './result.module.css';
import { isFields, type Section, sectionsOf } from './sections.ts';
import { Table, wordsOf } from './table.tsx';
import { Value } from './value.tsx';

const Highlighted = lazy(() => import('./highlighted.tsx'));
const Diagram = lazy(() => import('./diagram.tsx'));

/** Any tool's structured result, shown by its shape. One with no table, code or diagram stays JSON. */
export function ResultView({ result }: { result: unknown }) {
  const sections = isFields(result) ? sectionsOf(result) : [];
  if (sections.length === 0) {
    return (
      <PanelSection title="Answer">
        <ExactBlock value={result} label="the answer" />
      </PanelSection>
    );
  }
  return sections.map((section) => (
    <PanelSection key={section.name} title={wordsOf(section.name)}>
      <SectionBody section={section} />
    </PanelSection>
  ));
}

function SectionBody({ section }: { section: Section }) {
  const label = wordsOf(section.name).toLowerCase();
  if (section.kind === 'table') return <Table {...section} label={label} />;
  if (section.kind === 'facts') {
    return (
      <dl className={classes.facts}>
        {section.facts.map(([name, value]) => (
          <div key={name}>
            <dt>{wordsOf(name)}</dt>
            <dd>
              <Value value={value} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  return (
    <Suspense fallback={<CodeBlock code={section.text} label={label} />}>
      {section.kind === 'code' ? (
        <Highlighted {...section} label={label} />
      ) : (
        <Diagram key={section.text} text={section.text} label={label} />
      )}
    </Suspense>
  );
}
