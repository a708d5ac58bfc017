import { catalog } from '@tutti/events';
import { createTestHarness } from '@tutti/testing';
import { describe, expect, it } from 'vitest';
import { servers } from '../src/setup/servers.ts';

/** Every object in a schema that lists its fields, however deep. */
function* objectsIn(schema) {
  if (typeof schema !== 'object' || schema === null) return;
  if (schema.type === 'object' && schema.properties) yield schema;
  for (const part of Object.values(schema)) yield* objectsIn(part);
}

describe('the suite', () => {
  it('refuses unknown arguments in every tool, at every depth', async () => {
    await using tutti = await createTestHarness({ servers });
    const { tools } = await tutti.client.listTools();

    const lax = tools.filter(({ inputSchema }) =>
      [...objectsIn(inputSchema)].some((o) => o.additionalProperties !== false),
    );

    expect(tools.length).toBeGreaterThan(servers.length);
    expect(lax.map(({ name }) => name)).toEqual([]);
  });

  it('asks only for tools that exist', () => {
    const tools = servers.flatMap((server) => server.tools.map((tool) => `${server.name} ${tool.name}`));
    const asked = servers.flatMap((server) => server.calls.map((call) => `${call.server} ${call.tool}`));

    expect(tools).toEqual(expect.arrayContaining(asked));
  });

  it('gives each event one publisher', () => {
    const published = servers.flatMap((server) => server.publishes);

    expect(new Set(published).size).toBe(published.length);
    expect(Object.keys(catalog)).toEqual(expect.arrayContaining(published));
  });
});

it.each(servers.map((server) => [server.name, server]))('%s runs alone', async (_name, server) => {
  await using tutti = await createTestHarness({ servers: [server] });
  const caller = await tutti.suite.callerFor({ id: 'owner', via: 'api' });

  for (const { name } of server.tools) {
    const outcome = await tutti.suite.call({ server: server.name, tool: name, args: {}, caller });
    expect(outcome.error?.code, `${name}: ${tutti.logLines.at(-1)}`).not.toBe('internal');
  }
});
