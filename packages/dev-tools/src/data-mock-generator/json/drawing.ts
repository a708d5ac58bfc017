import type { Faker } from '@faker-js/faker';
import { ToolError } from '@tutti/wording';
import { numberOf, stringFor } from './scalars.ts';
import { both, partOf, type Schema, schemaOf } from './schema.ts';

/** From here on down only what is required is made, so that a schema which refers to itself ends. */
const SPARSE_DEPTH = 4;
const MOST_DEPTH = 40;
const MOST_ITEMS = 10_000;

/** Draws values that are likely to fit a schema. What it cannot aim at, such as `not`, is left to validation. */
export class Drawing {
  /** How likely an optional property is to be there. */
  fullness = 1;
  readonly #faker: Faker;
  readonly #root: unknown;

  constructor(faker: Faker, root: unknown) {
    this.#faker = faker;
    this.#root = root;
  }

  value(given: unknown, name = '', depth = 0): unknown {
    if (depth > MOST_DEPTH) return null;
    const faker = this.#faker;
    const schema = this.#flattened(given, 0);
    if (schema.const !== undefined) return schema.const;
    if (schema.enum?.length) return faker.helpers.arrayElement(schema.enum);

    const types = schema.type?.length ? schema.type : [impliedType(schema)];
    const type = depth >= SPARSE_DEPTH && types.includes('null') ? 'null' : faker.helpers.arrayElement(types);
    if (type === 'object') return this.#object(schema, depth + 1);
    if (type === 'array') return this.#array(schema, name, depth + 1);
    if (type === 'integer' || type === 'number') return numberOf(faker, schema, name, type === 'integer');
    if (type === 'boolean') return faker.datatype.boolean();
    return type === 'null' ? null : stringFor(faker, schema, name);
  }

  /** Follows references, joins `allOf`, and takes one way at each choice. */
  #flattened(given: unknown, hops: number): Schema {
    const { $ref, allOf = [], anyOf, oneOf, if: condition, else: otherwise, ...own } = schemaOf(given);
    if (hops > MOST_DEPTH) return own;
    const { helpers } = this.#faker;
    const parts = [
      ...($ref === undefined ? [] : [this.#resolve($ref)]),
      ...allOf,
      ...[anyOf, oneOf].flatMap((ways) => (ways?.length ? [helpers.arrayElement(ways)] : [])),
      ...(condition === undefined
        ? []
        : helpers.arrayElement([[condition, partOf(given, 'then')], [otherwise]])),
    ];
    return parts.reduce<Schema>((merged, part) => both(merged, this.#flattened(part, hops + 1)), own);
  }

  #resolve(reference: string): unknown {
    const steps = reference.split('#')[1]?.split('/').slice(1) ?? [];
    return steps
      .map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'))
      .reduce(partOf, this.#root);
  }

  #object(schema: Schema, depth: number): Record<string, unknown> {
    const {
      properties = {},
      patternProperties = {},
      required = [],
      minProperties = 0,
      maxProperties = Infinity,
    } = schema;
    const { datatype, helpers } = this.#faker;
    const names = new Set(required);
    const optional = Object.keys(properties).filter((name) => properties[name] !== false);
    for (const name of optional) {
      const isWanted =
        names.size < minProperties || (depth < SPARSE_DEPTH && datatype.boolean(this.fullness));
      if (isWanted && names.size < maxProperties) names.add(name);
    }

    const patterns = Object.keys(patternProperties);
    const isMap =
      optional.length === 0 &&
      depth < SPARSE_DEPTH &&
      (patterns.length > 0 || typeof schema.additionalProperties === 'object');
    const size = Math.min(Math.max(minProperties, isMap ? 2 : 0), maxProperties, MOST_ITEMS);
    for (let tries = 0; names.size < size && tries < size * 20; tries++) {
      const naming = patterns.length > 0 ? { pattern: helpers.arrayElement(patterns) } : schema.propertyNames;
      names.add(String(this.value({ type: 'string', allOf: [naming] })));
    }

    const schemaFor = (name: string) =>
      properties[name] ??
      patternProperties[patterns.find((pattern) => new RegExp(pattern, 'u').test(name)) ?? ''] ??
      schema.additionalProperties;
    const inOrder = new Set([...optional.filter((name) => names.has(name)), ...names]);
    return Object.fromEntries([...inOrder].map((name) => [name, this.value(schemaFor(name), name, depth)]));
  }

  #array(schema: Schema, name: string, depth: number): unknown[] {
    const { items, contains, minContains = contains ? 1 : 0, minItems = 0, maxItems = Infinity } = schema;
    if (minItems > MOST_ITEMS)
      throw new ToolError('too_large', `jsonSchema: a list has at most ${MOST_ITEMS} items.`);
    const tuple: unknown[] = schema.prefixItems ?? (Array.isArray(items) ? items : []);
    const rest = Array.isArray(items) ? true : items;
    const least = Math.max(minItems, tuple.length + minContains);
    const extra =
      depth < SPARSE_DEPTH && tuple.length === 0
        ? this.#faker.number.int({ min: Math.floor(this.fullness), max: 3 })
        : 0;
    const length = Math.min(least + extra, maxItems);

    const values: unknown[] = [];
    const seen = new Set<string>();
    for (let tries = 0; values.length < length && tries < length * 50; tries++) {
      const at = values.length;
      const wanted = tuple[at] ?? (at < tuple.length + minContains ? { allOf: [rest, contains] } : rest);
      const value = this.value(wanted, name, depth);
      if (!schema.uniqueItems || seen.size < seen.add(JSON.stringify(value)).size) values.push(value);
    }
    return values;
  }
}

function impliedType(schema: Schema): string {
  const keywords = Object.keys(schema).join();
  if (/roperties|required/.test(keywords)) return 'object';
  if (/tems|contains/.test(keywords)) return 'array';
  return /imum|multipleOf/.test(keywords) ? 'number' : 'string';
}
