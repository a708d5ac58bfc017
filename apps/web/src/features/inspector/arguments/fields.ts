import { markNumbers } from '@tutti/events/numbers';
import { z } from 'zod';

/** The parts of JSON Schema that decide what a field looks like. The server does the validating. */
const Keywords = z
  .object({
    $ref: z.string(),
    type: z.union([z.string(), z.array(z.string())]),
    title: z.string(),
    description: z.string(),
    default: z.unknown(),
    const: z.unknown(),
    enum: z.array(z.unknown()),
    enumNames: z.array(z.string().optional()),
    anyOf: z.array(z.unknown()),
    oneOf: z.array(z.unknown()),
    allOf: z.array(z.unknown()),
    properties: z.record(z.string(), z.unknown()),
    required: z.array(z.string()),
    items: z.unknown(),
    format: z.string(),
    maxLength: z.number(),
    minimum: z.number(),
    maximum: z.number(),
  })
  .partial()
  .catch({});
type Keywords = z.infer<typeof Keywords>;

export const Arguments = z.record(z.string(), z.unknown());
export type Arguments = z.infer<typeof Arguments>;

export interface Property {
  name: string;
  required: boolean;
  field: Field;
}

/** Children are read on demand, since a schema may refer to itself. */
type Shape =
  | { kind: 'text' | 'number' | 'json' }
  | { kind: 'choice'; options: unknown[] }
  | { kind: 'object'; properties: () => Property[] }
  | { kind: 'list'; item: () => Field };

export type Field = Shape & { nullable: boolean; keywords: Keywords };

/** Stops a schema that requires itself. */
const DEEPEST = 12;

export function fieldOf(schema: unknown, root: unknown = schema): Field {
  const keywords = flatten(schema, root);
  const nullable = typesOf(keywords).includes('null') || (keywords.enum?.includes(null) ?? false);
  return { ...shapeOf(keywords, root), nullable, keywords };
}

function shapeOf(keywords: Keywords, root: unknown): Shape {
  const { properties, required, items } = keywords;
  const options = 'const' in keywords ? [keywords.const] : keywords.enum;
  if (options) return { kind: 'choice', options: options.filter((option) => option !== null) };

  const types = typesOf(keywords).filter((type) => type !== 'null');
  const isOnly = (...allowed: string[]) => types.length > 0 && types.every((type) => allowed.includes(type));
  if (isOnly('boolean')) return { kind: 'choice', options: [true, false] };
  if (isOnly('integer', 'number')) return { kind: 'number' };
  if (isOnly('string', 'integer', 'number')) return { kind: 'text' };
  if (isOnly('array') && items) return { kind: 'list', item: () => fieldOf(items, root) };
  if (!properties) return { kind: 'json' };
  return {
    kind: 'object',
    properties: () =>
      Object.entries(properties).map(([name, schema]) => ({
        name,
        required: required?.includes(name) ?? false,
        field: fieldOf(schema, root),
      })),
  };
}

function typesOf({ type = [] }: Keywords): string[] {
  return [type].flat();
}

/** Follows references, and merges `allOf` and those unions that one control can stand for. */
function flatten(schema: unknown, root: unknown, depth = 0): Keywords {
  if (depth > DEEPEST) return {};
  const { $ref, allOf = [], anyOf, oneOf, ...own } = Keywords.parse(schema);
  const flat = (part: unknown) => flatten(part, root, depth + 1);
  const union = (anyOf ?? oneOf)?.map(flat);
  const parts = [...($ref ? [pointedAt($ref, root)] : []), ...allOf].map(flat);
  return [...parts, union ? either(union) : {}, own].reduce(both);
}

function both(a: Keywords, b: Keywords): Keywords {
  const merged = { ...a, ...b, required: [...(a.required ?? []), ...(b.required ?? [])] };
  return a.properties && b.properties
    ? { ...merged, properties: { ...a.properties, ...b.properties } }
    : merged;
}

function either(branches: Keywords[]): Keywords {
  const type = branches.flatMap(typesOf);
  const real = branches.filter((branch) => branch.type !== 'null');
  if (real.length === 1) return { ...real[0], type };
  // Where one value may stand in for a list, the list can say all that it can.
  const [list, ...others] = real.filter(({ items, properties }) => items ?? properties);
  if (list?.items && others.length === 0)
    return { ...list, type: type.includes('null') ? ['array', 'null'] : 'array' };
  const options = real.map((branch) => ('const' in branch ? [branch.const] : branch.enum));
  if (!options.every(Boolean)) return { type };
  const enumNames = real.flatMap((branch) =>
    'const' in branch ? branch.title : branch.enum?.map(() => undefined),
  );
  return { type, enum: options.flat(), enumNames };
}

function pointedAt(pointer: string, root: unknown): unknown {
  const steps = pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  return steps.reduce(
    (node, step) => (node instanceof Object ? new Map(Object.entries(node)).get(step) : undefined),
    root,
  );
}

/** What a form sends: what was typed, with the required fields that were left empty, and no others. */
export function completed(field: Field, value: unknown, depth = 0): unknown {
  const given = value === undefined && depth < DEEPEST ? blankOf(field) : value;
  if (field.kind === 'list' && Array.isArray(given)) {
    return given.map((item: unknown) => completed(field.item(), item, depth + 1));
  }
  const object = Arguments.safeParse(given).data;
  if (field.kind !== 'object' || !object) return given;

  const declared = field.properties().map(({ name, required, field: child }): [string, unknown] => {
    const own = Object.hasOwn(object, name) ? object[name] : undefined;
    return [name, required || own !== undefined ? completed(child, own, depth + 1) : undefined];
  });
  const entries = Object.entries({ ...object, ...Object.fromEntries(declared) });
  return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined));
}

function blankOf({ kind }: Field): unknown {
  return { text: '', list: [], object: {}, number: undefined, choice: undefined, json: undefined }[kind];
}

/** Text that is no number is sent as it is, so that the tool's own error names it. */
export function readNumber(text: string): number | string | undefined {
  if (text.trim() === '') return undefined;
  if (!/^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?\s*$/i.test(text)) return text;
  const [, marked] = /^\["(.+)"\]$/.exec(markNumbers(`[${text.trim()}]`, 'all')) ?? [];
  return marked ?? Number(text);
}

export function readJson(text: string): { value: unknown; error?: undefined } | { error: string } {
  try {
    return { value: text.trim() === '' ? undefined : JSON.parse(markNumbers(text, 'all')) };
  } catch (error) {
    return { error: `This is not valid JSON. ${error instanceof Error ? error.message : ''}` };
  }
}

export function readArguments(text: string): { args: Arguments; error?: undefined } | { error: string } {
  const json = readJson(text);
  if (json.error !== undefined) return json;
  const args = Arguments.default({}).safeParse(json.value).data;
  return args ? { args } : { error: 'The arguments must be a JSON object, in { }.' };
}
