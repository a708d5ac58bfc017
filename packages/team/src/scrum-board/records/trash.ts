import type { Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { actionOf, type Item } from './item.ts';
import { inLot } from './lot.ts';

type Entry = Pick<Tables['scrum_trash'], 'kind' | 'title' | 'authorId'>;

/** Lists a thing in the trash as it is deleted, and takes it out as it is restored. */
export async function keepTrash(tx: Tx, before: Item | null, after: Item, entry: Entry): Promise<void> {
  const action = actionOf(before, after);
  const { id, projectId } = after;
  if (action === 'restored') await inLot(tx, ({ lot }) => lot.putInTrash(id, null));
  if (action !== 'deleted') return;
  const deletion = { deletedAt: tx.now.toISOString(), deletedBy: JSON.stringify(tx.actor) };
  await inLot(tx, ({ lot }) => lot.putInTrash(id, { id, projectId, ...entry, ...deletion }));
}
