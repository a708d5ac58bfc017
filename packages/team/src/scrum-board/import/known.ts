import { keyOf } from '@tutti/core';
import { type IssueRow, referenceTo } from '@tutti/transfer/model';
import type { Context } from '../context.ts';

/** What a row became. An epic is neither, and an issue both. */
export interface Origin {
  storyId: string | null;
  taskId: string | null;
}

/** What a project holds, by every name that a file may know it by. Deleted work counts, and so stays deleted. */
export async function knownIn({ db, readLong, inSlices }: Context, projectId: string, workspaceTag: string) {
  const known = new Map<string, Origin>();
  const note = (identity: string, origin: Partial<Origin>) =>
    known.set(identity, { storyId: null, taskId: null, ...known.get(identity), ...origin });

  for (const [table, field] of [
    ['scrum_stories', 'storyId'],
    ['scrum_tasks', 'taskId'],
  ] as const) {
    const items = await readLong(
      db.selectFrom(table).select(['id', 'key']).where('projectId', '=', projectId),
    );
    for await (const slice of inSlices(items)) {
      for (const { id, key } of slice) {
        note(keyOf(referenceTo(id, workspaceTag)), { [field]: id });
        if (key) note(keyOf(key), { [field]: id });
      }
    }
  }
  const imported = await readLong(
    db.selectFrom('scrum_imports').selectAll().where('projectId', '=', projectId),
  );
  for await (const slice of inSlices(imported))
    for (const { identity, storyId, taskId } of slice) note(identity, { storyId, taskId });
  const asImported = new Set(imported.map(({ identity }) => identity));

  return {
    get: (identity: string) => known.get(identity),
    note,
    /** An issue of GitHub's is `#12` in a file that names no repository, and `owner/repo#12` in one that does. */
    twinOf({ identities: [identity], key }: IssueRow): Origin | undefined {
      const bare = key && asImported.has(keyOf(key)) ? known.get(keyOf(key)) : undefined;
      return known.get(identity) ?? bare;
    },
  };
}

export type Known = Awaited<ReturnType<typeof knownIn>>;
