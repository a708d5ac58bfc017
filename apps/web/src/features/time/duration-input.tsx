import { Text, TextInput, type TextInputProps } from '@mantine/core';
import { readDuration, spellDuration } from './duration.ts';

interface DurationInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value: string;
  /** The seconds of the entry that is being edited. */
  before?: number | undefined;
  onChange: (typed: string) => void;
}

/** Shows how it reads what is typed, or what is wrong with it. */
export function DurationInput({ value, before, onChange, ...props }: DurationInputProps) {
  const { seconds, fault } = readDuration(value, { before });
  const reading = seconds ? spellDuration(seconds) : undefined;
  return (
    <TextInput
      placeholder="1:30, 1.5 or 90m"
      autoComplete="off"
      value={value}
      onChange={(event) => onChange(event.target.value)}
      error={fault ?? (value.trim() && !seconds ? 'Must be more than 0' : undefined)}
      rightSectionWidth={84}
      rightSectionPointerEvents="none"
      rightSectionProps={{ style: { justifyContent: 'flex-end', paddingRight: 10 } }}
      rightSection={
        <Text component="output" size="xs" c="dimmed">
          {reading}
        </Text>
      }
      {...props}
    />
  );
}
