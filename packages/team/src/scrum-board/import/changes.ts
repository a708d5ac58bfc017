import { isDeepStrictEqual } from 'node:util';
import { batches, keyOf, shortened } from '@tutti/core';
import { type Envelope, StoryState, storyChanges, TaskState, taskChanges } from '@tutti/events';
import { group } from 'd3-array';
import type { z } from 'zod';
import type { Context } from '../context.ts';
import { liveStories, toStory } from '../records/stories.ts';
import { liveTasks, toTask } from '../records/tasks.ts';

// An issue that comes again is merged three ways: the file, the board, and what the last import left.

const shared = {
  key: true,
  title: true,
  description: true,
  priority: true,
  epicId: true,
  sprintId: true,
} as const;
export const TaskFields = TaskState.pick({
  ...shared,
  status: true,
  assignee: true,
  estimateMinutes: true,
  labels: true,
  links: true,
  dueDate: true,
});
export const StoryFields = StoryState.pick({ ...shared, acceptanceCriteria: true, storyPoints: true });

type Fields = Readonly<Record<string, unknown>>;

/** What a row says of a task or a story that is here. A field that is undefined it says nothing about. */
export interface Wish {
  row: number;
  id: string;
  fields: Partial<z.infer<typeof TaskFields>> | Partial<z.infer<typeof StoryFields>>;
}

export interface Merged {
  row: number;
  id: string;
  /** To be changed from these values, if it still has them. */
  from: Fields;
  to: Fields;
  clashes: string[];
}

const comparable = (value: unknown) =>
  Array.isArray(value) ? value.map((each) => keyOf(String(each))).sort() : (value ?? null);
export const isSame = (a: unknown, b: unknown) => isDeepStrictEqual(comparable(a), comparable(b));

const WORDS: Record<string, string> = {
  storyPoints: 'points',
  estimateMinutes: 'estimate in minutes',
  dueDate: 'due date',
  sprintId: 'sprint',
  epicId: 'epic',
  acceptanceCriteria: 'acceptance criteria',
};

const shown = (value: unknown) => `"${shortened([value ?? []].flat().map(String).join(', '), 60)}"`;

/** Only those wishes that differ from the board, and from the last import, come back. */
export async function merge(ctx: Context, projectId: string, wishes: readonly Wish[]): Promise<Merged[]> {
  const merged: Merged[] = [];
  for await (const slice of ctx.inSlices(wishes)) {
    for (const batch of batches(slice)) {
      const current = await workIn(
        ctx,
        projectId,
        batch.map(({ id }) => id),
      );
      const differing = batch.flatMap(({ row, id, fields }) => {
        const now = current.get(id);
        const others = Object.entries(fields).filter(
          ([field, value]) => now && value !== undefined && !isSame(value, now[field]),
        );
        return now && others.length > 0 ? { row, id, now, others } : [];
      });
      const imported = await asImported(
        ctx,
        differing.map(({ id }) => id),
      );

      for (const { row, id, now, others } of differing) {
        const base = imported.get(id);
        const changed = base ? others.filter(([field, value]) => !isSame(value, base[field])) : [];
        const isUntouched = ([field]: [string, unknown]) => isSame(now[field], base?.[field]);
        const free = changed.filter(isUntouched);
        const clashes = changed
          .filter((change) => !isUntouched(change))
          .map(
            ([field, value]) =>
              `${id}'s ${WORDS[field] ?? field} is ${shown(value)} in the file, and stays ${shown(now[field])} as it was changed here.`,
          );
        const from = Object.fromEntries(free.map(([field]) => [field, now[field]]));
        if (changed.length > 0) merged.push({ row, id, from, to: Object.fromEntries(free), clashes });
      }
    }
  }
  return merged;
}

/** What has been deleted, or moved to another project, is left alone. */
async function workIn(ctx: Context, projectId: string, ids: readonly string[]): Promise<Map<string, Fields>> {
  const tasks = await liveTasks(ctx).selectAll().where('id', 'in', ids).execute();
  const stories = await liveStories(ctx).selectAll().where('id', 'in', ids).execute();
  const work = [...tasks.map(toTask), ...stories.map(toStory)].filter((item) => item.projectId === projectId);
  return new Map(work.map((item) => [item.id, { ...item }]));
}

type Change = Envelope<(typeof taskChanges | typeof storyChanges)[number]>;

/** What imports did to each thing, apart from what was taken back. One that no import made is missing. */
export async function importedChanges({ history }: Context, ids: readonly string[]) {
  const all: Change[] = await history.all([...taskChanges, ...storyChanges], { about: ids });
  const takenBack = await history.takenBackAmong(all.map(({ seq }) => seq));
  const events = all.filter(({ actor, seq }) => actor.via === 'import' && !takenBack.has(seq));
  const byId = group(events, ({ payload }) => ('taskId' in payload ? payload.taskId : payload.storyId));
  return [...byId].filter(([, own]) => own[0]?.payload.before === null);
}

/** Each thing as the imports left it, with no one else's changes. */
async function asImported(ctx: Context, ids: readonly string[]): Promise<Map<string, Fields>> {
  const states = new Map<string, Fields>();
  for (const [id, own] of await importedChanges(ctx, ids)) {
    const changes = own.flatMap(({ payload: { before, after } }) =>
      Object.entries(after ?? {}).filter(
        ([field, value]) => !before || !isSame(value, Reflect.get(before, field)),
      ),
    );
    states.set(id, Object.fromEntries(changes));
  }
  return states;
}
