import { insertRows, keyOf, type Migration } from '@tutti/core';
import { greatest, group, rollups } from 'd3-array';
import { z } from 'zod';

type Db = Parameters<Migration>[0];
type Tables = Record<
  'scrum_deliveries' | 'scrum_trash' | 'scrum_evicted' | 'scrum_labels',
  Record<string, unknown>
>;

const State = z.object({
  sprintId: z.string().nullish(),
  text: z.string().optional(),
  userId: z.string().optional(),
});

/** The parts of 0.1.0's events that are needed here. The catalog moves on, and this must not. */
const Stored = z.object({
  name: z.string(),
  at: z.string(),
  actor: z.unknown(),
  spanId: z.string(),
  traceId: z.string(),
  payload: z.looseObject({
    projectId: z.string(),
    title: z.string().optional(),
    name: z.string().optional(),
    before: State.nullish(),
    after: State.nullish(),
  }),
});

async function eventsWhere(db: Db, column: 'name' | 'traceId', values: string[]) {
  const events = db.withTables<{ events: { seq: number; name: string; traceId: string; body: string } }>();
  const query = events.selectFrom('events').select('body').where(column, 'in', values);
  const rows = await query.where('name', 'like', 'scrum:%').orderBy('seq').execute();
  return rows.map(({ body }) => Stored.parse(JSON.parse(body)));
}

/** Works out from the log which stories each closed sprint delivered. */
export async function backfillDeliveries(db: Db): Promise<void> {
  const bySprint = new Map<string, string[]>();
  for (const { name, payload } of await eventsWhere(db, 'name', [
    'scrum:story-completed',
    'scrum:sprint-reopened',
  ])) {
    const sprintId = String(payload.sprintId);
    const stories =
      name === 'scrum:sprint-reopened' ? [] : [...(bySprint.get(sprintId) ?? []), String(payload.storyId)];
    bySprint.set(sprintId, stories);
  }
  const rows = [...bySprint].flatMap(([sprintId, stories]) =>
    stories.map((storyId) => ({ sprintId, storyId })),
  );
  await insertRows(db.withTables<Tables>(), 'scrum_deliveries', rows);
}

/** Works out from the log what is deleted, since when and by whom, and what each deleted sprint held. */
export async function backfillTrash(db: Db): Promise<void> {
  const tables = db.withTables<Tables>();
  for (const kind of ['task', 'story', 'sprint', 'comment'] as const) {
    const deletions = new Map<string, z.infer<typeof Stored>>();
    for (const event of await eventsWhere(db, 'name', [`scrum:${kind}-deleted`, `scrum:${kind}-restored`])) {
      const id = String(event.payload[`${kind}Id`]);
      if (event.payload.after) deletions.delete(id);
      else deletions.set(id, event);
    }
    const rows = [...deletions].map(([id, { at, actor, payload }]) => ({
      id,
      projectId: payload.projectId,
      kind,
      title: String(payload.title ?? payload.name ?? payload.before?.text),
      authorId: payload.before?.userId ?? null,
      deletedAt: at,
      deletedBy: JSON.stringify(actor),
    }));
    await insertRows(tables, 'scrum_trash', rows);

    for (const [sprintId, { traceId, spanId }] of kind === 'sprint' ? deletions : []) {
      const evicted = (await eventsWhere(db, 'traceId', [traceId]))
        .filter((event) => event.spanId === spanId && event.payload.before?.sprintId === sprintId)
        .map(({ payload }) => ({ sprintId, itemId: String(payload.taskId ?? payload.storyId) }));
      await insertRows(tables, 'scrum_evicted', evicted);
    }
  }
}

/** Gives each label the spelling that most of its project's tasks have, or of equals the oldest. */
export async function backfillLabels(db: Db): Promise<void> {
  const tables = db.withTables<
    Tables & { scrum_tasks: { id: string; number: number; projectId: string; labels: string } }
  >();
  const labelled = tables
    .selectFrom('scrum_tasks')
    .select(['id', 'projectId', 'labels'])
    .where('labels', '!=', '[]');
  const tasks = (await labelled.orderBy('number').execute()).map((task) => ({
    ...task,
    list: z.array(z.string()).parse(JSON.parse(task.labels)),
  }));

  for (const [projectId, own] of group(tasks, (task) => task.projectId)) {
    const uses = rollups(
      own.flatMap(({ list }) => list),
      ({ length }) => length,
      keyOf,
      (label) => label,
    );
    const usual = new Map(uses.map(([key, counts]) => [key, greatest(counts, ([, count]) => count)?.[0]]));
    await insertRows(
      tables,
      'scrum_labels',
      [...usual].map(([key, label]) => ({ projectId, key, label })),
    );
    for (const { id, list, labels: stored } of own) {
      const labels = JSON.stringify([...new Set(list.map((label) => usual.get(keyOf(label))))]);
      if (labels !== stored)
        await tables.updateTable('scrum_tasks').set({ labels }).where('id', '=', id).execute();
    }
  }
}
