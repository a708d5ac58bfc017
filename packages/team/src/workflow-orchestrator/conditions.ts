import { withDoubles } from '@tutti/core';
import type { Comparison, Conditions } from './definition.ts';
import { lookUp } from './templates.ts';

/** What a placeholder or a condition can begin with. */
export const ROOTS = ['payload', 'event', 'steps', 'run', 'error'];

/** A condition's field is the payload's, unless it begins with another root. `error` alone is a payload's too. */
export function pathOf(field: string): string {
  const [root = '', next] = field.split('.');
  return next !== undefined && ROOTS.includes(root) ? field : `payload.${field}`;
}

/** The fields whose conditions do not hold. */
export function unmet(conditions: Conditions, data: unknown): string[] {
  return Object.entries(conditions)
    .filter(([field, test]) => !holds(lookUp(data, pathOf(field)), comparisonOf(test)))
    .map(([field]) => field);
}

export function comparisonOf(test: Conditions[string]): Comparison {
  return typeof test === 'object' && test !== null ? test : { eq: test };
}

function holds(value: unknown, test: Comparison): boolean {
  const given = withDoubles(value) ?? null;
  // Numbers compare with numbers and text with text; anything else is neither greater nor less.
  const order = (bound: number | string) => {
    if (typeof given === 'number' && typeof bound === 'number') return given - bound;
    return typeof given === 'string' && typeof bound === 'string'
      ? Number(given > bound) - Number(given < bound)
      : Number.NaN;
  };
  const contains = (part: unknown) =>
    typeof given === 'string'
      ? typeof part === 'string' && given.includes(part)
      : Array.isArray(given) && given.includes(part);

  return [
    test.eq === undefined || given === test.eq,
    test.ne === undefined || given !== test.ne,
    test.gt === undefined || order(test.gt) > 0,
    test.gte === undefined || order(test.gte) >= 0,
    test.lt === undefined || order(test.lt) < 0,
    test.lte === undefined || order(test.lte) <= 0,
    test.in === undefined || test.in.some((option) => option === given),
    test.contains === undefined || contains(test.contains),
    test.exists === undefined || test.exists === (given !== null),
  ].every(Boolean);
}
