import { defineTool } from '@tutti/core';
import { MailChoice } from '@tutti/events';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { chooseMail, readMailState } from '../mail/planning.ts';

const Mail = MailChoice.describe("daily is a digest at 8 in the morning, in the person's time zone.");

export const getInboxMail = defineTool({
  name: 'get-inbox-mail',
  audience: 'dashboard',
  description: 'Say when your inbox is e-mailed to you.',
  effect: 'reads',
  peopleOnly: true,
  openToClients: true,
  input: z.strictObject({}),
  output: z.object({ mail: Mail, isSetUp: z.boolean().describe('Whether this Tutti can send e-mail.') }),
  async run(_, { db, caller, host }: Context) {
    return { mail: (await readMailState(db, caller.actor.id)).choice, isSetUp: host.mail !== undefined };
  },
});

export const setInboxMail = defineTool({
  name: 'set-inbox-mail',
  audience: 'dashboard',
  description: 'Choose when what is unread in your inbox is e-mailed to you.',
  effect: 'changes',
  role: 'viewer',
  peopleOnly: true,
  openToClients: true,
  input: z.strictObject({ mail: Mail }),
  output: z.object({ mail: Mail }),
  async run({ mail }, ctx: Context) {
    return ctx.write(async (tx) => {
      await chooseMail(tx, tx.actor.id, mail);
      return { mail };
    });
  },
});
