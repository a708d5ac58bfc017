import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { CodeBlock, CopyButton, Loading, Notice, PanelSection } from '../../../ui/index.ts';
import type { Call } from '../connection/use-calls.ts';
import { ExactBlock } from './exact-block.tsx';
import classes from './result.module.css';
import { isFields, type Links, type Section, sectionsOf } from './sections.ts';
import { Table, wordsOf } from './table.tsx';
import { Value } from './value.tsx';
import { useWholeLinks } from './whole-links.ts';

const Highlighted = lazy(() => import('./highlighted.tsx'));
const Diagram = lazy(() => import('./drawing/diagram.tsx'));
const Graph = lazy(() => import('./drawing/graph.tsx'));
const Markdown = lazy(() => import('../../writing/markdown.tsx'));

/** Any tool's structured result, shown by its shape. One with only plain values stays JSON. */
export function ResultView({ call, result }: { call: Call; result: unknown }) {
  const sections = useMemo(() => (isFields(result) ? sectionsOf(result) : []), [result]);
  if (sections.length === 0) {
    return (
      <PanelSection title="Answer">
        <ExactBlock value={result} label="the answer" />
      </PanelSection>
    );
  }
  const hasGraph = sections.some(({ kind }) => kind === 'graph');
  return sections.map((section) => {
    const title = wordsOf(section.name);
    const body =
      section.kind === 'graph' ? (
        <LinksView call={call} result={result} {...section} />
      ) : (
        <SectionBody section={section} />
      );
    // Beside a graph, a diagram shows less of the same.
    return hasGraph && section.kind === 'diagram' ? (
      <Folded key={section.name} title={title}>
        {body}
      </Folded>
    ) : (
      <PanelSection key={section.name} title={title}>
        {body}
      </PanelSection>
    );
  });
}

function Folded({ title, children }: { title: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={classes.folded} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

function LinksView({
  call,
  result,
  name,
  links: given,
}: {
  call: Call;
  result: unknown;
  name: string;
  links: Links;
}) {
  const { links = given, isWhole, isLoading } = useWholeLinks(call, result, name);
  const label = wordsOf(name).toLowerCase();
  if (isLoading) return <Loading />;
  const rows = Object.entries(links).map(([from, to]) => ({ from, to: to.join('\n') || 'none' }));
  return (
    <>
      {!isWhole && <Notice tone="warning">This is one page of the graph, so some links are missing.</Notice>}
      <Suspense fallback={<Loading />}>
        <Graph links={links} label={label} />
      </Suspense>
      <Folded title="As a list">
        <Table rows={rows} columns={['from', 'to']} label={`${label} as a list`} />
      </Folded>
    </>
  );
}

function SectionBody({ section }: { section: Exclude<Section, { kind: 'graph' }> }) {
  const label = wordsOf(section.name).toLowerCase();
  if (section.kind === 'table') return <Table {...section} label={label} />;
  if ('lines' in section) {
    const items = section.lines.map((line, index) => <li key={index}>{line}</li>);
    if (section.kind === 'notes') return <ul className={classes.notes}>{items}</ul>;
    return (
      <figure className={classes.figure}>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, by keyboard too */}
        <ol className={classes.lines} aria-label={label} tabIndex={0}>
          {items}
        </ol>
        <CopyButton value={section.lines.join('\n')} label={`Copy ${label}`} />
      </figure>
    );
  }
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
      {section.kind === 'code' && <Highlighted {...section} label={label} />}
      {section.kind === 'diagram' && <Diagram key={section.text} text={section.text} label={label} />}
      {section.kind === 'markdown' && <Markdown text={section.text} />}
    </Suspense>
  );
}
