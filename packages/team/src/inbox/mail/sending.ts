import { defineJob, dispatched, findPerson, linkTo } from '@tutti/core';
import type { z } from 'zod';
import type { Working } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { listInbox } from '../tools/items.ts';
import { wordLetter } from './letter.ts';
import { letterJob, planLetter, readMailState, saveMailState, topOf } from './planning.ts';

const MOST_ITEMS = 30;

export const mailInbox = defineJob({
  ...letterJob,
  async run({ userId, dueAt }, ctx: Working) {
    const state = await readMailState(ctx.db, userId);
    // The person has chosen otherwise since.
    if (state.dueAt !== dueAt) return undefined;
    const upTo = await topOf(ctx.db, userId);
    const isSent = await send(ctx, state, upTo);

    return ctx.write(async (tx) => {
      const current = await readMailState(tx.db, userId);
      const sentAt = isSent ? tx.now.toISOString() : current.sentAt;
      await saveMailState(tx.db, { ...current, upTo, sentAt, dueAt: null });
      if ((await topOf(tx.db, userId)) > upTo) await planLetter(tx, userId);
    });
  },
});

/** It reads the inbox as its person does, and so leaves out what they have read or may no longer see. */
async function send(ctx: Working, { userId, choice, upTo: after }: Tables['inbox_mail'], upTo: number) {
  const { host, suite } = ctx;
  const person = await findPerson(suite.store.db, userId);
  if (!host.mail || !person?.email || person.archived) return false;

  const outcome = await suite.call({
    server: 'inbox',
    tool: listInbox.name,
    args: { unread: true, limit: MOST_ITEMS + 1 },
    caller: await suite.access.current({ actor: { id: userId, via: 'system' } }),
    background: true,
  });
  if (!outcome.ok) throw outcome.error;
  const { items } = dispatched<z.output<typeof listInbox.output>>().parse(outcome.result);
  const fresh = items.filter(({ latest }) => latest > after && latest <= upTo);
  const [first, ...rest] = fresh.slice(0, MOST_ITEMS);
  if (!first) return false;

  const words = wordLetter({
    items: [first, ...rest],
    hasMore: fresh.length > MOST_ITEMS,
    after,
    isDigest: choice === 'daily',
    link: await linkTo(host, '/inbox'),
  });
  await host.mail.send({ id: ctx.id, to: { name: person.name, address: person.email }, ...words });
  return true;
}
