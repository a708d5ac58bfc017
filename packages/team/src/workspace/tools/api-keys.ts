import {
  defineTool,
  idOf,
  type KeyRow,
  Label,
  NextCursor,
  pageThrough,
  paging,
  rightsOf,
  ToolError,
  UserId,
} from '@tutti/core';
import { type Person, Role } from '@tutti/events';
import { LONGEST_HANDLE, mayManageKey, newKey } from '@tutti/identity';
import { z } from 'zod';
import { idsOf, ProjectNames } from '../../shared/project-names.ts';
import type { Context } from '../context.ts';
import { checkMayGrant } from '../limits.ts';

const Kind = z.enum(['agent', 'person']);

const Handle = z
  .string()
  .trim()
  .max(LONGEST_HANDLE)
  .regex(/^@?[a-z\d]+([-_][a-z\d]+)*$/i, 'must be letters and digits, joined by - or _, such as claude-code')
  .transform((handle) => handle.replace('@', '').toLowerCase());

const ApiKey = z.object({
  id: z.string(),
  prefix: z.string().nullable().describe('How the key begins. Null for one that 0.1.0 made.'),
  kind: Kind,
  userId: z.string(),
  name: z.string(),
  handle: z
    .string()
    .nullable()
    .describe("What an agent is mentioned and given work by. Null for a person's key."),
  role: Role,
  projects: z.array(z.string()).nullable().describe('The ids of its projects; null for all of them.'),
  servers: z.array(z.string()).nullable().describe('Null for all of them.'),
  createdAt: z.string(),
  lastUsedAt: z.string().nullable().describe('To within ten minutes.'),
  spokeMcp: z.boolean().describe('Whether an MCP client has used it.'),
  revokedAt: z.string().nullable(),
});

function present(key: KeyRow, person: Person) {
  const rights = rightsOf(key, person);
  return {
    ...key,
    ...rights,
    spokeMcp: key.spokeMcp === 1,
    projects: rights.projects && [...rights.projects],
    servers: rights.servers ?? null,
  };
}

/** An agent that is limited to some servers still reports, asks and finishes. */
const reachOf = (kind: KeyRow['kind'], servers: readonly string[]) =>
  kind === 'agent' ? [...new Set([...servers, 'agent-runs'])] : servers;

export const createApiKey = defineTool({
  name: 'create-api-key',
  description:
    "Create an API key for an agent, whose work is its own and is kept in runs, or for a script, which acts as a person. It has its person's rights, or fewer if you limit it. The key is shown only this once.",
  effect: 'adds',
  peopleOnly: true,
  secrets: ['key'],
  input: z.strictObject({
    userId: UserId.optional().describe('Whose key it is. By default yours; an admin may name anyone.'),
    name: Label.describe('Its work shows as "person, through name".'),
    kind: Kind.default('person'),
    role: Role.optional().describe("At most its person's."),
    projects: ProjectNames.optional().describe('Limits it to these projects.'),
    servers: z.array(Label).min(1).max(200).optional().describe('Limits it to these servers or groups.'),
  }),
  output: ApiKey.extend({ key: z.string() }),
  async run(input, ctx: Context) {
    const servers = input.servers && ctx.catalog.serversIn(reachOf(input.kind, input.servers));
    return ctx.write(async (tx) => {
      const person = await tx.people.present(input.userId);
      checkMayGrant(ctx.caller, person);
      const projects = input.projects && (await idsOf(tx.projects, input.projects));
      const wanted = {
        ...(await tx.nextId('KEY')),
        name: input.name,
        kind: input.kind,
        handle: input.kind === 'agent' ? await tx.people.handleFrom(input.name) : null,
        role: input.role,
        projects,
        servers,
      };
      const { key, token } = newKey(person, wanted, tx.now);
      await tx.db.insertInto('api_keys').values(key).execute();
      tx.publish('workspace:key-created', { userId: person.id, keyId: key.id, name: key.name });
      return { ...present(key, person), key: token };
    });
  },
});

export const listApiKeys = defineTool({
  name: 'list-api-keys',
  description:
    "List your API keys, or as an admin everyone's, oldest first, with the rights that each has now.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ includeRevoked: z.boolean().default(false), ...paging() }),
  output: z.object({ keys: z.array(ApiKey), nextCursor: NextCursor }),
  async run(input, ctx: Context) {
    const rows = await ctx.db.selectFrom('api_keys').selectAll().orderBy('number').execute();
    const wanted = rows.filter(
      (key) => mayManageKey(ctx.caller, key) && (input.includeRevoked || !key.revokedAt),
    );
    const { items, nextCursor } = pageThrough(wanted, input);
    const keys = items.map(async (key) => present(key, await ctx.people.get(key.userId)));
    return { keys: await Promise.all(keys), nextCursor };
  },
});

