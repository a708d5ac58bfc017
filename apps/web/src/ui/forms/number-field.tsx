import { TextInput, type TextInputProps } from '@mantine/core';
import { formatNumber } from '../format.ts';
import { readNumber } from './numbers.ts';

interface Bounds {
  min?: number;
  max?: number;
  whole?: boolean;
}

interface NumberFieldProps extends Bounds, Omit<TextInputProps, 'value' | 'onChange' | keyof Bounds> {
  /** The text as it was typed. `readNumber` gives its number. */
  value: string;
  onChange: (typed: string) => void;
}

/** It never drops or changes a character. While its text is no number that fits, its form cannot be sent. */
export function NumberField({ value, onChange, min, max, whole, ...props }: NumberFieldProps) {
  const fault = faultInNumber(value, { min, max, whole });
  return (
    <TextInput
      ref={(input) => input?.setCustomValidity(fault ?? '')}
      // A phone's number pads have no minus.
      inputMode={min === undefined || min < 0 ? 'text' : 'decimal'}
      autoComplete="off"
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
      error={/[^\s\-−.,]/.test(value) && fault}
      {...props}
    />
  );
}

/** Nothing is wrong with an empty text. */
export function faultInNumber(typed: string, { min = -Infinity, max = Infinity, whole }: Bounds) {
  if (typed.trim() === '') return undefined;
  const number = readNumber(typed);
  if (whole && !Number.isInteger(number)) return 'Type a whole number';
  if (number === undefined) return `Type a number, such as 12 or ${formatNumber(2.5)}`;
  if (number < min) return `Must be ${formatNumber(min)} or more`;
  return number > max ? `Must be ${formatNumber(max)} or less` : undefined;
}
