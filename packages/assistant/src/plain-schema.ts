import { shortened } from '@tutti/core';
import { z } from 'zod';

/** The little of JSON Schema that Ollama passes on to a model. */
export interface PlainSchema {
  type?: 'string' | 'number' | 'integer' | 'boolean' | 'object' | 'array';
  description?: string;
  enum?: (string | number | boolean | null)[];
  items?: PlainSchema;
  properties?: Record<string, PlainSchema>;
  required?: string[];
  anyOf?: PlainSchema[];
}

const DEEPEST = 5;
const LONGEST_DESCRIPTION = 400;

const Type = z.enum(['string', 'number', 'integer', 'boolean', 'object', 'array']);
const Choices = z.array(z.union([z.string(), z.number(), z.boolean(), z.null()]));
const Many = z.array(z.unknown()).optional().catch(undefined);
const Schema = z
  .looseObject({
    $ref: z.string().optional().catch(undefined),
    type: z
      .union([z.string(), z.array(z.string())])
      .optional()
      .catch(undefined),
    description: z.string().optional().catch(undefined),
    enum: Many,
    anyOf: Many,
    oneOf: Many,
    allOf: Many,
    properties: z.record(z.string(), z.unknown()).optional().catch(undefined),
    required: z.array(z.string()).optional().catch(undefined),
  })
  .catch({});

const CONSTRAINTS = {
  format: 'Format',
  default: 'Default',
  minimum: 'At least',
  exclusiveMinimum: 'More than',
  maximum: 'At most',
  exclusiveMaximum: 'Less than',
  maxItems: 'Most items',
};

/**
 * Ollama drops `$ref`, `oneOf`, `default`, `format` and bounds from a tool's schema. So references are
 * written out, and the rest is said in the descriptions. Arguments are still checked against the original.
 */
export function plainSchema(root: unknown): PlainSchema {
  function simplify(given: unknown, depth: number): PlainSchema {
    const schema = resolve(given);
    const variants = (schema.anyOf ?? schema.oneOf)?.filter((variant) => resolve(variant).type !== 'null');
    const notes = Object.entries(CONSTRAINTS).flatMap(([key, words]) =>
      schema[key] === undefined ? [] : `${words}: ${JSON.stringify(schema[key])}.`,
    );
    const description = [shortened(schema.description ?? '', LONGEST_DESCRIPTION), ...notes].join(' ').trim();
    const own: PlainSchema = {
      type: Type.safeParse([schema.type ?? []].flat().find((type) => type !== 'null')).data,
      enum: Choices.safeParse(schema.const === undefined ? schema.enum : [schema.const]).data,
      ...(description && { description }),
    };
    // OpenAI refuses an array without items.
    if (own.type === 'array') own.items = {};
    if (depth === DEEPEST) return own;

    const inner = (part: unknown) => simplify(part, depth + 1);
    if (variants?.length === 1) return { ...inner(variants[0]), ...(description && { description }) };
    return {
      ...own,
      anyOf: variants?.map(inner),
      items: schema.items === undefined ? own.items : inner(schema.items),
      properties:
        schema.properties &&
        Object.fromEntries(Object.entries(schema.properties).map(([name, part]) => [name, inner(part)])),
      required: schema.required,
    };
  }

  /** Follows references, and merges `allOf`. `hops` ends a reference that leads back to itself. */
  function resolve(given: unknown, hops = 0): z.infer<typeof Schema> {
    const { $ref, allOf = [], ...own } = Schema.parse(given);
    if (hops === DEEPEST) return own;
    const path = $ref?.startsWith('#') ? $ref.split('/').slice(1) : undefined;
    const target = path?.reduce<unknown>((node, key) => Schema.parse(node)[key], root);
    return [target, ...allOf]
      .filter((part) => part !== undefined)
      .map((part) => resolve(part, hops + 1))
      .reduce(
        (merged, part) => ({
          ...part,
          ...merged,
          ...(part.properties && { properties: { ...part.properties, ...merged.properties } }),
          ...(part.required && { required: [...part.required, ...(merged.required ?? [])] }),
        }),
        own,
      );
  }

  const { properties = {}, required } = simplify(root, 0);
  return { type: 'object', properties, required };
}
