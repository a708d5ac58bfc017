import {
  type AccessTables,
  accessTables,
  defineJob,
  findPerson,
  type JobContext,
  linkTo,
  newToken,
} from '@tutti/core';
import type { Person } from '@tutti/events';
import { z } from 'zod';

export const RESET_LIFE_MS = 3_600_000;

type Context = JobContext<AccessTables>;

interface Wording {
  subject: string;
  before: string;
  after: string;
}

/** Each try makes a link of its own, so that none is ever stored. */
async function mailLink(ctx: Context, person: Person, expiresAt: string, words: Wording): Promise<void> {
  const { id: userId, name, email } = person;
  if (!email || person.archived) return;
  if (!ctx.host.mail) throw new Error('TUTTI_SMTP_URL is not set for `tutti serve`.');
  const { token, digest } = newToken();
  await ctx.suite.store.write(async ({ db }) => {
    const tables = accessTables(db);
    await tables.deleteFrom('mailed_links').where('expiresAt', '<', ctx.now.toISOString()).execute();
    await tables.insertInto('mailed_links').values({ digest, userId, email, expiresAt }).execute();
  });
  const link = await linkTo(ctx.host, `/#invitation=${token}`);
  const text = `Hello ${name},\n\n${words.before}\n\n${link}\n\n${words.after}\n`;
  await ctx.host.mail.send({ id: ctx.id, to: { name, address: email }, subject: words.subject, text });
}

export const mailInvitation = defineJob({
  name: 'mail-invitation',
  input: z.strictObject({ userId: z.string(), by: z.string() }),
  async run({ userId, by }, ctx: Context) {
    const { db } = ctx.suite.store;
    const [person, sender] = [await findPerson(db, userId), await findPerson(db, by)];
    const invitation = await ctx.db
      .selectFrom('invitations')
      .select('expiresAt')
      .where('userId', '=', userId)
      .where('expiresAt', '>', ctx.now.toISOString())
      .executeTakeFirst();
    if (!person || !invitation) return;
    await mailLink(ctx, person, invitation.expiresAt, {
      subject: `${sender?.name ?? by} invited you to Tutti`,
      before: 'Come in here:',
      after: `The link works once, for 7 days. Your handle is ${userId}.`,
    });
  },
});

export const mailReset = defineJob({
  name: 'mail-password-reset',
  input: z.strictObject({ userId: z.string() }),
  async run({ userId }, ctx: Context) {
    const person = await findPerson(ctx.suite.store.db, userId);
    if (!person) return;
    await mailLink(ctx, person, new Date(ctx.now.getTime() + RESET_LIFE_MS).toISOString(), {
      subject: 'Choose a new password for Tutti',
      before: 'Someone asked to reset your password. If that was you, choose a new one here:',
      after: 'The link works once, for an hour. If it was not you, there is nothing to do.',
    });
  },
});
