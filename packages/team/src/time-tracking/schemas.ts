import { Day, idOf, Label, ProjectName, ToolError, text, UserId } from '@tutti/core';
import { TimeEntryState, TimerState } from '@tutti/events';
import { z } from 'zod';

export const EntryId = idOf('ENTRY');

export const TaskId = idOf('TASK').describe(
  'A task on the board, such as TASK-40. Any other text, such as JIRA-7, is an outside ticket.',
);

export const Activity = Label.describe('What time without a task was spent on, such as "Meeting".');

export const Description = text(2_000).describe('What was done.');

export const Billable = z.boolean().describe("By default the project's setting.");

/** Given in minutes, and read as whole seconds. */
export const Duration = z
  .number()
  .positive('must be more than 0')
  .max(1_440, 'must be at most 1440, which is 24 hours; log each day by itself')
  .refine((minutes) => minutes <= 0 || minutes * 60 >= 0.5, 'must be at least a second')
  .transform((minutes) => Math.round(minutes * 60))
  .describe('Minutes, at most 1440. Fractions are kept to the second.');

/** For an edit. An import may have brought an entry of over 24 hours, which can keep its length or lose some. */
export const NewDuration = z
  .number()
  .positive('must be more than 0')
  .max(10_000_000)
  .refine((minutes) => minutes <= 0 || minutes * 60 >= 0.5, 'must be at least a second')
  .transform((minutes) => Math.round(minutes * 60))
  .describe('Minutes: at most 1440, or what it has now if that is more. Fractions are kept to the second.');

export function checkLength(seconds: number, before: number): void {
  if (seconds <= Math.max(86_400, before)) return;
  throw new ToolError(
    'invalid_argument',
    'durationMinutes: must be at most 1440, which is 24 hours; log each day by itself.',
  );
}

export const filterArguments = {
  startDate: Day.optional().describe('The first day to include.'),
  endDate: Day.optional().describe('The last day to include.'),
  userId: UserId.optional(),
  projectName: ProjectName.optional(),
  taskId: TaskId.optional(),
};

export const Entry = z.object({
  id: z.string(),
  ...TimeEntryState.shape,
  durationMinutes: z.number(),
  version: z.int(),
});

const TaskTitle = z.string().nullable().describe("The task's title, if it is on the board.");

export const ListedEntry = Entry.extend({
  taskTitle: TaskTitle,
  isSettled: z.boolean().optional().describe('True if it is billed or written off, and so cannot change.'),
});

export const Draft = ListedEntry.extend({
  durationMinutes: z.number().describe('What confirming would log: its length, less time already logged.'),
  measuredMinutes: z.number().describe('How long the timer ran.'),
  needsDuration: z.boolean().describe('True over 12 hours: confirming then needs durationMinutes.'),
  overlaps: z.array(z.string()).describe("The person's other drafts and timed entries that ran meanwhile."),
});

export const Timer = z.object({ id: z.string(), ...TimerState.shape });

export const ListedTimer = Timer.extend({ taskTitle: TaskTitle });

export const Totals = z.object({
  totalMinutes: z.number().describe("People's confirmed time."),
  agentMinutes: z.number().describe("Agents' own running time, which is not in totalMinutes."),
  billableMinutes: z.number().describe('The billable part of totalMinutes.'),
  entryCount: z.int(),
});
