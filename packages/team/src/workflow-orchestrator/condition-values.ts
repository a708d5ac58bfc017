import { type Catalog, didYouMean, listed, ToolError } from '@tutti/core';
import { type Possible, possibleAt, triggerSchema } from '@tutti/events';
import { comparisonOf, pathOf } from './conditions.ts';
import type { Conditions, Definition } from './definition.ts';
import { triggeringEvents } from './triggers.ts';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  array: 'a list',
  object: 'an object',
};

/** Refuses a condition on a value that its field never has, since the workflow would wait for ever. */
export async function checkConditionValues(
  { triggerEvent, triggerConditions = {}, steps }: Definition,
  catalog: Catalog,
): Promise<void> {
  const results: Record<number, object> = {};
  const schema = {
    properties: {
      ...(triggerEvent && triggerSchema(triggeringEvents(triggerEvent))),
      steps: { properties: results },
    },
  };

  check(triggerConditions, schema, 'triggerConditions');
  for (const [index, { conditions = {}, fallback = [], server, tool }] of steps.entries()) {
    check(conditions, schema, `steps[${index}]`);
    for (const [inner, other] of fallback.entries())
      check(other.conditions ?? {}, schema, `steps[${index}].fallback[${inner}]`);
    // With a fallback, the result may be another tool's.
    if (server && tool && fallback.length === 0)
      results[index] = { properties: { result: (await catalog.find(server, tool))?.outputSchema } };
  }
}

function check(conditions: Conditions, schema: object, where: string): void {
  for (const [field, test] of Object.entries(conditions)) {
    const possible = possibleAt(schema, pathOf(field));
    if (!possible) continue;
    const { eq, ne, in: options = [], gt, gte, lt, lte } = comparisonOf(test);
    const impossible =
      [eq, ne, ...options].find((value) => !canBe(possible, value)) ??
      [gt, gte, lt, lte].find((bound) => !canBeLike(possible, bound));
    if (impossible === undefined) continue;

    const values = possible.values.map(String);
    const kinds = listed([...values, ...possible.types.map((type) => KINDS[type] ?? type)], 'or');
    throw new ToolError(
      'invalid_argument',
      `${where}: ${field} is never ${JSON.stringify(impossible)}. It is ${kinds}.${didYouMean(String(impossible), values)}`,
    );
  }
}

/** A field that is left out counts as null. */
function canBe({ values, types }: Possible, value: unknown): boolean {
  return value === undefined || value === null || values.includes(value) || types.includes(typeof value);
}

function canBeLike({ values, types }: Possible, bound: unknown): boolean {
  return (
    bound === undefined ||
    types.includes(typeof bound) ||
    values.some((value) => typeof value === typeof bound)
  );
}
