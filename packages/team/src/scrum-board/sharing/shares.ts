import { ToolError } from '@tutti/core';
import type { Reader, Tx } from '../context.ts';
import { type Item, namedWork } from '../records/item.ts';

/** As it is stored. Its project may have passed to another client since. */
export async function readShare({ db }: Reader, itemId: string): Promise<string | null> {
  const share = await db
    .selectFrom('scrum_shares')
    .select('clientId')
    .where('itemId', '=', itemId)
    .executeTakeFirst();
  return share?.clientId ?? null;
}

/** The client that sees a task or a story now, if any does. */
export async function sharedWith(reader: Reader, { id, projectId }: Item): Promise<string | null> {
  const clientId = await readShare(reader, id);
  return clientId !== null && (await reader.projects.get(projectId)).clientId === clientId ? clientId : null;
}

export async function setShare(
  tx: Tx,
  work: Item & { title: string },
  clientId: string | null,
): Promise<void> {
  const { id: itemId, projectId, title } = work;
  const previouslySharedWith = await readShare(tx, itemId);
  if (clientId === previouslySharedWith) return;
  await tx.db.deleteFrom('scrum_shares').where('itemId', '=', itemId).execute();
  if (clientId !== null) await tx.db.insertInto('scrum_shares').values({ itemId, clientId }).execute();
  tx.publish('scrum:sharing-changed', {
    projectId,
    ...namedWork(itemId),
    title,
    sharedWith: clientId,
    previouslySharedWith,
  });
}

/** The client that is to see a comment of the team's. What an agent has read could steer it, so only a person decides that. */
export async function audienceOn(tx: Tx, work: Item): Promise<string> {
  if (tx.actor.agent)
    throw new ToolError('forbidden', "shared: an agent's comments are internal. A person can share one.");
  const clientId = await sharedWith(tx, work);
  if (clientId) return clientId;
  throw new ToolError('conflict', `shared: ${work.id} is not shared with a client.`, {
    advice: 'share-item shares it.',
  });
}
