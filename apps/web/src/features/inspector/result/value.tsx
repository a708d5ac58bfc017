import { digitsOf, exactJson } from '@tutti/events/numbers';
import { CopyButton } from '../../../ui/index.ts';
import classes from './result.module.css';
import { isFields, isList, languageOf } from './sections.ts';

const isWord = (value: unknown) => typeof value !== 'object' && !/[\s/,]/.test(JSON.stringify(value) ?? '');

/** Words and numbers share a line. Anything longer gets its own, so that no comma has two meanings. */
function textOf(value: unknown, isInner = false): string {
  if (typeof value === 'string') return digitsOf(value) ?? value;
  if (isList(value)) {
    const text = value.map((item) => textOf(item, true)).join(isInner || value.every(isWord) ? ', ' : '\n');
    return value.length === 0 ? 'none' : text;
  }
  if (isFields(value)) {
    const hasParts = Object.values(value).some((inner) => inner instanceof Object);
    const separator = isInner ? '; ' : '\n';
    return Object.entries(value)
      .map(([key, inner]) => `${key}: ${textOf(inner, true)}`)
      .join(hasParts ? separator : ', ');
  }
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
