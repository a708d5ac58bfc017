import { readSpans } from '@tutti/store';
import { createTestDatabase, createTestHarness } from '@tutti/testing';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { workspace } from '../../../team/src/workspace/index.ts';
import { defineJob, defineReaction, defineServer, defineTool, JobRunner, ToolError } from '../index.ts';

/** A server whose one tool enqueues a job that calls `deliver`, and then notes in the database that it has. */
function courier(deliver, { startFrom = 'now', ...patience } = {}) {
  const job = defineJob({
    name: 'deliver',
    input: z.strictObject({ text: z.string() }),
    ...patience,
    async run({ text }, ctx) {
      await deliver(text, ctx);
      return ctx.write((tx) => tx.db.insertInto('delivered').values({ text }).execute());
    },
  });
  const send = defineTool({
    name: 'send',
    description: 'Sends.',
    effect: 'adds',
    input: z.looseObject({}),
    output: z.object({}),
    run: async ({ text, at, key, thenFail }, ctx) =>
      ctx.write(async (tx) => {
        await (text ? tx.enqueue(job, { text }, { at: at && new Date(at), key }) : tx.dequeue(job, key));
        if (thenFail) throw new ToolError('conflict', 'No.');
        return {};
      }),
  });
  const greet = defineReaction({
    on: ['workspace:person-added'],
    effect: 'Greets',
    run: ({ payload }, tx) => tx.enqueue(job, { text: `Hello, ${payload.userId}` }),
  });
  const createTable = (db) => db.schema.createTable('delivered').addColumn('text', 'text').execute();
  const declared = { tools: [send], jobs: [job], reactions: [greet], migrations: [createTable] };
  return defineServer({ name: 'courier', description: 'Delivers.', startFrom, ...declared });
}

const open = (server, options = {}) => createTestHarness({ servers: [workspace, server], ...options });

async function delivered(tutti, minutes = 0) {
  tutti.clock.advance({ minutes });
  await tutti.settle();
  return (await tutti.suite.store.db.selectFrom('delivered').select('text').execute()).map(
    ({ text }) => text,
  );
}

it("runs if, and only if, its transaction commits, and within its cause's trace", async () => {
  await using tutti = await open(courier(() => {}));

  await tutti.refusal('send', { text: 'never', thenFail: true });
  await tutti.call('send', { text: 'once' });

  expect(await delivered(tutti)).toEqual(['once']);
  const spans = await readSpans(tutti.suite.store.db, { server: 'courier', failed: false, limit: 9 });
  expect(spans).toMatchObject([
    { kind: 'call' },
    { kind: 'job', parentId: spans[0].id, traceId: spans[0].traceId },
  ]);
});

it('is a timer that its key moves or stops', async () => {
  await using tutti = await open(courier(() => {}));

  await tutti.call('send', { text: 'early', at: '2026-03-02T09:10:00Z', key: 'lease' });
  await tutti.call('send', { text: 'late', at: '2026-03-02T09:30:00Z', key: 'lease' });
  await tutti.call('send', { text: 'stopped', at: '2026-03-02T09:20:00Z', key: 'other' });
  await tutti.call('send', { key: 'other' });

  expect(await delivered(tutti, 29)).toEqual([]);
  expect(await delivered(tutti, 1)).toEqual(['late']);
});

it('backs off under one id, is shown once it is given up, and can be retried or dropped', async () => {
  const tries = [];
  let isDown = true;
  const deliver = (text, { id, attempt }) => {
    if (text === 'a') tries.push({ id, attempt });
    if (isDown) throw new Error('The receiver is down.');
  };
  await using tutti = await open(courier(deliver, { attempts: 3 }));
  for (const text of ['a', 'b']) await tutti.call('send', { text });

  const counts = [];
  for (const seconds of [0, 4, 1, 19, 1, 86_400]) {
    tutti.clock.advance({ seconds });
    await tutti.settle();
    counts.push(tries.length);
  }
  expect(counts).toEqual([1, 1, 2, 2, 3, 3]);
  const [{ id }] = tries;
  expect(tries).toEqual([1, 2, 3].map((attempt) => ({ id, attempt })));
  const { jobs } = await tutti.call('list-failed-jobs');
  expect(jobs).toMatchObject(Array(2).fill({ name: 'deliver', attempts: 3, error: 'The receiver is down.' }));
  expect(await tutti.events('workspace:job-failed')).toHaveLength(2);

  isDown = false;
  await tutti.call('retry-job', { jobId: id });
  await tutti.call('dismiss-job', { jobId: jobs.find((job) => job.id !== id).id });
  expect(await delivered(tutti)).toEqual(['a']);
  expect((await tutti.call('list-failed-jobs')).jobs).toEqual([]);
});

it('is given up on when it outlasts its limit', async () => {
  await using tutti = await open(courier(() => new Promise(() => {}), { attempts: 1, timeoutMs: 20 }));

  await tutti.call('send', { text: 'stuck' });

  expect(await tutti.events('workspace:job-failed')).toMatchObject([
    { payload: { error: 'It took longer than its limit of 0.02 s.' } },
  ]);
});

it('is left to the process that holds it until its lease ends, and is written down once', async () => {
  await using database = await createTestDatabase({ shared: true });
  let wake;
  const frozen = vi.fn(() => new Promise((resolve) => (wake = resolve)));
  await using first = await open(courier(frozen), { database });
  await using second = await open(
    courier(() => {}),
    { database },
  );
  await using _runner = new JobRunner(first.suite, first.suite.registry.running).start();

  await first.call('send', { text: 'once' });
  await vi.waitFor(() => expect(frozen).toHaveBeenCalled(), 10_000);
  expect(await delivered(second)).toEqual([]);
  expect(await delivered(second, 1)).toEqual(['once']);

  wake();
  await vi.waitFor(
    async () => expect(await readSpans(first.suite.store.db, { kind: 'job', limit: 9 })).toHaveLength(2),
    10_000,
  );
  expect(await delivered(second)).toEqual(['once']);
});

it.each([
  ['beginning', ['Hello, ada', 'Hello, bo']],
  ['now', ['Hello, bo']],
])('a new server that starts from %s misses nothing after that', async (startFrom, greetings) => {
  await using database = await createTestDatabase({ shared: true });
  const server = courier(() => {}, { startFrom });
  for (const [userId, options] of [
    ['ada', { servers: [workspace] }],
    ['bo', { without: ['courier'] }],
  ]) {
    await using earlier = await open(server, { database, ...options });
    await earlier.call('add-person', { userId });
  }

  await using tutti = await open(server, { database });

  expect((await delivered(tutti)).toSorted()).toEqual(greetings);
});
