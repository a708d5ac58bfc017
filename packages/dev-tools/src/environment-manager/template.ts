import { MASK, masked } from '@tutti/workbench';
import { type EnvFile, parseEnv, type Variable } from './env-file.ts';

/** A shorter secret would be found by chance, inside other words. */
const SHORTEST_TRACED = 4;

/** A file to commit: the same keys, order and comments, and no secret in a value or a comment. */
export function templateOf({ statements }: EnvFile, preserveDefaults: boolean): string {
  const variables = statements.filter((statement) => statement.kind === 'variable');
  const secrets = variables.flatMap(secretsOf).filter((secret) => secret.length >= SHORTEST_TRACED);
  const repeatsSecret = (text: string) => secrets.some((secret) => text.includes(secret));

  function assignment(variable: Variable): string {
    const { key, value, opening, written, comment } = variable;
    const safe = masked(key, value);
    // Straight after a value, a # is more likely the rest of it than a remark.
    const remark = /^\s/.test(comment) && safe === value && isHarmless(comment) ? comment : '';
    if (!preserveDefaults || safe === MASK || repeatsSecret(safe) || isCutShort(variable))
      return opening + remark;
    return opening + (safe === value ? written : masked(key, written)) + remark;
  }

  function isHarmless(text: string): boolean {
    return masked('', text) === text && !repeatsSecret(text) && !/passw(?:or)?d\s+(?:is|was)\b/i.test(text);
  }

  const lines = statements.flatMap((statement) => {
    if (statement.kind === 'variable') return assignment(statement);
    if (statement.kind === 'unreadable') return [];
    const [, marks = '', rest = ''] = /^([\s#]*)(.*)/s.exec(statement.text) ?? [];
    const [disabled] = parseEnv(rest).variables.values();
    if (disabled?.opening.includes('=')) return marks + assignment(disabled);
    return isHarmless(rest) ? statement.text : [];
  });
  return lines.map((line) => `${line}\n`).join('');
}

/** `postgres://ann:pa#ss@db` is read up to its #, and what is left no longer looks like a password. */
export function isCutShort({ written, comment }: Variable): boolean {
  return comment.startsWith('#') && masked('', written + comment) !== written + comment;
}

function secretsOf({ key, value }: Variable): string[] {
  if (masked(key, value) === value) return [];
  return [value, ...(/:\/\/[^:/@]*:(\S+)@/.exec(value)?.slice(1) ?? [])];
}
