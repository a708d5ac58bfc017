import type { MailChoice } from '@tutti/events';
import { z } from 'zod';
import type { Db, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { nextDigestAfter } from '../morning.ts';
import { personReader } from '../readers.ts';

/** Long enough for a burst to end, and for someone at their inbox to read it there. */
const GATHER_MS = 15_000;
const BETWEEN_LETTERS_MS = 5 * 60_000;
/** By then a letter that is still planned has been given up. */
const GIVEN_UP_MS = 4 * 3_600_000;

export const letterJob = {
  name: 'mail-inbox',
  input: z.strictObject({ userId: z.string(), dueAt: z.string() }),
};

type MailState = Tables['inbox_mail'];

export async function readMailState(db: Db, userId: string): Promise<MailState> {
  const row = await db.selectFrom('inbox_mail').selectAll().where('userId', '=', userId).executeTakeFirst();
  return row ?? { userId, choice: 'at-once', upTo: 0, sentAt: null, dueAt: null };
}

export async function saveMailState(db: Db, state: MailState): Promise<void> {
  await db
    .insertInto('inbox_mail')
    .values(state)
    .onConflict((taken) => taken.column('userId').doUpdateSet(state))
    .execute();
}

/** The place of the newest item in a person's inbox. */
export async function topOf(db: Db, userId: string): Promise<number> {
  const items = db.selectFrom('inbox_items').where((eb) => eb.and(personReader(userId)));
  const top = await items.select('latest').orderBy('latest', 'desc').limit(1).executeTakeFirst();
  return top?.latest ?? 0;
}

/** A person has one letter planned at a time. It takes what is unread when it is sent. */
export async function planLetter(tx: Tx, userId: string): Promise<void> {
  const state = await readMailState(tx.db, userId);
  const now = tx.now.getTime();
  if (state.choice === 'off' || (state.dueAt && now < Date.parse(state.dueAt) + GIVEN_UP_MS)) return;
  const { email, timeZone } = await tx.people.get(userId);
  if (!email) return;

  const soonest = Math.max(now + GATHER_MS, state.sentAt ? Date.parse(state.sentAt) + BETWEEN_LETTERS_MS : 0);
  const at = state.choice === 'daily' ? nextDigestAfter(tx.now, timeZone) : new Date(soonest);
  const dueAt = at.toISOString();
  await saveMailState(tx.db, { ...state, dueAt });
  await tx.enqueue(letterJob, { userId, dueAt }, { at, key: `${dueAt} ${userId}` });
}

export async function chooseMail(tx: Tx, userId: string, choice: MailChoice): Promise<void> {
  const state = await readMailState(tx.db, userId);
  if (choice === state.choice) return;
  // What came while it was off stays unsent.
  const upTo = state.choice === 'off' ? await topOf(tx.db, userId) : state.upTo;
  await saveMailState(tx.db, { ...state, choice, upTo, dueAt: null });
  if (state.dueAt) await planLetter(tx, userId);
  tx.publish('inbox:mail-chosen', { userId, mail: choice, previousMail: state.choice });
}
