import { Day, defineTool, ProjectName, UserId } from '@tutti/core';
import { WorkedBy } from '@tutti/events';
import { z } from 'zod';
import { settlementOf } from '../../shared/settled.ts';
import type { Context } from '../context.ts';
import { dayAround, isSameWork } from '../drafts.ts';
import { minutesOf } from '../durations.ts';
import { addEntry, changeEntry, typedBy } from '../entries.ts';
import { checkMayEdit, ownKind } from '../ownership.ts';
import { Activity, checkLength, NewDuration, TaskId } from '../schemas.ts';
import { checkSubject, lookUpTask } from '../tasks.ts';

export const setDayTotal = defineTool({
  name: 'set-day-total',
  description:
    "Make a person's time on one task and day add up to a total, as a cell of the week grid does. More time goes to a typed entry; less is taken from the newest entries first. To add time, use log-time.",
  effect: 'changes',
  input: z.strictObject({
    date: Day,
    durationMinutes: NewDuration.nullable().describe('The new total; null deletes all of it.'),
    taskId: TaskId.optional(),
    activity: Activity.optional(),
    userId: UserId.optional(),
    workedBy: WorkedBy.optional().describe("By default person, or agent with an agent's key."),
    projectName: ProjectName.optional(),
  }),
  output: z.object({
    previousMinutes: z.number(),
    durationMinutes: z.number(),
    deletedEntryIds: z.array(z.string()),
  }),
  async run({ date, ...input }, ctx: Context) {
    const { workedBy = ownKind(ctx.caller) } = input;
    checkSubject(input);
    const task = input.taskId === undefined ? undefined : await lookUpTask(ctx, input.taskId);

    return ctx.write(async (tx) => {
      const { id: userId } = await tx.people.resolve(input.userId);
      checkMayEdit(ctx.caller, userId);
      const { id: projectId, billable } = await tx.projects.resolve(input.projectName, task?.projectId);
      const work = { projectId, userId, taskId: task?.id ?? null, activity: input.activity ?? null };
      const newestFirst = (await dayAround(tx.db, { userId, date }))
        .filter(
          (entry) => entry.status === 'confirmed' && entry.workedBy === workedBy && isSameWork(entry, work),
        )
        .toReversed();
      const previous = newestFirst.reduce((sum, { seconds }) => sum + seconds, 0);
      // What is billed stays as it is, so it comes last, and refuses only if the rest is not enough.
      const settled = new Set<string>();
      for (const { id } of newestFirst) if (await settlementOf(tx.db, id)) settled.add(id);
      newestFirst.sort((a, b) => Number(settled.has(a.id)) - Number(settled.has(b.id)));
      const wanted = input.durationMinutes ?? 0;
      checkLength(wanted, previous);

      if (wanted > previous) {
        const seconds = wanted - previous;
        const typed = newestFirst.find(({ id, source }) => source === 'typed' && !settled.has(id));
        if (typed) await changeEntry(tx, typed, { ...typed, seconds: typed.seconds + seconds });
        else
          await addEntry(tx, {
            ...work,
            ...typedBy(tx.actor),
            date,
            seconds,
            workedBy,
            billable,
            description: '',
          });
      }

      const deletedEntryIds = [];
      let excess = previous - wanted;
      for (const entry of newestFirst) {
        if (excess <= 0) break;
        const deleted = entry.seconds <= excess;
        await changeEntry(
          tx,
          entry,
          deleted ? { ...entry, deleted } : { ...entry, seconds: entry.seconds - excess },
        );
        if (deleted) deletedEntryIds.push(entry.id);
        excess -= entry.seconds;
      }
      return { previousMinutes: minutesOf(previous), durationMinutes: minutesOf(wanted), deletedEntryIds };
    });
  },
});
