import type { Faker } from '@faker-js/faker';
import { didYouMean, ToolError } from '@tutti/wording';
import { type Bounds, GENERATORS, generatorNamed, type Value } from './generators.ts';
import { textFor } from './hints.ts';

const TRIES = 200;

export interface Field extends Bounds {
  name: string;
  type?: string | undefined;
  values?: Value[] | undefined;
  unique?: boolean | undefined;
}

export function rowsOfFields(faker: Faker, fields: readonly Field[], count: number): Record<string, Value>[] {
  const twice = fields.find(({ name }, at) => fields.findIndex((other) => other.name === name) !== at);
  if (twice) throw refusal(twice, 'two fields have this name');
  const makers = fields.map((field) => [field.name, makerOf(faker, field)] as const);
  return Array.from({ length: count }, (_, row) =>
    Object.fromEntries(makers.map(([name, make]) => [name, make(row)])),
  );
}

export function makerOf(faker: Faker, field: Field): (row: number) => Value {
  const make = plainMakerOf(faker, field);
  if (!field.unique) return make;
  const used = new Set<Value>();
  return (row) => {
    for (let tries = 0; tries < TRIES + 10 * used.size; tries++) {
      const value = make(row);
      if (used.size < used.add(value).size) return value;
    }
    throw refusal(field, `there are only about ${used.size} different values. Ask for fewer rows`);
  };
}

function plainMakerOf(faker: Faker, field: Field): (row: number) => Value {
  const { name, type, values, min = -Infinity, max = Infinity } = field;
  if (min > max) throw refusal(field, 'min is above max');
  if (values) return () => faker.helpers.arrayElement(values);
  if (type === 'sequence') return (row) => (field.min ?? 1) + row;
  if (type === undefined || type === 'string') return () => textFor(faker, name);

  const generator = generatorNamed(type);
  if (!generator) {
    const hint = didYouMean(type, Object.keys(GENERATORS));
    throw refusal(field, `there is no generator "${type}".${hint} list-generators has them all`);
  }
  return () => {
    try {
      return generator(faker, field);
    } catch {
      throw refusal(field, `no ${type} lies between min and max`);
    }
  };
}

function refusal({ name }: Field, reason: string): ToolError {
  return new ToolError('invalid_argument', `${name}: ${reason}.`);
}
