import {
  checkVersion,
  defineTool,
  ExpectedVersion,
  isFullAdmin,
  Label,
  NextCursor,
  pageThrough,
  paging,
  TimeZone,
  text,
  UserId,
  withChanges,
} from '@tutti/core';
import { Person, Role } from '@tutti/events';
import { z } from 'zod';
import { idsOf, ProjectNames } from '../../shared/project-names.ts';
import { clientOf } from '../belonging.ts';
import type { Context } from '../context.ts';
import { checkMayGrant } from '../limits.ts';

const Email = z.email('must be an e-mail address, such as ada@example.com').max(254);

const TheirClient = Label.optional().describe(
  'With the role client: the name or id of the client whose shared work and statements they see.',
);

/** `userId` repeats `id` under the name that other tools take it by. */
const Member = Person.extend({ userId: z.string() });
const asMember = (person: Person) => ({ ...person, userId: person.id });

export const addPerson = defineTool({
  name: 'add-person',
  description:
    'Add a person, so that work can be assigned to them and time logged for them. invite-person lets them sign in.',
  effect: 'adds',
  peopleOnly: true,
  role: 'admin',
  input: z.strictObject({
    userId: text(100).min(1).describe('A short handle that never changes, such as "ada".'),
    name: Label.optional(),
    email: Email.optional(),
    timeZone: TimeZone.optional().describe('Decides which day their work falls on. By default yours.'),
    role: Role.default('member'),
    client: TheirClient,
    projects: ProjectNames.optional().describe('Limits them to these projects.'),
  }),
  output: Member,
  async run({ userId, projects, client, ...fields }, ctx: Context) {
    return ctx.write(async (tx) => {
      const limits = projects && (await idsOf(tx.projects, projects));
      const clientId = await clientOf(tx, {
        role: fields.role,
        projects: limits ?? null,
        clientId: null,
        client,
      });
      return asMember(await tx.people.add(userId, { ...fields, projects: limits, clientId }));
    });
  },
});

export const updatePerson = defineTool({
  name: 'update-person',
  description:
    'Edit a person, archive them, or restore them. An archived person keeps their history and cannot come in, and their keys are revoked for good.',
  effect: 'changes',
  peopleOnly: true,
  role: 'admin',
  input: z.strictObject({
    userId: UserId,
    name: Label.optional(),
    email: Email.nullable().optional(),
    timeZone: TimeZone.optional(),
    role: Role.optional(),
    client: TheirClient,
    projects: ProjectNames.nullable().optional().describe('Limits them to these projects; null for all.'),
    archived: z.boolean().optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: Member,
  async run({ userId, expectedVersion, projects, client, ...changes }, ctx: Context) {
    return ctx.write(async (tx) => {
      const person = await tx.people.get(userId);
      checkVersion(person, expectedVersion);
      // Whoever reads the new address can reset the password.
      if (changes.email && changes.email !== person.email) checkMayGrant(ctx.caller, person);
      const limits = projects && (await idsOf(tx.projects, projects));
      const wanted = withChanges(person, { role: changes.role, projects: limits });
      const isPlaced = [changes.role, projects, client].some((given) => given !== undefined);
      const clientId = isPlaced ? await clientOf(tx, { ...wanted, client }) : undefined;
      return asMember(await tx.people.update(person, { ...changes, projects: limits, clientId }));
    });
  },
});

export const updateProfile = defineTool({
  name: 'update-profile',
  description: 'Change your own name or time zone.',
  effect: 'changes',
  role: 'viewer',
  openToClients: true,
  peopleOnly: true,
  input: z.strictObject({
    name: Label.optional(),
    timeZone: TimeZone.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: Member,
  async run({ expectedVersion, ...changes }, ctx: Context) {
    return ctx.write(async (tx) => {
      checkVersion(await tx.people.present(), expectedVersion);
      return asMember(await tx.people.updateCaller(changes));
    });
  },
});

const SignIn = z
  .enum(['none', 'invited', 'password', 'single-sign-on'])
  .describe('Whether they can sign in. For admins only.');

export const listPeople = defineTool({
  name: 'list-people',
  description: 'List the people, by name, with the ids that other tools take as userId or assignee.',
  effect: 'reads',
  input: z.strictObject({ includeArchived: z.boolean().default(false), ...paging(100) }),
  output: z.object({ people: z.array(Member.extend({ signIn: SignIn.optional() })), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    const people = (await ctx.people.list()).filter(({ archived }) => input.includeArchived || !archived);
    const { items, nextCursor } = pageThrough(people, input);
    const signInOf = isFullAdmin(ctx.caller) ? await signIns(ctx) : undefined;
    return {
      people: items.map((person) => ({ ...asMember(person), signIn: signInOf?.(person) })),
      nextCursor,
    };
  },
});

async function signIns({ db, now }: Context) {
  const passwords = await db.selectFrom('passwords').select('userId').execute();
  const subjects = await db.selectFrom('sign_on_subjects').select('userId').execute();
  const invitations = await db
    .selectFrom('invitations')
    .select('userId')
    .where('expiresAt', '>', now.toISOString())
    .execute();
  return ({ id }: Person): z.infer<typeof SignIn> => {
    if (passwords.some(({ userId }) => userId === id)) return 'password';
    if (subjects.some(({ userId }) => userId === id)) return 'single-sign-on';
    return invitations.some(({ userId }) => userId === id) ? 'invited' : 'none';
  };
}
