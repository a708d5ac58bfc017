import { defineReaction } from '@tutti/core';
import { firstOpenDay, isLocked } from '../shared/lock.ts';
import type { Db, Tx } from './context.ts';
import { splitByDay } from './durations.ts';
import { addEntry, changeEntry, type Entry, toEntry } from './entries.ts';

function ownTime(db: Db, { runId, taskId }: { runId: string; taskId: string }) {
  return db
    .selectFrom('time_entries')
    .selectAll()
    .where((eb) => eb.and({ runId, taskId, workedBy: 'agent', deleted: 0 }));
}

export const logWorkingTime = defineReaction({
  on: ['agent:task-released'],
  effect: "Logs the run's working time as its agent's, unless that has logged its own",
  async run({ payload }, tx: Tx) {
    const { runId, userId, projectId, taskId, agent, startedAt, workedSeconds } = payload;
    const logged = await ownTime(tx.db, payload).where('source', '!=', 'run').executeTakeFirst();
    if (logged || workedSeconds === 0) return;

    const project = await tx.projects.get(projectId);
    const { timeZone } = await tx.people.get(userId);
    const start = new Date(startedAt);
    const end = new Date(start.getTime() + workedSeconds * 1_000);
    for (const { date, seconds } of splitByDay(start, end, timeZone)) {
      await addEntry(tx, {
        projectId,
        userId,
        taskId,
        runId,
        activity: null,
        description: `${agent}, in ${runId}`,
        billable: project.billable,
        date: firstOpenDay(project, date),
        seconds,
        workedBy: 'agent',
        status: 'confirmed',
        source: 'run',
        startedAt: null,
        endedAt: null,
      });
    }
  },
});

/** An agent may log its own time after it has handed its task in. */
export async function dropWorkingTime(tx: Tx, { runId, taskId }: Entry): Promise<void> {
  if (!runId || !taskId) return;
  for (const row of await ownTime(tx.db, { runId, taskId }).where('source', '=', 'run').execute()) {
    if (isLocked(await tx.projects.get(row.projectId), row.date)) continue;
    await changeEntry(tx, toEntry(row), { ...toEntry(row), deleted: true });
  }
}
