import { defineTool } from '@tutti/core';
import { newCode } from '@tutti/identity';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { checkMayGrant } from '../limits.ts';

export const createConnectCode = defineTool({
  name: 'create-connect-code',
  description:
    'Make a code with which "tutti connect CLIENT --url URL" joins a coding client as an agent of yours. Give it in TUTTI_API_KEY. It works once, for 15 minutes.',
  effect: 'adds',
  peopleOnly: true,
  secrets: ['code'],
  input: z.strictObject({}),
  output: z.object({ code: z.string().describe('It is shown only this once.'), expiresAt: z.string() }),
  async run(_input, ctx: Context) {
    return ctx.write(async (tx) => {
      const person = await tx.people.resolve(undefined);
      checkMayGrant(ctx.caller, person);

      const { code, digest, expiresAt } = newCode(tx.now);
      await tx.db.deleteFrom('connect_codes').where('expiresAt', '<', tx.now.toISOString()).execute();
      await tx.db.insertInto('connect_codes').values({ digest, userId: person.id, expiresAt }).execute();
      return { code, expiresAt };
    });
  },
});
