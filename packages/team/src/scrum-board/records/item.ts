import { z } from 'zod';
import type { Tx } from '../context.ts';

/** What sprints, stories, tasks and comments have in common. */
export interface Item {
  readonly id: string;
  readonly number: number;
  readonly projectId: string;
  readonly version: number;
  readonly deleted: boolean;
}

export async function newItem(tx: Tx, kind: string, projectId: string): Promise<Item> {
  return { ...(await tx.nextId(kind)), projectId, version: 1, deleted: false };
}

export function actionOf(before: Item | null, after: Item) {
  if (!before) return 'created';
  if (before.deleted === after.deleted) return 'changed';
  return after.deleted ? 'deleted' : 'restored';
}

/** The fields that every change event has. To a subscriber, a deleted thing has no state. */
export function changeOf<Thing extends Item>(before: Thing | null, after: Thing) {
  return {
    projectId: after.projectId,
    version: after.version,
    before: before?.deleted ? null : before,
    after: after.deleted ? null : after,
  };
}

/** A task's or a story's id, under the name that arguments, answers and events give it. */
export function namedWork(id: string): { taskId?: string; storyId?: string } {
  return id.startsWith('STORY-') ? { storyId: id } : { taskId: id };
}

const List = z.array(z.string());

export function parseList(json: string): string[] {
  return json === '[]' ? [] : List.parse(JSON.parse(json));
}
