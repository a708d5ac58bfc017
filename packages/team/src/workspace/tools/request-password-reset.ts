import { defineTool, keyOf, text } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { mailReset, RESET_LIFE_MS } from '../mailed-links.ts';

/** So that a stranger who knows a handle cannot fill its mailbox. */
const PAUSE_MS = 5 * 60_000;

/** Unlisted: the sign-in page calls it for someone who is not signed in. */
export const requestPasswordReset = defineTool({
  name: 'request-password-reset',
  description: 'E-mail a link to someone who has a password. The answer does not say whether anyone has.',
  effect: 'adds',
  role: 'admin',
  routine: true,
  secrets: ['name'],
  input: z.strictObject({ name: text(254) }),
  output: z.object({}),
  async run({ name }, ctx: Context) {
    return ctx.write(async (tx) => {
      const people = (await tx.people.list()).filter(({ archived }) => !archived);
      const isNamed = (word: string | null) => word !== null && keyOf(word) === keyOf(name);
      const userId = (people.find(({ id }) => isNamed(id)) ?? people.find(({ email }) => isNamed(email)))?.id;
      const passwords = tx.db.selectFrom('passwords').select('userId');
      if (!userId || !(await passwords.where('userId', '=', userId).executeTakeFirst())) return {};

      const after = (ms: number) => new Date(tx.now.getTime() + ms).toISOString();
      const recent = await tx.db
        .selectFrom('mailed_links')
        .select('digest')
        .where('userId', '=', userId)
        .where('expiresAt', '>', after(RESET_LIFE_MS - PAUSE_MS))
        .where('expiresAt', '<=', after(RESET_LIFE_MS))
        .executeTakeFirst();
      if (!recent) await tx.enqueue(mailReset, { userId }, { key: userId });
      return {};
    });
  },
});
