import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { peers, startGateway } from './peers/index.ts';

const FREEZE = `
import { appendFile } from 'node:fs/promises';
import { declareEvents, defineEvent, defineGuard, defineJob, defineServer, defineTool, ToolError, z } from 'tutti';

declareEvents({ 'freeze:began': defineEvent('A freeze began.', { reason: z.string() }) });

const announce = defineJob({
  name: 'announce',
  input: z.strictObject({ reason: z.string() }),
  run: ({ reason }) => appendFile(new URL('announced.txt', import.meta.url), reason),
});

const freeze = defineTool({
  name: 'freeze',
  description: 'Refuse every write from now on.',
  effect: 'changes',
  input: z.strictObject({ reason: z.string() }),
  output: z.object({}),
  run: async ({ reason }, ctx) =>
    ctx.write(async (tx) => {
      await tx.db.insertInto('freezes').values({ reason }).execute();
      await tx.enqueue(announce, { reason }, { at: new Date(tx.now.getTime() + 1_000) });
      tx.publish('freeze:began', { reason });
      return {};
    }),
});

const whileFrozen = defineGuard({
  concerns: ({ effect }) => effect !== 'reads',
  async check({ tool }, { db }) {
    const frozen = await db.selectFrom('freezes').selectAll().executeTakeFirst();
    if (frozen) throw new ToolError('forbidden', \`\${tool} is frozen: \${frozen.reason}\`);
  },
});

export default defineServer({
  name: 'freeze',
  description: 'Freezes the workspace.',
  publishes: ['freeze:began'],
  migrations: [(db) => db.schema.createTable('freezes').addColumn('reason', 'text').execute()],
  tools: [freeze],
  guards: [whileFrozen],
  jobs: [announce],
});
`;

/** The names of the events that a key's stream gives, from the start of the log up to the first new task. */
function streamedTo({ url }, key) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/ws?after=0`, {
    headers: { Authorization: `Bearer ${key}` },
  });
  const names = [];
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (frame: Buffer) => {
      names.push(...(JSON.parse(String(frame)).events ?? []).map(({ name }) => name));
      if (names.includes('scrum:task-created')) resolve(names);
    });
  }).finally(() => socket.close());
}

it('takes a guard, a job and a tool from a plugin, whose events block nothing once it is gone', async () => {
  const config = { plugins: ['./freeze.mjs'], mcpServers: { toy: peers.toy } };
  await using tutti = await startGateway(config, { files: { 'freeze.mjs': FREEZE } });
  const { key } = await tutti.call('workspace', 'create-api-key', { name: 'Member', role: 'member' });
  for (const name of ['made-up', 'invented'])
    await expect(tutti.call('toy', name)).rejects.toThrow('has no tool');

  await tutti.call('freeze', 'freeze', { reason: 'Release day' });
  await tutti.kill();
  await tutti.restart();

  await expect(tutti.call('scrum-board', 'create-task', { title: 'A' })).rejects.toThrow(
    'create-task is frozen: Release day',
  );
  await expect(tutti.call('toy', 'work', { steps: 0 })).rejects.toThrow('work is frozen');
  await expect(tutti.call('toy', 'imagined')).rejects.toThrow('imagined is frozen');
  await expect
    .poll(() => readFile(join(tutti.folder.path, 'announced.txt'), 'utf8'), { timeout: 15_000 })
    .toBe('Release day');

  await tutti.kill('SIGTERM');
  await tutti.folder.write('tutti.jsonc', '{}');
  await tutti.restart();
  await tutti.call('scrum-board', 'create-task', { title: 'A' });

  expect(await streamedTo(tutti, tutti.token)).toContain('freeze:began');
  expect(await streamedTo(tutti, key)).not.toContain('freeze:began');
  const names = (await tutti.get('/api/network')).traffic
    .filter(({ server }) => server === 'toy')
    .map(({ name }) => name);
  expect(names).toContain('(unlisted tool)');
  expect(names.join()).not.toMatch(/made-up|invented|imagined/);
}, 60_000);
