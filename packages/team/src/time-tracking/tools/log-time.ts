import { Day, dayOf, defineTool, ProjectName, UserId } from '@tutti/core';
import { WorkedBy } from '@tutti/events';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { addEntry, present, typedBy } from '../entries.ts';
import { checkMayEdit, ownKind } from '../ownership.ts';
import { dropWorkingTime } from '../run-time.ts';
import { Activity, Billable, Description, Duration, Entry, TaskId } from '../schemas.ts';
import { checkSubject, lookUpTask } from '../tasks.ts';

export const logTime = defineTool({
  name: 'log-time',
  description:
    "Log time on a task, or on an activity such as a meeting. It becomes labour cost at the rate of its day. With an agent's key it is the agent's own time, and a person's is only proposed to them as a draft. An agent with a person's key sets workedBy to agent.",
  effect: 'adds',
  input: z.strictObject({
    taskId: TaskId.optional(),
    durationMinutes: Duration,
    description: Description.default(''),
    date: Day.optional().describe("By default today, in the person's time zone."),
    userId: UserId.optional(),
    activity: Activity.optional(),
    billable: Billable.optional(),
    workedBy: WorkedBy.optional().describe(
      "By default person, or agent with an agent's key. An agent's time is totalled apart, and never priced at a person's rate.",
    ),
    projectName: ProjectName.optional(),
  }),
  output: Entry,
  async run(input, ctx: Context) {
    checkSubject(input);
    const task = input.taskId === undefined ? undefined : await lookUpTask(ctx, input.taskId);

    return ctx.write(async (tx) => {
      const person = await tx.people.resolve(input.userId);
      checkMayEdit(ctx.caller, person.id);
      const project = await tx.projects.resolve(input.projectName, task?.projectId);
      const { workedBy = ownKind(ctx.caller) } = input;
      const isProposal = workedBy === 'person' && tx.actor.agent !== undefined;
      const entry = await addEntry(tx, {
        projectId: project.id,
        userId: person.id,
        taskId: task?.id ?? null,
        activity: input.activity ?? null,
        description: input.description,
        billable: input.billable ?? project.billable,
        date: input.date ?? dayOf(tx.now, person.timeZone),
        seconds: input.durationMinutes,
        workedBy,
        ...typedBy(tx.actor),
        ...(isProposal && { status: 'draft', source: 'agent' }),
      });
      if (!isProposal) await dropWorkingTime(tx, entry);
      return present(entry);
    });
  },
});
