import { systemContext } from '@tutti/core';
import { createTestHarness } from '@tutti/testing';
import { expect, it } from 'vitest';
import { workspace } from './index.ts';
import { sweep } from './sweep.ts';

it('keeps an idempotency key for 30 days', async () => {
  await using tutti = await createTestHarness({ servers: [workspace] });
  const after = async (days) => {
    tutti.clock.advance({ days });
    await sweep.run(systemContext(tutti.suite, workspace, new AbortController().signal));
    return tutti.call('create-api-key', { name: 'Script', idempotencyKey: 'same' });
  };

  expect([await after(0), await after(30), await after(1)]).toMatchObject([
    { id: 'KEY-1' },
    { id: 'KEY-1' },
    { id: 'KEY-2' },
  ]);
});
