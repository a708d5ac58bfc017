import type { Faker } from '@faker-js/faker';
import { ToolError } from '@tutti/wording';
import { Ajv, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { z } from 'zod';
import { Drawing } from './drawing.ts';

const TRIES = 300;

const Root = z.looseObject({ $schema: z.string().optional() });

/** Values that a validator has accepted under the schema. */
export function documentsFor(
  faker: Faker,
  given: Record<string, unknown> | string,
  count: number,
): unknown[] {
  const { schema, validate } = compiled(given);
  const drawing = new Drawing(faker, schema);
  return Array.from({ length: count }, () => {
    for (let tries = 0; tries < TRIES; tries++) {
      // Whole objects make the best examples, but some schemas forbid properties to come together.
      drawing.fullness = tries < 10 ? 1 : faker.number.float();
      const value = drawing.value(schema);
      if (validate(value)) return value;
    }
    const { instancePath, message } = validate.errors?.[0] ?? {};
    throw new ToolError(
      'invalid_argument',
      `jsonSchema: no value was found that fits: ${instancePath || 'the value'} ${message}. Check that the rules there can all be met.`,
    );
  });
}

function compiled(given: Record<string, unknown> | string): { schema: unknown; validate: ValidateFunction } {
  try {
    const {
      $schema: draft,
      $async: _async,
      ...schema
    } = Root.parse(typeof given === 'string' ? JSON.parse(given) : given);
    const Validator = validatorFor(draft, JSON.stringify(schema));
    return { schema, validate: addFormats(new Validator({ strict: false, logger: false })).compile(schema) };
  } catch (cause) {
    const reason =
      cause instanceof Error && !(cause instanceof z.ZodError) ? cause.message : 'it is no object';
    throw new ToolError('invalid_argument', `jsonSchema: cannot be used: ${reason.slice(0, 300)}.`);
  }
}

/** A schema that names no draft is of the newest, unless it writes tuples in the older way. */
function validatorFor(draft: string | undefined, json: string) {
  if (draft?.includes('draft-0')) return Ajv;
  return draft?.includes('2019') || (!draft && json.includes('"items":[')) ? Ajv2019 : Ajv2020;
}
