import { isDeepStrictEqual } from 'node:util';
import { Actor } from '@tutti/events';
import { z } from 'zod';
import type { Reader, Tx } from '../context.ts';
import { actionOf, type Item } from './item.ts';
import { inLot } from './lot.ts';

/** Bookkeeping, which would drown the changes that people look for. */
const UNTOLD = new Set(['version', 'rank', 'deleted', 'deletedWithStory', 'runId']);

/** Only named as changed, to keep replies short. The event has both texts. */
const LONG = new Set(['description', 'acceptanceCriteria', 'links']);

const Value = z.union([z.string(), z.number(), z.array(z.string()), z.null()]).optional();
const Changes = z.array(z.object({ field: z.string(), from: Value, to: Value }));

export const HistoryEntry = z.object({
  version: z.int(),
  at: z.string(),
  actor: Actor,
  traceId: z.string(),
  action: z.enum(['created', 'changed', 'deleted', 'restored']),
  changes: Changes,
  note: z.string().nullable(),
});

export async function recordHistory(tx: Tx, before: Item | null, after: Item, note?: string): Promise<void> {
  const action = actionOf(before, after);
  const changes = before ? differences(before, after) : [];
  if (action === 'changed' && changes.length === 0) return;
  await inLot(tx, ({ lot }) =>
    lot.putHistory({
      itemId: after.id,
      version: after.version,
      at: tx.now.toISOString(),
      actor: JSON.stringify(tx.actor),
      traceId: tx.traceId,
      action,
      changes: JSON.stringify(changes),
      note: note ?? null,
    }),
  );
}

function differences(before: object, after: object) {
  const old = new Map<string, unknown>(Object.entries(before));
  return Object.entries(after)
    .filter(
      ([field, to]) => old.get(field) !== to && !UNTOLD.has(field) && !isDeepStrictEqual(old.get(field), to),
    )
    .map(([field, to]: [string, unknown]) =>
      LONG.has(field) ? { field } : { field, from: old.get(field), to },
    );
}

/** Newest first, from below a version. */
export async function readHistory({ db }: Reader, itemId: string, below: number | undefined, limit: number) {
  let query = db.selectFrom('scrum_history').selectAll().where('itemId', '=', itemId);
  if (below !== undefined) query = query.where('version', '<', below);
  const rows = await query.orderBy('version', 'desc').limit(limit).execute();
  return rows.map((row) => ({
    ...row,
    actor: Actor.parse(JSON.parse(row.actor)),
    changes: Changes.parse(JSON.parse(row.changes)),
  }));
}
