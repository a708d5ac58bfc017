import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { sharingNext } from './next-flight.ts';

it('gives no one a reading from before they asked, and lets those who wait share one', async () => {
  let [value, readings] = [1, 0];
  const read = sharingNext(async () => {
    const seen = value;
    if (++readings === 1) throw new Error('out of reach');
    await nextTurn();
    return seen;
  });

  await expect(read()).rejects.toThrow('out of reach');
  const first = read();
  value = 2;

  expect(await Promise.all([first, read(), read(), read()])).toEqual([1, 2, 2, 2]);
  expect(readings).toBe(3);
});
