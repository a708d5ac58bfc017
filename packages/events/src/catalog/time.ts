import { z } from 'zod';
import { change, defineEvent } from '../define-event.ts';

export const WorkedBy = z.enum(['person', 'agent']);
export type WorkedBy = z.infer<typeof WorkedBy>;

/** Whose time it is, and what it is spent on. */
const work = {
  projectId: z.string(),
  userId: z.string(),
  taskId: z.string().nullable(),
  activity: z.string().nullable(),
  description: z.string(),
  billable: z.boolean(),
};

export const TimeEntryState = z.object({
  ...work,
  date: z.string(),
  seconds: z.int(),
  workedBy: WorkedBy,
  status: z.enum(['draft', 'confirmed']),
  source: z
    .enum(['typed', 'timer', 'automatic', 'import', 'agent', 'run'])
    .describe("`agent` is a person's time that their agent proposed, and `run` a run's own working time."),
  runId: z.string().nullable().default(null).describe("The agent's run that it comes from."),
  startedAt: z.string().nullable().describe('When its timer started. Edits leave this as it was measured.'),
  endedAt: z.string().nullable(),
});
export type TimeEntryState = z.infer<typeof TimeEntryState>;

/** Time from a file, on its way to becoming an entry. */
export const ImportedTime = TimeEntryState.omit({
  projectId: true,
  status: true,
  source: true,
  runId: true,
  endedAt: true,
}).extend({
  identity: z.string().describe('The same in every file that holds this time.'),
});
export type ImportedTime = z.infer<typeof ImportedTime>;

export const TimerState = z.object({
  ...work,
  automatic: z.boolean().describe('True for the timer that runs while a task is in progress.'),
  startedAt: z.string(),
});
export type TimerState = z.infer<typeof TimerState>;

const subject = { projectId: z.string(), taskId: z.string().optional(), userId: z.string() };
const timer = { ...subject, timerId: z.string(), automatic: z.boolean(), ...change(TimerState) };
const entry = {
  ...subject,
  entryId: z.string(),
  minutes: z.number(),
  seconds: z.int(),
  date: z.string(),
  ...change(TimeEntryState),
};

/** Where a person's week stands in one project. */
export const TimesheetState = z.object({
  status: z.enum(['open', 'submitted', 'approved', 'returned']),
  note: z.string().describe('Of whoever submitted or reviewed it.'),
  decidedBy: z.string().nullable(),
  revision: z.string().describe('Tells whether its entries have changed since.'),
});
export type TimesheetState = z.infer<typeof TimesheetState>;

export const WorkingWeek = z.object({
  from: z.string().nullable().describe('Its first day; null for all time.'),
  weeklyHours: z.number(),
  workDays: z.array(z.int()).describe('Monday is 1. The hours are spread evenly over these.'),
});
export type WorkingWeek = z.infer<typeof WorkingWeek>;

const timesheet = {
  projectId: z.string().optional().describe('Left out for a week with no time.'),
  userId: z.string(),
  name: z.string(),
  week: z.string().describe('Its Monday.'),
  ...change(TimesheetState),
};
const withPrivateNote = { personal: true, adminFields: ['before', 'after'] } as const;

export const timeEvents = {
  'time:entry-logged': defineEvent('Time was logged, or a draft confirmed.', entry),
  'time:entry-updated': defineEvent('A time entry was edited.', entry),
  'time:entry-deleted': defineEvent('A time entry was deleted.', entry),
  'time:entry-restored': defineEvent('A deleted time entry was restored.', entry),
  'time:entries-imported': defineEvent(
    'Time entries came from a file. Their ids run from the first to the last.',
    {
      projectId: z.string(),
      source: z.string().describe("The file's format, such as toggl."),
      count: z.int(),
      seconds: z.int(),
      firstEntryId: z.string(),
      lastEntryId: z.string(),
    },
  ),
  'time:import-taken-back': defineEvent('The time entries that came from a file are being removed.', {
    projectId: z.string(),
    count: z.int(),
  }),
  'time:entries-removed': defineEvent(
    'Imported time entries are gone for good, since their import was taken back.',
    {
      projectId: z.string(),
      entryIds: z.array(z.string()),
    },
  ),

  'time:draft-created': defineEvent(
    'A timer or an agent left a draft, which counts for nothing until confirmed.',
    entry,
  ),
  'time:draft-updated': defineEvent('A draft was edited.', entry),
  'time:draft-deleted': defineEvent('A draft was dismissed.', entry),
  'time:draft-restored': defineEvent('A dismissed draft was restored.', entry),

  'time:timesheet-submitted': defineEvent('A week was submitted for approval.', timesheet, withPrivateNote),
  'time:timesheet-approved': defineEvent('A week was approved, and so locked.', timesheet, withPrivateNote),
  'time:timesheet-returned': defineEvent('A week was sent back with a note.', timesheet, withPrivateNote),
  'time:timesheet-withdrawn': defineEvent("A week's submission was taken back.", timesheet, withPrivateNote),
  'time:timesheets-missing': defineEvent(
    'A person was reminded of weeks that they have not submitted.',
    { userId: z.string(), weeks: z.array(z.string()) },
    { personal: true },
  ),
  'time:approval-set': defineEvent(
    'Approval of timesheets was turned on or off.',
    change(z.object({ since: z.string() })),
  ),
  'time:capacity-set': defineEvent("A person's weekly capacity was set.", {
    userId: z.string(),
    ...change(z.array(WorkingWeek)),
  }),
  'time:days-off-set': defineEvent("A person's days off were added or removed.", {
    userId: z.string(),
    dates: z.array(z.string()),
    off: z.boolean(),
  }),

  'time:timer-started': defineEvent('A timer started.', timer),
  'time:timer-stopped': defineEvent('A timer stopped.', timer),
  'time:timesheet-generated': defineEvent(
    'Someone asked for a timesheet.',
    {
      projectId: z.string().optional(),
      userId: z.string().describe('Whose timesheet, or "everyone".'),
      period: z.string(),
      totalHours: z.number(),
    },
    // The total may span projects that a reader is kept out of.
    { adminFields: ['totalHours'] },
  ),
};
