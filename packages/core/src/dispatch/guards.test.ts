import { createTestHarness } from '@tutti/testing';
import { expect, it } from 'vitest';
import { z } from 'zod';
import {
  defineAskingReaction,
  defineCall,
  defineGuard,
  defineServer,
  defineTool,
  ToolError,
} from '../index.ts';

const createNotes = (db) => db.schema.createTable('notes').addColumn('text', 'text').execute();
const note = (tx, text) => tx.db.insertInto('notes').values({ text }).execute();
const tool = (name, effect, run) =>
  defineTool({
    name,
    description: name,
    effect,
    input: z.strictObject({ text: z.string().optional() }),
    output: z.looseObject({}),
    run,
  });

const notebook = defineServer({
  name: 'notebook',
  description: 'Keeps notes.',
  migrations: [createNotes],
  tools: [
    tool('write', 'adds', async ({ text }, ctx) =>
      ctx.write(async (tx) => {
        if (text === 'wrong') throw new ToolError('conflict', 'That is wrong.');
        await note(tx, text);
        return { text };
      }),
    ),
    tool('read', 'reads', async (_input, { db }) => ({
      notes: (await db.selectFrom('notes').select('text').execute()).map(({ text }) => text),
    })),
  ],
});

function openGuarded(check, options = {}) {
  const guard = defineGuard({ concerns: ({ effect }) => effect !== 'reads', check });
  const keeper = defineServer({ name: 'keeper', description: 'Guards.', tools: [], guards: [guard] });
  return createTestHarness({ servers: [notebook, keeper], ...options });
}

const refuse = () => {
  throw new ToolError('forbidden', 'The cap is reached.');
};

it('sees only valid calls, refuses with its reason, and leaves a retry its first answer', async () => {
  const seen = [];
  await using tutti = await openGuarded(async (call) => (seen.push(call) > 1 ? refuse() : undefined));

  await tutti.call('write', { text: 'one', idempotencyKey: 'a' });
  expect(await tutti.refusal('write', { text: 7 })).toContain('must be text');
  expect(await tutti.refusal('write', { text: 'two' })).toBe('The cap is reached.');

  expect(await tutti.call('write', { text: 'one', idempotencyKey: 'a' })).toEqual({ text: 'one' });
  expect(await tutti.call('read')).toEqual({ notes: ['one'] });
  expect(seen).toMatchObject([
    { caller: { actor: { id: 'owner' } }, server: 'notebook', tool: 'write', effect: 'adds' },
    { args: { text: 'two' } },
  ]);
});

it("checks again in the call's transaction, so that calls which race cannot all pass", async () => {
  await using tutti = await openGuarded(async (_call, { recheck }) =>
    recheck(async (tx) => {
      if ((await tx.db.selectFrom('notes').selectAll().execute()).length > 1) refuse();
      await note(tx, 'passed');
    }),
  );

  await tutti.refusal('write', { text: 'wrong' });
  await Promise.allSettled([1, 2, 3].map(() => tutti.call('write', { text: 'raced' })));

  expect(await tutti.call('read')).toEqual({ notes: ['raced', 'passed'] });
});

it('holds a call for a person, and keeps nothing under its key', async () => {
  let isApproved = false;
  await using tutti = await openGuarded(async ({ args }, { hold }) =>
    isApproved
      ? undefined
      : hold((tx) => note(tx, `May I write ${args.text}?`).then(() => 'Ada has been asked.')),
  );
  const args = { text: 'this', idempotencyKey: 'a' };

  expect(await tutti.refusal('write', args)).toBe('Ada has been asked.');
  isApproved = true;
  await tutti.call('write', args);

  expect(await tutti.call('read')).toEqual({ notes: ['May I write this?', 'this'] });
});

it('has no say while its server is off', async () => {
  await using tutti = await openGuarded(async () => refuse(), { without: ['keeper'] });

  expect(await tutti.call('write', { text: 'free' })).toEqual({ text: 'free' });
});

it('lets only a tool that writes ask one that writes', async () => {
  const write = defineCall({ server: 'notebook', tool: 'write', result: z.looseObject({}) });
  const ask = (text) => (_input, ctx) => ctx.ask(write, { text });
  const asker = defineServer({
    name: 'asker',
    description: 'Asks.',
    calls: [write],
    tools: [tool('peek', 'reads', ask('by a read')), tool('poke', 'adds', ask('by a write'))],
    reactions: [
      defineAskingReaction({
        on: ['workspace:signed-out'],
        effect: 'Asks',
        ask: ask('by a reaction'),
        run: async () => {},
      }),
    ],
  });
  await using tutti = await createTestHarness({ servers: [notebook, asker] });

  await expect(tutti.call('peek')).rejects.toThrow('asked write, which writes');
  await tutti.call('poke');
  await tutti.publish('workspace:signed-out', { userId: 'owner' });

  expect(await tutti.call('read')).toEqual({ notes: ['by a write'] });
  expect(await tutti.events('workspace:event-parked')).not.toEqual([]);
});
