import type { TaskStatus } from '@tutti/events';
import type { Reader } from '../context.ts';
import { findable } from './findables.ts';
import type { Findable } from './terms.ts';

/** A comment has the title, status and sprint of what it is on. */
export interface Found extends Findable {
  parentId: string | null;
  status: TaskStatus | null;
  sprintId: string | null;
}

type Table = 'scrum_epics' | 'scrum_sprints' | 'scrum_stories' | 'scrum_tasks' | 'scrum_comments';

/** The things with these ids as they are now, in that order. What is deleted or out of the reader's sight is left out. */
export async function readFound({ db, projects }: Reader, ids: readonly string[]): Promise<Found[]> {
  async function rowsOf<Row>(
    prefix: string,
    among: readonly string[],
    read: (ids: string[]) => { execute: () => Promise<Row[]> },
  ) {
    const own = among.filter((id) => id.startsWith(prefix));
    return own.length === 0 ? [] : read(own).execute();
  }
  const live =
    <T extends Table>(table: T) =>
    (own: string[]) =>
      db
        .selectFrom(db.dynamic.table(table).as('thing'))
        .selectAll()
        .where(db.dynamic.ref('id'), 'in', own)
        .where(db.dynamic.ref('deleted'), '=', 0);

  const comments = await rowsOf('COMMENT', ids, live('scrum_comments'));
  const withParents = [...ids, ...comments.map(({ itemId }) => itemId)];
  const [tasks, stories, epics, sprints] = await Promise.all([
    rowsOf('TASK', withParents, live('scrum_tasks')),
    rowsOf('STORY', withParents, live('scrum_stories')),
    rowsOf('EPIC', ids, live('scrum_epics')),
    rowsOf('SPRINT', ids, live('scrum_sprints')),
  ]);

  const found = new Map<string, Found>();
  const keep = (
    thing: Findable,
    { status = null, sprintId = null }: Partial<Found> = {},
    parentId: string | null = null,
  ) => projects.includes(thing.projectId) && found.set(thing.id, { ...thing, status, sprintId, parentId });
  for (const row of tasks) keep(findable.task(row), row);
  for (const row of stories) keep(findable.story(row), row);
  for (const row of epics) keep(findable.epic(row));
  for (const row of sprints) keep(findable.sprint(row));
  for (const row of comments) {
    const parent = found.get(row.itemId);
    if (parent) keep({ ...findable.comment(row), title: parent.title }, parent, parent.id);
  }
  return ids.flatMap((id) => found.get(id) ?? []);
}
