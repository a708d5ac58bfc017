import { Day, dayOf, defineTool, hasRole, ProjectName, ToolError, text, UserId } from '@tutti/core';
import { z } from 'zod';
import { mondayOf } from '../../shared/period.ts';
import type { Context } from '../context.ts';
import { checkMayEdit } from '../ownership.ts';
import { missingWeeks } from './missing.ts';
import { approvalOf, requireApproval } from './setting.ts';
import { leastFarAlong, revisionOfAll, ShownWeek, seenBy, showWeek } from './showing.ts';
import { changePart, checkMayApprove, emptyPart, isInPlay, partsOf, statusOf } from './weeks.ts';

const AnyDay = Day.describe('Any day of the week.');
const Note = text(2_000).default('');
const Since = z.string().nullable().describe('The first week that needs approval; null while that is off.');
const STANDINGS = {
  open: 'is not submitted',
  submitted: 'is submitted',
  approved: 'is approved already',
  returned: 'has been sent back',
};
const MOST_LISTED = 100;

async function weekOf(
  ctx: Context,
  { userId, date }: { userId?: string | undefined; date?: string | undefined },
) {
  const { id, timeZone } = await ctx.people.get(userId);
  return { userId: id, week: mondayOf(date ?? dayOf(ctx.now, timeZone)) };
}

export const submitTimesheet = defineTool({
  name: 'submit-timesheet',
  audience: 'dashboard',
  description:
    "Submit a week for approval, by default your current one. Each project's admins get its part in their inbox. It can be edited until it is approved.",
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({ date: AnyDay.optional(), userId: UserId.optional(), note: Note }),
  output: ShownWeek,
  async run(input, ctx: Context) {
    const week = await weekOf(ctx, input);
    checkMayEdit(ctx.caller, week.userId);
    return ctx.write(async (tx) => {
      if (!(await approvalOf(tx.db)).since)
        throw new ToolError('conflict', 'Approval of timesheets is off, so there is nothing to submit.', {
          advice: 'An admin can turn it on with set-timesheet-approval.',
        });
      const all = await partsOf(tx.db, week);
      const parts = all.some(isInPlay)
        ? seenBy(tx, all).filter(isInPlay)
        : [all.find(({ projectId }) => projectId === '') ?? emptyPart(week)];
      const due = parts.filter(({ state }) => state.status === 'open' || state.status === 'returned');
      if (due.length === 0)
        throw new ToolError(
          'conflict',
          `date: the week of ${week.week} ${parts.length > 0 ? 'is submitted already' : 'has no time in your projects'}.`,
        );
      for (const part of due)
        await changePart(tx, part, {
          status: 'submitted',
          note: input.note,
          decidedBy: null,
          revision: part.revision,
        });
      return showWeek(tx, ctx.caller, week);
    });
  },
});

export const reviewTimesheet = defineTool({
  name: 'review-timesheet',
  audience: 'dashboard',
  description:
    'Approve a submitted week, which locks it, or send it back with a note. Sending an approved week back reopens it. It decides the parts in your projects.',
  effect: 'changes',
  role: 'admin',
  perProject: true,
  peopleOnly: true,
  input: z.strictObject({
    userId: UserId,
    date: AnyDay,
    decision: z.enum(['approve', 'return']),
    note: Note.describe('What to put right. Needed to send it back.'),
    projectName: ProjectName.optional().describe("To decide only this project's part."),
    expectedRevision: text(64)
      .optional()
      .describe('The revision that you last saw. Approving is refused if the time has changed since.'),
  }),
  output: ShownWeek,
  async run({ decision, note, projectName, expectedRevision, ...input }, ctx: Context) {
    const approves = decision === 'approve';
    if (!approves && !note) throw new ToolError('invalid_argument', 'note: say what is to be put right.');
    const week = await weekOf(ctx, input);
    const only = projectName && (await ctx.projects.find(projectName));

    return ctx.write(async (tx) => {
      const all = await partsOf(tx.db, week);
      const mine = seenBy(tx, all).filter(({ projectId }) => !only || projectId === only.id);
      const withStatus = (...wanted: string[]) => mine.filter((part) => wanted.includes(statusOf(part, all)));
      const due = approves ? withStatus('submitted') : withStatus('submitted', 'approved');
      if (due.length === 0) {
        const standing = STANDINGS[leastFarAlong(mine.filter(isInPlay).map((part) => statusOf(part, all)))];
        throw new ToolError('conflict', `date: ${week.userId}'s week of ${week.week} ${standing}.`);
      }
      if (approves) await checkMayApprove(tx, week.userId);
      if (approves && expectedRevision && expectedRevision !== revisionOfAll(seenBy(tx, all)))
        throw new ToolError('conflict', 'This week has been edited since you looked. Look at it again.');

      // Time that joined the week after its submission goes on waiting, for its own admins.
      for (const part of all.filter(
        (each) => !due.includes(each) && statusOf(each, all) !== each.state.status,
      ))
        await changePart(tx, part, { ...part.state, status: 'submitted' });
      const status = approves ? 'approved' : 'returned';
      for (const part of due)
        await changePart(tx, part, { status, note, decidedBy: tx.actor.id, revision: part.revision });
      return showWeek(tx, ctx.caller, week);
    });
  },
});

