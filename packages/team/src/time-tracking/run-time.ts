import { defineReaction, type Given, prepared } from '@tutti/core';
import { firstOpenDay, isLocked } from '../shared/lock.ts';
import type { Db, Tx } from './context.ts';
import { splitByDay } from './durations.ts';
import { addEntry, changeEntry, type Entry, toEntry } from './entries.ts';

const ownTime = prepared((db: Db, given: Given<{ runId: string; taskId: string; source: 'typed' | 'run' }>) =>
  db
    .selectFrom('time_entries')
    .selectAll()
    .where('runId', '=', given('runId'))
    .where('source', '=', given('source'))
    .where('taskId', '=', given('taskId'))
    .where((eb) => eb.and({ workedBy: 'agent', deleted: 0 }))
    .compile(),
);

export const logWorkingTime = defineReaction({
  on: ['agent:task-released'],
  effect: "Logs the run's working time as its agent's, unless that has logged its own",
  async run({ payload }, tx: Tx) {
    const { runId, userId, projectId, taskId, agent, startedAt, workedSeconds } = payload;
    const logged = await ownTime.first(tx.db, { runId, taskId, source: 'typed' });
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
  for (const row of await ownTime.all(tx.db, { runId, taskId, source: 'run' })) {
    if (isLocked(await tx.projects.get(row.projectId), row.date)) continue;
    await changeEntry(tx, toEntry(row), { ...toEntry(row), deleted: true });
  }
}
