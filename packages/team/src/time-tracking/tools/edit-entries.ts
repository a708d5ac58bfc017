import {
  type Caller,
  checkVersion,
  Day,
  defineTool,
  ExpectedVersion,
  ProjectName,
  ToolError,
  UserId,
  withChanges,
} from '@tutti/core';
import { WorkedBy } from '@tutti/events';
import { z } from 'zod';
import type { Context, Tx } from '../context.ts';
import { dayAround, needsDuration, proposedSeconds } from '../drafts.ts';
import { hoursOf } from '../durations.ts';
import { changeEntry, getEntry, present } from '../entries.ts';
import { checkAgentMayOpen, checkMayEdit } from '../ownership.ts';
import {
  Activity,
  checkLength,
  Description,
  Duration,
  Entry,
  EntryId,
  NewDuration,
  TaskId,
} from '../schemas.ts';
import { checkSubject, knownTask, lookUpTask } from '../tasks.ts';

const which = { entryId: EntryId, expectedVersion: ExpectedVersion };

export const updateTimeEntry = defineTool({
  name: 'update-time-entry',
  description:
    'Edit a time entry; what you leave out stays as it is. Its cost follows, also into another project. A draft gets its duration from confirm-time-entry.',
  effect: 'changes',
  input: z.strictObject({
    ...which,
    durationMinutes: NewDuration.optional(),
    date: Day.optional(),
    taskId: TaskId.nullable().optional().describe('Another task or outside ticket; null for none.'),
    activity: Activity.nullable().optional(),
    description: Description.optional(),
    billable: z
      .boolean()
      .optional()
      .describe('Left out, a move to a project that bills otherwise changes it.'),
    workedBy: WorkedBy.optional(),
    userId: UserId.optional(),
    projectName: ProjectName.optional().describe('The project to move it to.'),
  }),
  output: Entry,
  async run({ entryId, expectedVersion, durationMinutes: seconds, projectName, ...changes }, ctx: Context) {
    const task = changes.taskId ? await lookUpTask(ctx, changes.taskId) : undefined;

    return ctx.write(async (tx) => {
      const entry = await openEntry(tx, ctx.caller, { entryId, expectedVersion });
      if (entry.status === 'draft' && (seconds !== undefined || changes.date !== undefined)) {
        throw new ToolError('conflict', `${entry.id} is a draft.`, {
          advice: 'Confirm it first: confirm-time-entry takes durationMinutes.',
        });
      }
      checkLength(seconds ?? 0, entry.seconds);
      const userId = changes.userId ? (await tx.people.resolve(changes.userId)).id : entry.userId;
      checkMayEdit(ctx.caller, userId);
      const edited = withChanges(entry, { ...changes, seconds, userId, taskId: task?.id ?? changes.taskId });
      checkSubject(edited);

      // Time stays where it was spent when its task moves to another project.
      const stays =
        edited.taskId === entry.taskId &&
        (await tx.projects.resolve(projectName ?? entry.projectId)).id === entry.projectId;
      const boardTask =
        stays || !edited.taskId ? undefined : (task ?? (await knownTask(tx.db, edited.taskId)));
      const project = await tx.projects.resolve(projectName ?? boardTask?.projectId ?? entry.projectId);
      if (boardTask?.projectId && boardTask.projectId !== project.id) {
        throw new ToolError('invalid_argument', `projectName: ${boardTask.id} is not in ${project.name}.`, {
          advice: 'Give a taskId that is, or null and an activity.',
        });
      }
      // Between projects that bill alike, what was chosen for this entry stands.
      const { billable: wasBilled } = await tx.projects.get(entry.projectId);
      const billable = changes.billable ?? (project.billable === wasBilled ? entry : project).billable;
      return present(await changeEntry(tx, entry, { ...edited, billable, projectId: project.id }));
    });
  },
});

export const confirmTimeEntry = defineTool({
  name: 'confirm-time-entry',
  description:
    'Turn a draft into logged time. It logs the length of the draft less the time already logged on that task and day, unless you give durationMinutes, as you must over 12 hours. A draft with nothing left to log is dismissed.',
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({ ...which, durationMinutes: Duration.optional() }),
  output: Entry.extend({ deleted: z.boolean().describe('True if nothing was left to log.') }),
  async run(input, ctx: Context) {
    return ctx.write(async (tx) => {
      const draft = await openEntry(tx, ctx.caller, input);
      if (draft.status !== 'draft') {
        throw new ToolError('conflict', `${draft.id} is already logged.`, {
          advice: 'Change it with update-time-entry.',
        });
      }
      const seconds = input.durationMinutes ?? proposedSeconds(draft, await dayAround(tx.db, draft));
      if (input.durationMinutes === undefined && needsDuration(draft, seconds)) {
        throw new ToolError(
          'invalid_argument',
          `durationMinutes: ${draft.id} would log ${hoursOf(seconds)} hours, which is over 12. Say how long the work took.`,
        );
      }
      if (seconds > 0)
        return present(await changeEntry(tx, draft, { ...draft, seconds, status: 'confirmed' }));
      return present({
        ...(await changeEntry(tx, draft, { ...draft, covered: true, deleted: true })),
        seconds,
      });
    });
  },
});

export const deleteTimeEntry = defineTool({
  name: 'delete-time-entry',
  description: 'Delete a time entry with its cost, or dismiss a draft. restore-time-entry brings it back.',
  effect: 'deletes',
  input: z.strictObject(which),
  output: Entry,
  async run(input, ctx: Context) {
    return ctx.write(async (tx) => {
      const entry = await openEntry(tx, ctx.caller, input);
      return present(await changeEntry(tx, entry, { ...entry, deleted: true }));
    });
  },
});

export const restoreTimeEntry = defineTool({
  name: 'restore-time-entry',
  description: 'Bring back a deleted time entry or a dismissed draft.',
  effect: 'changes',
  input: z.strictObject(which),
  output: Entry,
  async run(input, ctx: Context) {
    return ctx.write(async (tx) => {
      const entry = await openEntry(tx, ctx.caller, input, { deleted: true });
      return present(await changeEntry(tx, entry, { ...entry, covered: false, deleted: false }));
    });
  },
});

/** An entry that the caller may change now. */
async function openEntry(
  tx: Tx,
  caller: Caller,
  { entryId, expectedVersion }: { entryId: string; expectedVersion?: number | undefined },
  { deleted } = { deleted: false },
) {
  const entry = await getEntry(tx, entryId);
  checkMayEdit(caller, entry.userId);
  checkAgentMayOpen(caller.actor, entry);
  if (entry.deleted && !deleted) {
    throw new ToolError('not_found', `entryId: ${entry.id} is deleted.`, {
      advice: 'restore-time-entry brings it back.',
    });
  }
  if (deleted && !entry.deleted) throw new ToolError('conflict', `entryId: ${entry.id} is not deleted.`);
  checkVersion(entry, expectedVersion);
  await tx.projects.resolve(entry.projectId);
  return entry;
}
