import { MutationObserver, QueryClient, QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Refresher } from './refresher.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A page that shows a number, which takes 100 ms to arrive as it stood when it was asked for. */
function openPage() {
  const client = new QueryClient();
  const server = { value: 0, reads: 0 };
  async function queryFn() {
    const { value } = server;
    server.reads++;
    await sleep(100);
    return value;
  }
  new QueryObserver(client, { queryKey: ['n'], queryFn }).subscribe(() => {});
  const refresher = new Refresher(client);
  function change() {
    server.value++;
    refresher.outdate(['n']);
  }
  return { client, server, change, shown: () => client.getQueryData(['n']) };
}

it('reads again when a change overtakes the first load', async () => {
  const { change, shown } = openPage();
  await vi.advanceTimersByTimeAsync(10);
  change();
  await vi.advanceTimersByTimeAsync(1_000);
  expect(shown()).toBe(1);
});

it('keeps up with a thousand changes a second in a few reads', async () => {
  const { server, change, shown } = openPage();
  for (let ms = 0; ms < 1_000; ms++) {
    change();
    await vi.advanceTimersByTimeAsync(1);
  }
  expect(shown()).toBeGreaterThan(500);
  await vi.advanceTimersByTimeAsync(1_000);
  expect(shown()).toBe(1_000);
  expect(server.reads).toBeLessThanOrEqual(6);
});

it('leaves an optimistic change on show until its write has ended', async () => {
  const { client, change, shown } = openPage();
  await vi.advanceTimersByTimeAsync(200);
  void new MutationObserver(client, { meta: { optimistic: true }, mutationFn: () => sleep(1_000) }).mutate();
  client.setQueryData(['n'], 99);
  change();
  await vi.advanceTimersByTimeAsync(900);
  expect(shown()).toBe(99);
  await vi.advanceTimersByTimeAsync(500);
  expect(shown()).toBe(1);
});
