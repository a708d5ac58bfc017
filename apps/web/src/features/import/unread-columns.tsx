import { NativeSelect, Text } from '@mantine/core';
import type { Layout, Unread } from '@tutti/transfer/model';
import { formatNumber, Section } from '../../ui/index.ts';
import classes from './import.module.css';
import type { Choices } from './upload.ts';

interface UnreadColumnsProps {
  unread: readonly Unread[];
  /** Null where there is nothing to map: in JSON, and once the import has begun. */
  layout: Layout | null;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** The columns that hold data which the import does not take. */
export function UnreadColumns({ unread, layout, choices, onChange }: UnreadColumnsProps) {
  if (unread.length === 0) return null;
  const fields = layout?.fields.map(({ field, title, column }) => ({
    value: field,
    label: column ? `${title}, in place of ${column}` : title,
  }));
  return (
    <Section
      title={`Not read: ${formatNumber(unread.length)}`}
      description="These columns hold data that is left behind."
    >
      <ul className={classes.unread}>
        {unread.map(({ column, examples }) => (
          <li key={column}>
            <Text truncate fw={500}>
              {column}
            </Text>
            <Text truncate c="dimmed">
              {examples.join(' · ')}
            </Text>
            {layout && fields && (
              <NativeSelect
                size="xs"
                aria-label={`Read ${column} as`}
                data={[{ value: '', label: 'Read it as…' }, ...fields]}
                value=""
                onChange={({ currentTarget: { value: field } }) =>
                  onChange({ ...choices, as: layout.kind, map: { ...choices.map, [field]: column } })
                }
              />
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
