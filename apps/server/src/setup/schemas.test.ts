import { describeTool } from '@tutti/core';
import { expect, it } from 'vitest';
import { servers } from './servers.ts';

// Clients hand a tool's schema on to a model's provider, which refuses the whole request for one that it dislikes.

function* faultsIn(schema, path) {
  if (/\(\?<?[=!]|\\[pP]\{/.test(schema.pattern ?? ''))
    yield `${path}: OpenAI takes no lookaround or \\p in a pattern`;
  if ([schema.type].flat().includes('array') && typeof schema.items !== 'object')
    yield `${path}: OpenAI and Gemini need items`;
  if (schema.required?.some((name) => schema.properties && !(name in schema.properties)))
    yield `${path}: Gemini needs what is required to exist`;
  for (const [name, part] of Object.entries(schema.properties ?? {})) {
    if (!/^[\w.-]{1,64}$/.test(name)) yield `${path}.${name}: Anthropic refuses the name`;
    yield* faultsIn(part, `${path}.${name}`);
  }
  const { items, additionalProperties, propertyNames, anyOf, oneOf, allOf, prefixItems, $defs = {} } = schema;
  for (const part of [
    items,
    additionalProperties,
    propertyNames,
    anyOf,
    oneOf,
    allOf,
    prefixItems,
    Object.values($defs),
  ].flat())
    if (typeof part === 'object') yield* faultsIn(part, path);
}

it('lists only schemas that OpenAI, Anthropic and Gemini all take', () => {
  const tools = servers.flatMap((server) => server.tools.map((tool) => describeTool(tool)));

  expect(tools.flatMap(({ name, inputSchema }) => [...faultsIn(inputSchema, name)])).toEqual([]);
  expect(
    tools.filter(
      ({ name, inputSchema: { type, anyOf, oneOf, allOf } }) =>
        !/^[\w-]{1,64}$/.test(name) || type !== 'object' || (anyOf ?? oneOf ?? allOf),
    ),
  ).toEqual([]);
});
