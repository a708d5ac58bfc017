import { defineTool, newToken, UserId } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { checkMayGrant } from '../limits.ts';
import { mailInvitation } from '../mailed-links.ts';

const LIFE_MS = 7 * 24 * 3_600_000;

export const invitePerson = defineTool({
  name: 'invite-person',
  description:
    'Make a link with which a person chooses their password, for the first time or after forgetting it. It works once, for 7 days, and replaces their earlier link. If Tutti can send e-mail and they have an address, they get one too.',
  effect: 'adds',
  peopleOnly: true,
  role: 'admin',
  secrets: ['path'],
  input: z.strictObject({
    userId: UserId,
    sendEmail: z.boolean().default(true).describe('False to pass the link on yourself.'),
  }),
  output: z.object({
    userId: z.string(),
    path: z.string().describe("Put Tutti's address before it. It is shown only this once."),
    expiresAt: z.string(),
    emailedTo: z.string().nullable().describe('Null if it is for you to pass the link on.'),
  }),
  async run(input, ctx: Context) {
    return ctx.write(async (tx) => {
      const person = await tx.people.present(input.userId);
      checkMayGrant(ctx.caller, person);

      const { token, digest } = newToken();
      const expiresAt = new Date(tx.now.getTime() + LIFE_MS).toISOString();
      await tx.db
        .insertInto('invitations')
        .values({ userId: person.id, digest, expiresAt })
        .onConflict((row) => row.column('userId').doUpdateSet({ digest, expiresAt }))
        .execute();
      for (const table of ['mailed_links', 'sign_on_subjects'] as const)
        await tx.db.deleteFrom(table).where('userId', '=', person.id).execute();

      const emailedTo = input.sendEmail && ctx.host.mail ? person.email : null;
      if (emailedTo)
        await tx.enqueue(mailInvitation, { userId: person.id, by: tx.actor.id }, { key: person.id });
      else await tx.dequeue(mailInvitation, person.id);
      tx.publish('workspace:person-invited', { userId: person.id });
      return { userId: person.id, path: `/#invitation=${token}`, expiresAt, emailedTo };
    });
  },
});
