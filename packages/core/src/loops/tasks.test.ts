import { createTestHarness } from '@tutti/testing';
import { pino } from 'pino';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { defineServer, defineSettings, defineTask, defineTool, runTasks } from '../index.ts';
import { LEASE_MS, Lease } from './lease.ts';

const settings = defineSettings({ tickMs: z.number().optional() });

function ticker() {
  const actors = [];
  const tick = defineTool({
    name: 'tick',
    description: 'Notes who called.',
    effect: 'adds',
    input: z.strictObject({}),
    output: z.object({}),
    run: async (_input, ctx) => ctx.write((tx) => ({ count: actors.push(tx.actor.id) })),
  });
  const task = defineTask({
    name: 'ticking',
    everyMs: (host) => settings.of(host).tickMs,
    async run(system) {
      await system.call(tick, {});
      if (actors.length === 1) throw new Error('The first run fails.');
    },
  });
  return { actors, server: defineServer({ name: 'ticker', description: '', tools: [], tasks: [task] }) };
}

it('repeats a task as system, also after a failure, with a tool that no one else can call', async () => {
  const { actors, server } = ticker();
  await using tutti = await createTestHarness({ servers: [server], host: { settings: { tickMs: 5 } } });
  await using _tasks = runTasks(tutti.suite, pino({ level: 'silent' }));

  await vi.waitFor(() => expect(actors.slice(0, 3)).toEqual(['system', 'system', 'system']), 10_000);
  const caller = await tutti.suite.callerFor({ id: 'owner', via: 'api' });
  const outcome = await tutti.suite.call({ server: 'ticker', tool: 'tick', args: {}, caller });
  expect(outcome.error.code).toBe('not_found');
});

it('gives a lease to one holder, until it is released or lapses', async () => {
  await using tutti = await createTestHarness({ servers: [] });
  const [a, b] = [new Lease(tutti.suite.store, 'poll'), new Lease(tutti.suite.store, 'poll')];

  expect([await a.take(0), await b.take(1), await a.take(10)]).toEqual([true, false, true]);
  expect([await b.take(LEASE_MS), await b.take(LEASE_MS + 10)]).toEqual([false, true]);
  await a.release();
  expect(await a.take(LEASE_MS + 11)).toBe(false);
  await b.release();
  expect(await a.take(LEASE_MS + 12)).toBe(true);
});
