import { type Caller, type Given, prepared, ToolError } from '@tutti/core';
import type { AgentSettings } from '@tutti/events';
import { z } from 'zod';
import type { Context, Db, Tx } from './context.ts';

export interface KeyState extends AgentSettings {
  version: number;
  /** Whether it has ever sent a hook or usage, and so can be expected to while it works. */
  hasReported: boolean;
}

export const readList = (json: string) => z.array(z.string()).parse(JSON.parse(json));

const keyWith = prepared((db: Db, given: Given<{ keyId: string }>) =>
  db.selectFrom('agent_keys').selectAll().where('keyId', '=', given('keyId')).compile(),
);

export async function readKey(db: Db, keyId: string): Promise<KeyState> {
  const row = await keyWith.first(db, { keyId });
  return {
    version: row?.version ?? 0,
    hasReported: row?.hasReported === 1,
    flatSubscription: row?.flatSubscription === 1,
    approvalFor: row && row.approvalFor !== '[]' ? readList(row.approvalFor) : [],
  };
}

async function storeKey(
  db: Db,
  keyId: string,
  { version, hasReported, flatSubscription, approvalFor }: KeyState,
) {
  const row = {
    version,
    hasReported: Number(hasReported),
    flatSubscription: Number(flatSubscription),
    approvalFor: JSON.stringify(approvalFor),
  };
  await db
    .insertInto('agent_keys')
    .values({ keyId, ...row })
    .onConflict((taken) => taken.column('keyId').doUpdateSet(row))
    .execute();
}

export async function noteReporting(db: Db, keyId: string): Promise<KeyState> {
  const key = await readKey(db, keyId);
  if (!key.hasReported) await storeKey(db, keyId, { ...key, hasReported: true });
  return key;
}

export async function changeSettings(
  tx: Tx,
  { id: keyId, userId }: { id: string; userId: string },
  after: AgentSettings,
) {
  const before = await readKey(tx.db, keyId);
  const key = { ...before, ...after, version: before.version + 1 };
  await storeKey(tx.db, keyId, key);
  tx.publish('agent:settings-changed', { keyId, userId, version: key.version, before, after });
  return key;
}

/** An agent's costs, limits and rules are for its person and for admins. */
export function isInCharge({ actor, role }: Caller, { userId }: { userId: string }): boolean {
  return actor.id === userId || role === 'admin';
}

/** The agents that a caller is in charge of. An admin who is limited to projects has only their own. */
export async function agentsOf({ people, caller }: Pick<Context, 'people' | 'caller'>) {
  const all = await people.agents();
  return all.filter(
    (key) => key.userId === caller.actor.id || (caller.role === 'admin' && caller.projects === null),
  );
}

export async function findAgent(reader: Pick<Context, 'people' | 'caller'>, keyId: string) {
  const key = (await agentsOf(reader)).find(({ id }) => id === keyId);
  if (key) return key;
  throw new ToolError('not_found', `keyId: ${keyId} is no agent's key of yours.`, {
    advice: "list-agents lists them, and convert-api-key makes one of a person's key.",
  });
}

/** The key's id. */
export function agentCalling({ actor }: Caller): string {
  if (actor.agent) return actor.agent;
  throw new ToolError('forbidden', "This takes an agent's key.", {
    advice: 'Make one with "tutti connect", or with create-api-key and kind "agent".',
  });
}
