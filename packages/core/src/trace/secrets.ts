import { SECRET_NAME, withoutPasswords } from '@tutti/events';
import { digitsOf } from '@tutti/events/numbers';
import { Result } from '../declare/arguments/schemas.ts';
import type { Tool } from '../declare/tool.ts';

export const HIDDEN = '[hidden]';
const LONGEST_TEXT = 2_000;
const LONGEST_LIST = 100;

/** For an outside tool, which declares no secrets. */
export const isSecretName = (field: string) => SECRET_NAME.test(field);

export function withoutSecrets(tool: Pick<Tool, 'secrets'>, fields: Result): Result {
  return hide(fields, (field) => tool.secrets.includes(field));
}

/** Arguments as a span keeps them: short, and without secrets. An unknown one may be a misspelt secret. */
export function argumentsToRecord(tool: Tool, args: Result): Result {
  const hidden = [...tool.secrets, ...tool.unrecorded];
  const safe = hide(args, (field) => hidden.includes(field) || !Object.hasOwn(tool.input.shape, field));
  return Result.parse(JSON.parse(JSON.stringify(safe, shorten)));
}

/** The same for an outside tool, whose secrets may lie at any depth. */
export function outsideArgumentsToRecord(args: Result): Result {
  const safely = (field: string, value: unknown) => (isSecretName(field) ? HIDDEN : shorten(field, value));
  return Result.parse(JSON.parse(JSON.stringify(args, safely)));
}

function hide(fields: Result, isHidden: (field: string) => boolean): Result {
  return Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [field, isHidden(field) && value ? HIDDEN : value]),
  );
}

function shorten(_field: string, value: unknown): unknown {
  if (typeof value === 'string') {
    const text = withoutPasswords((digitsOf(value) ?? value).slice(0, 2 * LONGEST_TEXT));
    return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  }
  return Array.isArray(value) ? value.slice(0, LONGEST_LIST) : value;
}
