import { keyOf, shortened } from '@tutti/core';
import { z } from 'zod';
import { isRewording, speaksOf } from './blocker-lines.ts';
import type { Context, Db, Tx } from './context.ts';
import type { Tables } from './migrations.ts';
import { nameOf, tasksIn, workerOf } from './tasks.ts';

type StoredBlocker = Tables['standup_blockers'];

export const Blocker = z.object({
  id: z.string().describe("A blocked task's own id, or else the blocker's."),
  kind: z.enum(['reported', 'task', 'build']).describe('A failing build is only a possible blocker.'),
  projectId: z.string().nullable(),
  userId: z.string().nullable().describe('Who is held up.'),
  text: z.string(),
  url: z.string().nullable(),
  since: z.string(),
});
export type Blocker = z.infer<typeof Blocker>;

export function openBlockers(db: Db) {
  return db.selectFrom('standup_blockers').selectAll().where('clearedAt', 'is', null).orderBy('number');
}

/** All that stands in these projects' way, oldest first. A build that names no project concerns them all. */
export async function blockersIn(
  { db, projects }: Pick<Context, 'db' | 'projects'>,
  projectIds: readonly string[],
): Promise<Blocker[]> {
  const stored = (await openBlockers(db).execute())
    .filter(({ projectId }) =>
      projectId === null ? projects.includes(null) : projectIds.includes(projectId),
    )
    .map(present);
  const tasks = (await tasksIn(db, projectIds, ['blocked']).execute()).map(
    (task): Blocker => ({
      id: task.id,
      kind: 'task',
      projectId: task.projectId,
      userId: workerOf(task),
      text: shortened(task.note ? `${nameOf(task)}: ${task.note}` : `${nameOf(task)} is blocked`, 600),
      url: null,
      since: task.movedAt,
    }),
  );
  return [...stored, ...tasks].toSorted((a, b) => Date.parse(a.since) - Date.parse(b.since));
}

export function present(blocker: StoredBlocker): Blocker {
  return { ...blocker, kind: blocker.branch === null ? 'reported' : 'build' };
}

/**
 * A person's reported blockers are those of their latest standup. A line about their blocked task or a
 * failing build is no blocker of its own, so that it clears when its cause does. And a line that was
 * in the standup `before` this edit raises nothing: if its blocker is gone, it was resolved.
 */
export async function reportBlockers(
  tx: Tx,
  { projectId, userId }: { projectId: string; userId: string },
  lines: readonly string[],
  before: readonly string[],
) {
  const causes = (await blockersIn(tx, [projectId])).filter(({ kind }) => kind !== 'reported');
  const open = await openBlockers(tx.db)
    .where((eb) => eb.and({ projectId, userId }))
    .execute();
  const said = new Map(lines.map((line) => [keyOf(line), line]));
  const known = new Set([...before, ...[...causes, ...open].map(({ text }) => text)].map(keyOf));
  const leftOut = new Set(open.filter(({ text }) => !said.has(keyOf(text))));
  const replaced = before.filter((line) => !said.has(keyOf(line)));
  const ownCauses = causes.filter((cause) => cause.kind === 'build' || cause.userId === userId);

  const fresh: string[] = [];
  for (const [key, text] of said) {
    if (known.has(key) || ownCauses.some((cause) => speaksOf(text, cause))) continue;
    const reworded = [...leftOut].find((blocker) => isRewording(blocker.text, text));
    if (reworded) {
      leftOut.delete(reworded);
      await tx.db.updateTable('standup_blockers').set({ text }).where('id', '=', reworded.id).execute();
    } else if (!replaced.some((line) => isRewording(line, text))) fresh.push(text);
  }
  for (const blocker of leftOut) await clearBlocker(tx, blocker);
  for (const text of fresh) await raiseBlocker(tx, { projectId, userId, text, branch: null, url: null });
}

export async function raiseBlocker(
  tx: Tx,
  fields: Pick<StoredBlocker, 'projectId' | 'userId' | 'branch' | 'text' | 'url'>,
) {
  const blocker = {
    ...(await tx.nextId('BLOCKER')),
    ...fields,
    since: tx.now.toISOString(),
    clearedAt: null,
  };
  await tx.db.insertInto('standup_blockers').values(blocker).execute();
  tx.publish('standup:blocker-raised', about(blocker));
}

export async function clearBlocker(tx: Tx, blocker: StoredBlocker): Promise<void> {
  const clearedAt = tx.now.toISOString();
  await tx.db.updateTable('standup_blockers').set({ clearedAt }).where('id', '=', blocker.id).execute();
  tx.publish('standup:blocker-cleared', about(blocker));
}

function about({ id, projectId, text }: StoredBlocker) {
  return { projectId: projectId ?? undefined, blockerId: id, text };
}
