import { expect, it, vi } from 'vitest';
import { WorkerPool } from './pool.ts';

const run = new WorkerPool(new URL('../test/worker.js', import.meta.url)).functionsOf('toy');
const host = { roots: [], privatePaths: [], allowExec: false };
const ctx = (overrides = {}) => ({ host, signal: new AbortController().signal, progress() {}, ...overrides });

it("runs functions in one other process, which has none of Tutti's secrets", async () => {
  vi.stubEnv('TUTTI_TOKEN', 'secret');

  const first = await run(ctx(), 'echo', new Map([['a', 1]]));
  await expect(run(ctx(), 'refuse')).rejects.toMatchObject({ code: 'not_found', message: 'No such thing.' });
  const second = await run(ctx(), 'echo');

  expect(first).toEqual({ input: new Map([['a', 1]]), pid: second.pid, token: undefined });
  expect(first.pid).not.toBe(process.pid);
});

it('answers other functions while one spins, and ends its process when it is cancelled', async () => {
  const cancel = new AbortController();
  const progress = vi.fn();
  const spinning = run(ctx({ signal: cancel.signal, progress }), 'spin');
  await vi.waitFor(() => expect(progress).toHaveBeenCalled(), 20_000);

  expect(await run(ctx(), 'echo', 'meanwhile')).toMatchObject({ input: 'meanwhile' });
  cancel.abort();

  await expect(spinning).rejects.toMatchObject({ code: 'cancelled' });
  await vi.waitFor(
    () => expect(() => process.kill(progress.mock.calls[0][0].progress, 0)).toThrow('ESRCH'),
    20_000,
  );
});

it.each([
  ['spin', { limitMs: 100, whenLate: 'It backtracks.' }, 'Stopped after 0.1 s. It backtracks.'],
  ['hoard', {}, 'memory limit'],
  ['crash', {}, 'crashed on this input'],
])('survives a function that does %s', async (name, limits, message) => {
  await expect(run(ctx(), name, undefined, limits)).rejects.toThrow(message);

  expect(await run(ctx(), 'echo', 'next')).toMatchObject({ input: 'next' });
});
