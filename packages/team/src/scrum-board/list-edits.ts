import { keyOf, ToolError } from '@tutti/core';
import { MOST_ITEMS } from './arguments.ts';
import type { Reader } from './context.ts';
import { idBehind } from './keys.ts';
import type { Task } from './records/tasks.ts';

type List = 'labels' | 'links' | 'blockedBy';
type ListEdits = { [Field in List | `${'add' | 'remove'}${Capitalize<List>}`]?: string[] | undefined };

/** Turns additions and removals into whole lists, as the task has them now, so that no one else's are lost. */
export async function withWholeLists<Edits extends ListEdits>(reader: Reader, task: Task, edits: Edits) {
  const { addLabels, removeLabels, addLinks, removeLinks, addBlockedBy, removeBlockedBy, ...rest } = edits;
  const ids = (field: string, keys: readonly string[] | undefined) =>
    keys &&
    Promise.all(
      keys.map((key) => idBehind(reader, 'scrum_tasks', key, { field, projectName: task.projectId })),
    );
  const amended = (list: List, add?: string[], remove?: string[], identity = (item: string) => item) => {
    if (!add && !remove) return edits[list];
    const gone = new Set(remove?.map(identity));
    const kept = (edits[list] ?? task[list]).filter((item) => !gone.has(identity(item)));
    const there = new Set(kept.map(identity));
    const whole = [...kept, ...(add ?? []).filter((item) => !there.has(identity(item)))];
    if (whole.length <= MOST_ITEMS) return whole;
    throw new ToolError('invalid_argument', `${list}: a task has at most ${MOST_ITEMS}. Remove some first.`);
  };
  return {
    ...rest,
    labels: amended('labels', addLabels, removeLabels, keyOf),
    links: amended('links', addLinks, removeLinks),
    blockedBy: amended(
      'blockedBy',
      await ids('addBlockedBy', addBlockedBy),
      await ids('removeBlockedBy', removeBlockedBy),
    ),
  };
}
