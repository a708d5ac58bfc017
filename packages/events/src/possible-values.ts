import { z } from 'zod';
import { catalog, type EventName } from './catalog.ts';
import { Actor } from './envelope.ts';

// What the fields that a workflow's conditions test can hold, read from JSON Schemas.

const Node = z.looseObject({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  enum: z.array(z.unknown()).optional(),
  anyOf: z.array(z.unknown()).optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
});
type Node = z.infer<typeof Node>;

export interface Possible {
  /** The values that are listed one by one: an enum's, or true and false. */
  values: unknown[];
  /** The JSON types of which any value may occur. */
  types: string[];
}

const payloadSchemas = new Map<EventName, object>();

function payloadSchema(name: EventName): object {
  const schema =
    payloadSchemas.get(name) ?? z.toJSONSchema(catalog[name].payload, { unrepresentable: 'any' });
  payloadSchemas.set(name, schema);
  return schema;
}

/** The schema of a run's `payload` and `event`, for a run that one of these events began. */
export function triggerSchema(names: readonly EventName[]): Record<'payload' | 'event', object> {
  return {
    payload: { anyOf: names.map(payloadSchema) },
    event: { type: 'object', properties: { name: { enum: names }, actor: z.toJSONSchema(Actor) } },
  };
}

/** What can lie at a path such as `after.status`. Undefined where the schema does not say. */
export function possibleAt(schema: unknown, path: string): Possible | undefined {
  let nodes = alternativesOf(schema);
  for (const key of path.split('.')) {
    if (nodes.some(({ type, properties }) => !properties && (type === undefined || type === 'object')))
      return undefined;
    nodes = nodes.flatMap(({ properties = {} }) =>
      Object.hasOwn(properties, key) ? alternativesOf(properties[key]) : [],
    );
  }
  if (nodes.length === 0 || nodes.some((node) => !node.enum && !node.type)) return undefined;

  const types = new Set(nodes.flatMap((node) => (node.enum ? [] : (node.type ?? []))));
  const values = nodes.flatMap((node) => node.enum ?? []);
  if (types.delete('boolean')) values.push(true, false);
  if (types.delete('integer')) types.add('number');
  types.delete('null');
  return { values: [...new Set(values)], types: [...types] };
}

function alternativesOf(schema: unknown): Node[] {
  const node = Node.safeParse(schema).data ?? {};
  return node.anyOf?.flatMap(alternativesOf) ?? [node];
}
