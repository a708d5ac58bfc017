import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { defineServer, defineTool } from '@tutti/core';
import { createTestHarness } from '@tutti/testing';
import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { createMcpSession, endpointFor } from './index.ts';

const tool = (name, audience = 'general') =>
  defineTool({
    name,
    audience,
    description: name,
    effect: 'adds',
    input: z.strictObject({}),
    output: z.object({}),
    run: async () => ({}),
  });

const serverWith = (tools) => defineServer({ name: 'toy', description: 'A toy.', group: 'team', tools });

async function connect({ suite }, name, clientName = 'test') {
  const caller = await suite.callerFor({ id: 'owner', via: 'mcp' });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createMcpSession({
    suite,
    endpoint: endpointFor(suite.registry, name),
    caller,
    version: '0',
  }).connect(far);
  const client = new Client({ name: clientName, version: '0' });
  await client.connect(near);
  onTestFinished(() => client.close());
  return client;
}

it.each([
  ['agent', ['claim', 'find-tools', 'call-tool']],
  ['team', ['claim', 'plan']],
  [undefined, ['claim', 'plan', 'find-tools', 'call-tool']],
  ['toy', ['claim', 'plan', 'draw']],
])('lists at %s the tools of its audiences, and reaches the rest', async (endpoint, listed) => {
  const tools = [tool('claim', 'agent'), tool('plan'), tool('draw', 'dashboard')];
  await using tutti = await createTestHarness({ servers: [serverWith(tools)] });
  const client = await connect(tutti, endpoint);

  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(listed);
  expect(await client.callTool({ name: 'draw' })).toMatchObject({ structuredContent: {} });
});

it('starts with more than a hundred team tools', async () => {
  const tools = Array.from({ length: 120 }, (_, index) => tool(`tool-${index}`));
  await using tutti = await createTestHarness({ servers: [serverWith(tools)] });

  expect((await (await connect(tutti, 'team')).listTools()).tools).toHaveLength(120);
});

it("lets no client's name fail the writes that share its commit", async () => {
  await using tutti = await createTestHarness({ servers: [serverWith([tool('plan')])] });
  const caller = await tutti.suite.callerFor({ id: 'owner', via: 'mcp', client: 'a\0b' });
  const clients = [await connect(tutti, 'team', 'a\0b'), await connect(tutti, 'team')];

  const [outcome, ...results] = await Promise.all([
    tutti.suite.call({ server: 'toy', tool: 'plan', args: {}, caller }),
    ...clients.map((client) => client.callTool({ name: 'plan' })),
  ]);

  expect(outcome.ok).toBe(true);
  expect(results).toMatchObject([{ structuredContent: {} }, { structuredContent: {} }]);
});
