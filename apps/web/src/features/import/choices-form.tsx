import { Autocomplete, Button, Fieldset, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import type { Layout, Question } from '@tutti/transfer/model';
import { useState } from 'react';
import { useProjects } from '../../api/index.ts';
import { Section } from '../../ui/index.ts';
import { Columns } from './columns.tsx';
import type { Choices } from './upload.ts';

const KINDS = { time: 'Time entries', issues: 'Issues', costs: 'Costs' };
const DATE_ORDERS = { dmy: 'Day first: 31/12/2026', mdy: 'Month first: 12/31/2026' };
const DECIMALS = { point: 'Point: 1,500.25', comma: 'Comma: 1.500,25' };
const ENCODINGS: Record<string, string> = {
  'windows-1252': 'Windows, Western',
  'windows-1250': 'Windows, Central European',
  'windows-1251': 'Windows, Cyrillic',
  'windows-1254': 'Windows, Turkish',
  macintosh: 'Mac, Western',
  shift_jis: 'Japanese',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
};

interface ChoicesFormProps {
  choices: Choices;
  onChange: (choices: Choices) => void;
  /** Null for a file that is no table, or is not yet understood as one. */
  layout: Layout | null;
  /** What the file leaves open. */
  question: Question | undefined;
  /** Whether the columns were guessed, and so are worth a look. */
  isUnknown: boolean;
  disabled: boolean;
}

export function ChoicesForm({ choices, onChange, layout, question, isUnknown, disabled }: ChoicesFormProps) {
  const projects = useProjects();
  const { option: asked, field } = question ?? {};
  const [toggled, setToggled] = useState<boolean>();
  const showsColumns = toggled ?? (isUnknown && (asked === undefined || asked === 'map'));
  const change = (changes: Choices) => onChange({ ...choices, ...changes });
  const shows = (option: Question['option']) => asked === option || choices[option] !== undefined;
  const toggle = layout && (
    <Button
      size="xs"
      variant="default"
      aria-expanded={showsColumns}
      onClick={() => setToggled(!showsColumns)}
    >
      {showsColumns ? 'Hide columns' : 'Map columns'}
    </Button>
  );

  return (
    <Section title="How to read it" actions={toggle}>
      <Fieldset variant="unstyled" disabled={disabled} m={0}>
        <Stack gap="sm">
          <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm">
            <Autocomplete
              label="Project"
              placeholder="As the file says"
              data={projects.map(({ name }) => name)}
              value={choices.project ?? ''}
              onChange={(project) => change({ project: project.trimStart() || undefined })}
            />
            {layout && (showsColumns || shows('as')) && (
              <Choice
                label="Its rows are"
                names={KINDS}
                value={choices.as ?? (asked === 'as' ? undefined : layout.kind)}
                onChange={(as) => change({ as, map: undefined })}
              />
            )}
            {shows('dateOrder') && (
              <Choice
                label="Dates"
                names={DATE_ORDERS}
                value={choices.dateOrder}
                onChange={(dateOrder) => change({ dateOrder })}
              />
            )}
            {shows('decimal') && (
              <Choice
                label="Decimal mark"
                names={DECIMALS}
                value={choices.decimal}
                onChange={(decimal) => change({ decimal })}
              />
            )}
            {shows('encoding') && (
              <Choice
                label="Encoding"
                names={ENCODINGS}
                value={choices.encoding}
                onChange={(encoding) => change({ encoding })}
              />
            )}
          </SimpleGrid>
          {layout && showsColumns && (
            <Columns
              layout={layout}
              map={choices.map ?? {}}
              onChange={(map) => change({ as: choices.as ?? layout.kind, map })}
            />
          )}
          {field && (
            <Button
              variant="default"
              ml="auto"
              onClick={() => change({ map: { ...choices.map, [field]: '' } })}
            >
              Leave it out
            </Button>
          )}
        </Stack>
      </Fieldset>
    </Section>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  names: Record<Value, string>;
  value: Value | undefined;
  onChange: (value: Value) => void;
}

function Choice<Value extends string>({ label, names, value, onChange }: ChoiceProps<Value>) {
  const isValue = (text: string): text is Value => text in names;
  const options = Object.entries<string>(names).map(([key, name]) => ({ value: key, label: name }));
  return (
    <NativeSelect
      label={label}
      data={value ? options : [{ value: '', label: 'Choose…' }, ...options]}
      value={value ?? ''}
      onChange={({ currentTarget }) => isValue(currentTarget.value) && onChange(currentTarget.value)}
    />
  );
}
