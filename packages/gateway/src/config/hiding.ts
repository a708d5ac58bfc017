import { ToolError } from '@tutti/core';
import { isSecret } from './launch.ts';

const PLACEHOLDER = /\[hidden (\d+)\]/g;
const ONLY_A_VARIABLE = /^(?:(?:Bearer|Basic) )?\$\{(?:env:)?\w+\}$|^$/;
/** `--key=VALUE` and `Authorization: VALUE`. */
const SETTING = /^([\w-]+(?:=|: ?(?!\/\/)))(.+)$/s;
const IN_QUERY = /([?&][\w.-]+=)([^&#\s]+)/g;
const PASSWORD_IN_URL = /(:\/\/[^\s/:@]*:)([^\s/@]+)(?=@)/g;

/** An entry to show for editing: `[hidden N]` stands for the Nth of `values`. */
export function hideSecrets(entry: unknown): { shown: unknown; values: string[] } {
  const values: string[] = [];
  const hide = (value: string) => (ONLY_A_VARIABLE.test(value) ? value : `[hidden ${values.push(value)}]`);
  const hideIfNamed = (whole: string, name: string, value: string) =>
    isSecret(name) ? name + hide(value) : whole;

  const shown = mapTexts(entry, (text, path, before) => {
    const isValueOfFlag = typeof before === 'string' && /^-[\w-]+$/.test(before) && isSecret(before);
    if (['env', 'headers'].includes(path[0] ?? '') || isSecret(path.at(-1) ?? '')) return hide(text);
    if (isValueOfFlag && !text.startsWith('-')) return hide(text);
    return text
      .replace(SETTING, hideIfNamed)
      .replaceAll(IN_QUERY, hideIfNamed)
      .replaceAll(PASSWORD_IN_URL, (_whole, user: string, password: string) => user + hide(password));
  });
  return { shown, values };
}

/** The way back, wherever the placeholders now stand. */
export function withSecrets(edited: unknown, values: readonly string[]): unknown {
  return mapTexts(edited, (text) =>
    text.replaceAll(PLACEHOLDER, (placeholder, number: string) => {
      const value = values[Number(number) - 1];
      if (value !== undefined) return value;
      throw new ToolError(
        'invalid_argument',
        `config: ${placeholder} stands for nothing. Write the value itself.`,
      );
    }),
  );
}

type Change = (text: string, path: readonly string[], before: unknown) => string;

function mapTexts(value: unknown, change: Change, path: string[] = [], before?: unknown): unknown {
  if (typeof value === 'string') return change(value, path, before);
  if (Array.isArray(value)) return value.map((item, at) => mapTexts(item, change, path, value[at - 1]));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, mapTexts(field, change, [...path, key])]),
  );
}
