import { digitsOf, exactJson } from '@tutti/events/numbers';
import { CopyButton } from '../../../ui/index.ts';
import classes from './result.module.css';
import { isFields, isList, languageOf } from './sections.ts';

function textOf(value: unknown, isInner = false): string {
  if (typeof value === 'string') return digitsOf(value) ?? value;
  if (isList(value)) {
    const text = value
      .map((item) => textOf(item, true))
      .join(value.some((item) => typeof item === 'object') && !isInner ? '\n' : ', ');
    return value.length === 0 ? 'none' : text;
  }
  if (isFields(value))
    return Object.entries(value)
      .map(([key, inner]) => `${key}: ${textOf(inner, true)}`)
      .join(', ');
  return value === null || value === undefined ? '' : exactJson(value);
}

/** A value in a cell. A statement or a command can be copied from there. */
export function Value({ value }: { value: unknown }) {
  if (typeof value !== 'string' || !languageOf(value)) return textOf(value);
  return (
    <span className={classes.inline}>
      <code>{value}</code>
      <CopyButton value={value} />
    </span>
  );
}
