import { type Given, prepared } from '@tutti/core';
import type { SprintState } from '@tutti/events';
import { z } from 'zod';
import type { Reader, Tx } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { findable } from '../search/findables.ts';
import { changeOf, type Item, parseList } from './item.ts';
import { inLot, remembered } from './lot.ts';
import { keepTrash } from './trash.ts';

export const Figures = z.object({
  totalPoints: z
    .number()
    .describe(
      'The points of its stories, aside from cancelled ones and those that an earlier sprint counted.',
    ),
  completedPoints: z.number(),
  completedStories: z.int(),
  incompleteStories: z.int(),
});
export type Figures = z.infer<typeof Figures>;

export interface Sprint extends Item, SprintState {
  /** Its figures as they stood when it closed. */
  readonly outcome: Figures | null;
}

export function toSprint(row: Tables['scrum_sprints']): Sprint {
  return {
    ...row,
    deleted: row.deleted === 1,
    goals: parseList(row.goals),
    outcome: row.outcome === null ? null : Figures.parse(JSON.parse(row.outcome)),
  };
}

export function liveSprints({ db }: Reader) {
  return db.selectFrom('scrum_sprints').selectAll().where('deleted', '=', 0);
}

const sprintWith = prepared((db: Reader['db'], given: Given<{ id: string }>) =>
  db.selectFrom('scrum_sprints').selectAll().where('id', '=', given('id')).compile(),
);

/** Deleted ones too. */
export async function readSprint({ db, lot }: Reader, id: string): Promise<Sprint | undefined> {
  const row = await remembered(lot?.sprints, id, async () => (await sprintWith.first(db, { id })) ?? null);
  return row ? toSprint(row) : undefined;
}

export async function activeSprint(reader: Reader, projectId: string): Promise<Sprint | undefined> {
  const row = await remembered(reader.lot?.sprints, `active in ${projectId}`, async () => {
    const active = liveSprints(reader).where((eb) => eb.and({ projectId, status: 'active' }));
    return (await active.executeTakeFirst()) ?? null;
  });
  return row ? toSprint(row) : undefined;
}

/** Stores a sprint, and gives the fields of the event that the caller must publish for it. */
export async function saveSprint(tx: Tx, before: Sprint | null, wanted: Sprint) {
  const sprint = { ...wanted, version: (before?.version ?? 0) + 1 };
  const row = {
    ...sprint,
    deleted: Number(sprint.deleted),
    goals: JSON.stringify(sprint.goals),
    outcome: sprint.outcome && JSON.stringify(sprint.outcome),
  };
  if (before) await tx.db.updateTable('scrum_sprints').set(row).where('id', '=', row.id).execute();
  else await tx.db.insertInto('scrum_sprints').values(row).execute();
  tx.lot?.sprints.clear();
  await inLot(tx, ({ lot }) => lot.index.note(findable.sprint, before, sprint));
  await keepTrash(tx, before, sprint, { kind: 'sprint', title: sprint.name, authorId: null });
  return { sprint, change: { ...changeOf(before, sprint), sprintId: sprint.id, name: sprint.name } };
}
