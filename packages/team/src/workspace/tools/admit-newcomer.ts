import { defineTool, Label, OWNER, SYSTEM } from '@tutti/core';
import { TeamRole } from '@tutti/events';
import { ANONYMOUS } from '@tutti/identity';
import { z } from 'zod';
import type { Context } from '../context.ts';

/** Unlisted: single sign-on calls it for someone from a domain that the config names. */
export const admitNewcomer = defineTool({
  name: 'admit-newcomer',
  description: 'Add a person under a free handle that is made from their address.',
  effect: 'adds',
  role: 'admin',
  input: z.strictObject({
    email: z.email().max(254),
    name: Label.optional(),
    timeZone: Label.optional(),
    role: TeamRole,
  }),
  output: z.object({}),
  async run(fields, ctx: Context) {
    return ctx.write(async (tx) => {
      const people = await tx.people.list();
      if (people.some(({ email }) => email?.toLowerCase() === fields.email.toLowerCase())) return {};
      const handles = (await tx.people.agents()).map(({ handle }) => handle);
      const taken = new Set([
        OWNER,
        SYSTEM.id,
        ANONYMOUS,
        ...handles,
        ...people.map(({ id }) => id.toLowerCase()),
      ]);
      const base =
        fields.email
          .toLowerCase()
          .replace(/[+@].*/, '')
          .slice(0, 60) || 'person';
      let userId = base;
      for (let count = 2; taken.has(userId); count++) userId = `${base}${count}`;
      await tx.people.add(userId, fields);
      return {};
    });
  },
});
