import { insertRows } from '@tutti/core';
import type { Reader, Tx } from '../context.ts';
import { storiesIn } from './stories.ts';

// A story's points count once: in the first sprint that closes with it done.

/** A sprint whose closing was taken back has delivered nothing yet. */
function deliveries({ db }: Reader) {
  return db
    .selectFrom('scrum_deliveries')
    .innerJoin('scrum_sprints', 'scrum_sprints.id', 'scrum_deliveries.sprintId')
    .where('scrum_sprints.status', '=', 'closed');
}

/** The stories whose points an open sprint can still earn. */
export function storiesToDeliver(reader: Reader, sprint: { id: string; projectId: string }) {
  return storiesIn(reader, sprint.projectId, sprint.id)
    .where('status', '!=', 'cancelled')
    .where((eb) =>
      eb.not(
        eb.exists(deliveries(reader).select('storyId').where('storyId', '=', eb.ref('scrum_stories.id'))),
      ),
    );
}

/** The closed sprint that has each of these stories' points, for those that one has. */
export async function deliveredIn(reader: Reader, storyIds: readonly string[]) {
  const rows =
    storyIds.length === 0
      ? []
      : await deliveries(reader)
          .select(['storyId', 'sprintId'])
          .where('storyId', 'in', storyIds)
          .orderBy('scrum_sprints.number', 'desc')
          .execute();
  return new Map(rows.map(({ storyId, sprintId }) => [storyId, sprintId]));
}

export async function recordDeliveries({ db }: Tx, sprintId: string, storyIds: readonly string[]) {
  await db.deleteFrom('scrum_deliveries').where('sprintId', '=', sprintId).execute();
  await insertRows(
    db,
    'scrum_deliveries',
    storyIds.map((storyId) => ({ sprintId, storyId })),
  );
}
