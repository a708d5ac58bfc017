import { defineReaction, shortened } from '@tutti/core';
import { type Envelope, taskChanges } from '@tutti/events';
import { keepNewest } from '../shared/following.ts';
import { clearBlocker, openBlockers, raiseBlocker } from './blockers.ts';
import type { Tx } from './context.ts';

export const followTask = defineReaction({
  on: taskChanges,
  effect: "Drafts the person's standup",
  async run(event, { db }: Tx) {
    const { seq, at, actor, payload } = event;
    const { taskId: id, projectId, title, version, before, after } = payload;
    const state = {
      title,
      version,
      status: after?.status ?? 'deleted',
      assignee: after?.assignee ?? null,
      inSprint: Number(Boolean(after?.sprintId)),
      rank: after?.rank ?? '',
      blockedBy: JSON.stringify(after?.blockedBy ?? []),
      ...whoBegan(event),
    } as const;
    // An imported task was finished on a day of its own, or on none that is known.
    const movedAt = 'movedAt' in payload ? (payload.movedAt ?? '') : at;
    await keepNewest(db, 'standup_tasks', { id, projectId, ...state }, { movedAt, movedSeq: 0 });

    if (!before || !after || before.status === after.status) return;
    const note = 'note' in payload ? payload.note : undefined;
    await db
      .updateTable('standup_tasks')
      .set({ movedBy: actor.id, movedAt: at, movedSeq: seq, note: note ?? null })
      .where('id', '=', id)
      .where('movedSeq', '<', seq)
      .execute();
  },
});

/** Work is its agent's from the move that begins it, whoever ends it. Ticking off a person's task is no work. */
function whoBegan({ name, actor, undoes, payload }: Envelope<(typeof taskChanges)[number]>) {
  const { before, after } = payload;
  if (!after || after.status === before?.status || undoes || name === 'scrum:task-restored') return {};
  const agent = actor.agent ? (actor.key ?? actor.agent) : null;
  if (after.status === 'in_progress') return { agent };
  return before?.status === 'todo' ? { agent: after.assignee ? null : agent } : {};
}

export const raiseBuildBlocker = defineReaction({
  on: ['cicd:build-failed'],
  effect: 'Lists it as a possible blocker, until that branch passes',
  async run({ seq, payload }, tx: Tx) {
    if (payload.overruled) return;
    const { branch, isNews, blocker } = await hearOf(tx, seq, payload);
    if (!isNews) return;
    const text = shortened(`The build is failing on ${branch}, at ${payload.stage}: ${payload.error}`, 400);
    const details = { text, url: payload.url ?? null };
    if (blocker)
      await tx.db.updateTable('standup_blockers').set(details).where('id', '=', blocker.id).execute();
    else await raiseBlocker(tx, { ...details, branch, projectId: payload.projectId ?? null, userId: null });
  },
});

export const clearBuildBlocker = defineReaction({
  on: ['cicd:pipeline-completed'],
  effect: 'Clears the blocker of a branch that passes again',
  async run({ seq, payload }, tx: Tx) {
    if (payload.status !== 'success' || payload.overruled) return;
    const { isNews, blocker } = await hearOf(tx, seq, payload);
    if (isNews && blocker) await clearBlocker(tx, blocker);
  },
});

/** Notes a result for a branch, unless a later one is known, and finds that branch's open blocker. */
async function hearOf({ db }: Tx, seq: number, run: { repo?: string | undefined; branch: string }) {
  const branch = run.repo ? `${run.branch} of ${run.repo}` : run.branch;
  const noted = await db
    .insertInto('standup_branches')
    .values({ branch, seq })
    .onConflict((row) => row.column('branch').doUpdateSet({ seq }).where('standup_branches.seq', '<', seq))
    .returning('seq')
    .executeTakeFirst();
  const blocker = await openBlockers(db).where('branch', '=', branch).executeTakeFirst();
  return { branch, isNews: noted !== undefined, blocker };
}