export const revokeApiKey = defineTool({
  name: 'revoke-api-key',
  description:
    'Revoke an API key for good. Its streams and sessions end, and the workflows that it made stop.',
  effect: 'deletes',
  peopleOnly: true,
  input: z.strictObject({ id: idOf('KEY') }),
  output: ApiKey,
  async run({ id }, ctx: Context) {
    return ctx.write(async (tx) => {
      const key = await ownKey(tx.db, ctx, id);
      const person = await tx.people.get(key.userId);
      if (key.revokedAt) return present(key, person);

      const revokedAt = tx.now.toISOString();
      await tx.db.updateTable('api_keys').set({ revokedAt }).where('id', '=', id).execute();
      tx.publish('workspace:key-revoked', { userId: key.userId, keyId: id, name: key.name });
      return present({ ...key, revokedAt }, person);
    });
  },
});

export const convertApiKey = defineTool({
  name: 'convert-api-key',
  description:
    "Make a person's key an agent's, so that its work from now on is its own and is kept in runs; or make it a person's again.",
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({ id: idOf('KEY'), kind: Kind.default('agent') }),
  output: ApiKey,
  async run({ id, kind }, ctx: Context) {
    return ctx.write(async (tx) => {
      const before = await ownKey(tx.db, ctx, id);
      const person = await tx.people.get(before.userId);
      if (before.kind === kind) return present(before, person);

      const limitedTo = rightsOf(before, person).servers;
      const changes = {
        kind,
        handle: kind === 'agent' ? await tx.people.handleFrom(before.name) : null,
        servers: limitedTo ? JSON.stringify(reachOf(kind, limitedTo)) : null,
      };
      await tx.db.updateTable('api_keys').set(changes).where('id', '=', id).execute();
      tx.publish('workspace:key-converted', { userId: before.userId, keyId: id, name: before.name, kind });
      return present({ ...before, ...changes }, person);
    });
  },
});

export const setAgentHandle = defineTool({
  name: 'set-agent-handle',
  audience: 'dashboard',
  description: 'Change the handle by which an agent is mentioned and given work. Its tasks stay its own.',
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({ id: idOf('KEY'), handle: Handle }),
  output: ApiKey,
  async run({ id, handle }, ctx: Context) {
    return ctx.write(async (tx) => {
      const key = await ownKey(tx.db, ctx, id);
      const { userId, name, handle: previousHandle } = key;
      if (previousHandle === null || key.revokedAt)
        throw new ToolError(
          'conflict',
          `id: only an agent's key that is in use has a handle, and ${id} is none.`,
        );
      if (handle !== previousHandle) {
        await tx.people.checkHandleIsFree(handle);
        await tx.db.updateTable('api_keys').set({ handle }).where('id', '=', id).execute();
        tx.publish('workspace:handle-changed', { userId, keyId: id, name, handle, previousHandle });
      }
      return present({ ...key, handle }, await tx.people.get(userId));
    });
  },
});

export const listAgentHandles = defineTool({
  name: 'list-agent-handles',
  audience: 'dashboard',
  description: 'List the agents that can be mentioned or given a task, oldest first.',
  effect: 'reads',
  input: z.strictObject(paging()),
  output: z.object({
    agents: z.array(
      z.object({ handle: z.string(), name: z.string(), keyId: z.string(), userId: z.string() }),
    ),
    nextCursor: NextCursor,
  }),
  async run(page, ctx: Context) {
    const { items, nextCursor } = pageThrough(await ctx.people.knownAgents(), page);
    return { agents: items.map((agent) => ({ ...agent, keyId: agent.id })), nextCursor };
  },
});

async function ownKey(db: Context['db'], { caller }: Context, id: string): Promise<KeyRow> {
  const key = await db.selectFrom('api_keys').selectAll().where('id', '=', id).executeTakeFirst();
  if (key && mayManageKey(caller, key)) return key;
  throw new ToolError('not_found', `id: you have no key ${id}.`, { advice: 'list-api-keys lists them.' });
}
