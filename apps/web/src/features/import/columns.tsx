import { NativeSelect, SimpleGrid } from '@mantine/core';
import type { Layout } from '@tutti/transfer/model';
import classes from './import.module.css';

interface ColumnsProps {
  layout: Layout;
  map: Record<string, string>;
  onChange: (map: Record<string, string>) => void;
}

/** Some of the file's columns, each with an example and the field that it fills. */
export function Columns({ layout: { columns, fields }, map, onChange }: ColumnsProps) {
  const data = [
    { value: '', label: 'Left out' },
    ...fields.map(({ field, title }) => ({ value: field, label: title })),
  ];
  const fieldsIn = (name: string) =>
    fields.filter(({ field, column }) => (map[field] ?? column) === name).map(({ field }) => field);
  const assign = (name: string, field: string) => {
    const freed = Object.fromEntries(fieldsIn(name).map((old) => [old, '']));
    onChange({ ...map, ...freed, ...(field && { [field]: name }) });
  };
  return (
    <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm">
      {columns.map(({ name, example }) => (
        <NativeSelect
          key={name}
          label={name}
          description={example || 'Empty'}
          classNames={{ label: classes.clipped, description: classes.clipped }}
          data={data}
          value={fieldsIn(name)[0] ?? ''}
          onChange={({ currentTarget }) => assign(name, currentTarget.value)}
        />
      ))}
    </SimpleGrid>
  );
}
