import { keyOf } from '../shared/syntax/tree.ts';
import {
  Closure,
  Fields,
  isClass,
  isKnown,
  listOf,
  optionOf,
  type Tracing,
  Unknown,
  type Value,
} from './tracing/values.ts';

export const keysOf = (object: Value) =>
  object instanceof Fields && isKnown(object) ? [...object.slots.keys()] : [];

/** The fields of a JSON Schema, or of one that a library builds: zod, TypeBox, Joi, Drizzle and their like. */
export function fieldsOf(schema: Value): string[] {
  if (!(schema instanceof Unknown)) return keysOf(optionOf(schema, 'properties'));
  const { args = [], owner } = schema.origin;
  if (/^(array|record)$/i.test(schema.name)) return [];
  const own = /^(\w*object|extend|keys|\w+table)$/i.test(schema.name) ? args.flatMap(keysOf) : [];
  const wrapped = listOf(args).flatMap((arg) => (arg instanceof Unknown ? fieldsOf(arg) : []));
  return narrowed([...fieldsOf(owner), ...wrapped, ...own], schema);
}

/** The fields of a class and of what it extends, also through NestJS's `PartialType` and its kin. */
export function fieldsOfClass(tracing: Tracing, value: Value, depth = 20): string[] {
  const of = (inner: Value) => (depth > 0 ? fieldsOfClass(tracing, inner, depth - 1) : []);
  if (value instanceof Unknown) {
    const args = value.origin.args ?? [];
    return narrowed(value.name === 'createZodDto' ? fieldsOf(args[0]) : args.flatMap(of), value);
  }
  if (!(value instanceof Closure) || !isClass(value.node)) return [];
  const own = value.node.body.body.flatMap((field) =>
    field.type === 'PropertyDefinition' && !field.static ? (keyOf(field) ?? []) : [],
  );
  return [...own, ...of(tracing.evaluate(value.node.superClass, value.scope))];
}

/** What is left of some fields after a call that picks or omits, by a list of names or a mask. */
function narrowed(fields: string[], { name, origin }: Unknown): string[] {
  const named = listOf(origin.args?.at(-1)).flatMap((each) =>
    typeof each === 'string' ? each : keysOf(each),
  );
  if (/^pick(type)?$/i.test(name)) return named;
  return /^omit(type)?$/i.test(name) ? fields.filter((field) => !named.includes(field)) : fields;
}
