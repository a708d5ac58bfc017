import { group } from 'd3-array';
import { type Expression, sql } from 'kysely';
import type { Db } from '../context.ts';
import { moveLabour } from '../costs/totals.ts';
import { PRICES } from '../rates/pricing.ts';
import { type Labour, placementOf } from '../reports/attribution.ts';

const GIVEN = [
  'entryId',
  'version',
  'projectId',
  'userId',
  'taskId',
  'runId',
  'date',
  'seconds',
  'workedBy',
  'billable',
] as const;

/** A query for entries that the ledger does not have. */
type Entries = Expression<Pick<Labour, (typeof GIVEN)[number]>>;

const columns = (names: readonly string[]) => sql.join(names.map((name) => sql.id(name)));

/** Each entry's task if the board has it, and else a blank, since all other time of a day has the same place. */
const BOARD_TASK = sql`coalesce((
  select id from economics_tasks as task
  where task.id = economics_labour."taskId" and task."projectId" = economics_labour."projectId"
), '')`;

/** Places, prices and adds up entries in three statements, however many they are. */
export async function bookImported(db: Db, projectId: string, entries: Entries): Promise<void> {
  const places = await placesOf(db, projectId, entries);
  await sql`
    insert into economics_labour (${columns([...GIVEN, ...Object.keys(PRICES), 'storyId', 'sprintId'])})
    select ${columns(GIVEN)}, ${sql.join(Object.values(PRICES))}, place.column3, place.column4
    from ${entries} as economics_labour
    left join (values ${sql.join(places.map((place) => sql`(${sql.join(place)})`))}) as place
      on place.column1 = ${BOARD_TASK} and place.column2 = date`.execute(db);
  await moveLabour(db, () => sql<boolean>`"entryId" in (select "entryId" from ${entries} as entries)`, 1);
}

/** Rows of a task, a day, and the story and sprint that its time counts for. Never an empty list, which SQL refuses. */
async function placesOf(db: Db, projectId: string, entries: Entries) {
  const { rows } = await sql<{ taskId: string; date: string }>`
    select distinct ${BOARD_TASK} as "taskId", date from ${entries} as economics_labour`.execute(db);
  const places: (string | null)[][] = [['', '', null, null]];
  for (const [taskId, days] of group(rows, ({ taskId }) => taskId)) {
    const placeOn = await placementOf(db, { projectId, taskId: taskId || null });
    for (const { date } of days) {
      const { storyId, sprintId } = await placeOn(date);
      if (storyId || sprintId) places.push([taskId, date, storyId, sprintId]);
    }
  }
  return places;
}
