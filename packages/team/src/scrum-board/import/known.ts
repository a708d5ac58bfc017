import { keyOf } from '@tutti/core';
import { fingerprints } from '@tutti/transfer/fingerprints';
import { type IssueRow, referenceTo } from '@tutti/transfer/model';
import { group } from 'd3-array';
import { takenBackWithImport } from '../../shared/importing/record.ts';
import type { Context } from '../context.ts';

/** What a row became. An epic is neither, and an issue both. */
export interface Origin {
  storyId: string | null;
  taskId: string | null;
}

/** What each row would be known by, had its key column not been read, and had its project's not either. */
export async function keylessNames({ inSlices }: Context, rows: readonly IssueRow[]) {
  const [inProject, inNone] = [fingerprints(), fingerprints()];
  const names = new Map<IssueRow, string[]>();
  for await (const slice of inSlices(rows))
    for (const row of slice) names.set(row, [inProject(row.project, row.title), inNone('', row.title)]);
  return names;
}

/**
 * The project that each row is in already, where the file's project column leads elsewhere by now. Two
 * trackers may use the same keys, so a project counts only if most of its namesakes have the same title too.
 */
export async function homesOf(ctx: Context, keyless: Map<IssueRow, string[]>, homes: readonly string[]) {
  if (homes.length === 0) return new Map<IssueRow, string>();
  const hits: { row: IssueRow; projectId: string; isAlike: boolean }[] = [];
  for await (const slice of ctx.inSlices([...keyless])) {
    const byName = group(
      slice.flatMap(([row, names]) => [row.identities[0], ...names].map((name) => ({ row, name }))),
      ({ name }) => name,
    );
    const found = await ctx.db
      .selectFrom('scrum_imports as origin')
      .innerJoin('scrum_tasks as task', 'task.id', 'origin.taskId')
      .select(['identity', 'origin.projectId', 'title'])
      .where('origin.projectId', 'in', homes)
      .where('identity', 'in', [...byName.keys()])
      .where('task.deleted', '=', 0)
      .execute();
    for (const { identity, projectId, title } of found)
      for (const { row } of byName.get(identity) ?? [])
        hits.push({ row, projectId, isAlike: row.key !== null && keyOf(title) === keyOf(row.title) });
  }
  const likely = [...group(hits, ({ projectId }) => projectId).values()].filter(
    (own) => 2 * own.filter(({ isAlike }) => isAlike).length >= own.length,
  );
  return new Map(likely.flat().map(({ row, projectId }) => [row, projectId]));
}

/** What a project holds, by every name that a file may know it by. Deleted work counts, and so stays deleted. */
export async function knownIn(
  { db, readLong, inSlices, history }: Context,
  projectId: string,
  { workspaceTag, keyless }: { workspaceTag: string; keyless: ReadonlyMap<IssueRow, string[]> },
) {
  const known = new Map<string, Origin>();
  const note = (identity: string, origin: Partial<Origin>) =>
    known.set(identity, { storyId: null, taskId: null, ...known.get(identity), ...origin });
  const [gone, keyed] = [new Set<unknown>(), new Set<string | null>()];

  for (const [table, field, made] of [
    ['scrum_stories', 'storyId', 'scrum:story-created'],
    ['scrum_tasks', 'taskId', 'scrum:task-created'],
  ] as const) {
    const items = await readLong(
      db.selectFrom(table).select(['id', 'key', 'deleted']).where('projectId', '=', projectId),
    );
    for (const id of await takenBackWithImport(
      history,
      made,
      items.filter(({ deleted }) => deleted),
    ))
      gone.add(id);
    for await (const slice of inSlices(items.filter(({ id }) => !gone.has(id)))) {
      for (const { id, key } of slice) {
        note(keyOf(referenceTo(id, workspaceTag)), { [field]: id });
        if (!key) continue;
        note(keyOf(key), { [field]: id });
        keyed.add(id);
      }
    }
  }
  const stored = await readLong(
    db.selectFrom('scrum_imports').selectAll().where('projectId', '=', projectId),
  );
  const imported = stored.filter(({ storyId, taskId }) => !gone.has(storyId ?? taskId));
  for await (const slice of inSlices(imported))
    for (const { identity, storyId, taskId } of slice) note(identity, { storyId, taskId });
  const asImported = new Set(imported.map(({ identity }) => identity));

  function withoutKey(row: IssueRow): Origin | undefined {
    const origins = keyless.get(row)?.flatMap((name) => (asImported.has(name) && known.get(name)) || []);
    return origins?.find(({ storyId, taskId }) => !keyed.has(taskId ?? storyId));
  }

  return {
    get: (identity: string) => known.get(identity),
    note,
    /** An issue of GitHub's is `#12` in a file that names no repository, and `owner/repo#12` in one that does. */
    twinOf(row: IssueRow): Origin | undefined {
      const {
        identities: [identity],
        key,
      } = row;
      const bare = key && asImported.has(keyOf(key)) ? known.get(keyOf(key)) : undefined;
      return known.get(identity) ?? bare ?? withoutKey(row);
    },
  };
}

export type Known = Awaited<ReturnType<typeof knownIn>>;