export const getTimesheetStatus = defineTool({
  name: 'get-timesheet-status',
  description: "Get where a person's week stands in its approval, by project.",
  effect: 'reads',
  audience: 'dashboard',
  input: z.strictObject({ date: AnyDay.optional(), userId: UserId.optional() }),
  output: ShownWeek,
  run: async (input, ctx: Context) => showWeek(ctx, ctx.caller, await weekOf(ctx, input)),
});

const Listed = z.object({ userId: z.string(), week: z.string() });

export const listTimesheets = defineTool({
  name: 'list-timesheets',
  description:
    "List the weeks that wait for approval, were sent back or are missing, oldest first. An admin gets everyone's, and anyone else their own.",
  effect: 'reads',
  audience: 'dashboard',
  input: z.strictObject({ userId: UserId.optional() }),
  output: z.object({
    since: Since,
    submitted: z.array(Listed),
    returned: z.array(Listed),
    missing: z.array(Listed.extend({ hours: z.number() })),
    more: z.int().describe(`How many are left out, as each list ends at ${MOST_LISTED}.`),
  }),
  async run(input, ctx: Context) {
    const isForAll = hasRole(ctx.caller, 'admin') && !input.userId;
    const people = isForAll ? await ctx.people.list() : [await ctx.people.get(input.userId)];
    const projectIds = (await ctx.projects.list()).map(({ id }) => id);
    const weeksThatAre = (status: 'submitted' | 'returned') =>
      ctx.db
        .selectFrom('time_weeks')
        .select(['userId', 'week'])
        .distinct()
        .where('status', '=', status)
        .where('userId', 'in', ['', ...people.map(({ id }) => id)])
        .where('projectId', 'in', ['', ...projectIds])
        .orderBy('week')
        .orderBy('userId')
        .execute();
    const [submitted, returned] = [await weeksThatAre('submitted'), await weeksThatAre('returned')];
    const missing = await missingWeeks(ctx, people);
    return {
      since: (await approvalOf(ctx.db)).since,
      submitted: submitted.slice(0, MOST_LISTED),
      returned: returned.slice(0, MOST_LISTED),
      missing: missing.slice(0, MOST_LISTED),
      more: [submitted, returned, missing].reduce(
        (sum, { length }) => sum + Math.max(0, length - MOST_LISTED),
        0,
      ),
    };
  },
});

export const setTimesheetApproval = defineTool({
  name: 'set-timesheet-approval',
  description:
    'Turn approval of timesheets on or off. While it is on, statements leave unapproved time out. Earlier weeks need none, and approved weeks stay locked.',
  effect: 'changes',
  role: 'admin',
  peopleOnly: true,
  audience: 'dashboard',
  input: z.strictObject({
    enabled: z.boolean(),
    from: Day.optional().describe(
      'A day of the first week that needs approval. By default the current week.',
    ),
  }),
  output: z.object({ since: Since }),
  async run({ enabled, from }, ctx: Context) {
    const { week } = await weekOf(ctx, { date: from });
    return ctx.write(async (tx) => {
      const first = from ? week : ((await approvalOf(tx.db)).since ?? week);
      const since = enabled ? first : null;
      await requireApproval(tx, since);
      return { since };
    });
  },
});
