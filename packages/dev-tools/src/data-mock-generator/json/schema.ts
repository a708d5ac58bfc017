import { z } from 'zod';

const number = z.number().optional().catch(undefined);
const Part = z.unknown().optional();
const Parts = z.array(z.unknown()).optional();
const Named = z.record(z.string(), z.unknown()).optional();

/** The keywords of one schema that guide what is made. Its parts are read when they are reached. */
const Schema = z.object({
  $ref: z.string().optional(),
  type: z.union([z.string().transform((type) => [type]), z.array(z.string())]).optional(),
  const: Part,
  enum: Parts,
  allOf: Parts,
  anyOf: Parts,
  oneOf: Parts,
  if: Part,
  else: Part,
  minimum: number,
  maximum: number,
  exclusiveMinimum: number,
  exclusiveMaximum: number,
  multipleOf: number,
  minLength: number,
  maxLength: number,
  pattern: z.string().optional(),
  format: z.string().optional(),
  items: Part,
  prefixItems: Parts,
  contains: Part,
  minContains: number,
  minItems: number,
  maxItems: number,
  uniqueItems: z.boolean().optional(),
  properties: Named,
  patternProperties: Named,
  additionalProperties: Part,
  propertyNames: Part,
  required: z.array(z.string()).optional(),
  minProperties: number,
  maxProperties: number,
});
export type Schema = z.infer<typeof Schema>;

const read = new WeakMap<object, Schema>();

/** `true` and `false` guide nothing. */
export function schemaOf(given: unknown): Schema {
  if (typeof given !== 'object' || given === null) return {};
  const schema = read.get(given) ?? Schema.safeParse(given).data ?? {};
  read.set(given, schema);
  return schema;
}

export function partOf(given: unknown, key: string): unknown {
  return typeof given === 'object' && given !== null ? Reflect.get(given, key) : undefined;
}

/** One schema that asks for what both do, as far as that can be said. */
export function both(a: Schema, b: Schema): Schema {
  const merged = { ...a, ...b };
  for (const key of ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const) {
    if (a[key] !== undefined && b[key] !== undefined) merged[key] = Math.max(a[key], b[key]);
  }
  for (const key of ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const) {
    if (a[key] !== undefined && b[key] !== undefined) merged[key] = Math.min(a[key], b[key]);
  }
  if (a.type && b.type) {
    const shared = a.type.filter((type) => b.type?.includes(type));
    merged.type = shared.length > 0 ? shared : ['integer'];
  }
  if (a.enum && b.enum) merged.enum = a.enum.filter((value) => b.enum?.includes(value));
  if (a.multipleOf && b.multipleOf) merged.multipleOf = a.multipleOf * b.multipleOf;
  if (a.required && b.required) merged.required = [...a.required, ...b.required];
  if (a.items && b.items) merged.items = { allOf: [a.items, b.items] };
  if (a.properties && b.properties) {
    const names = Object.keys({ ...a.properties, ...b.properties });
    const joined = names.map((name) => [a.properties?.[name] ?? true, b.properties?.[name] ?? true]);
    merged.properties = Object.fromEntries(
      joined.map((allOf, at) => [names[at] ?? '', allOf.includes(false) ? false : { allOf }]),
    );
  }
  return merged;
}
