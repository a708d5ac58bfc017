import { isDeepStrictEqual } from 'node:util';
import {
  addDays,
  checkVersion,
  Day,
  dayOf,
  defineTool,
  ExpectedVersion,
  Lines,
  NextCursor,
  ProjectName,
  pageOf,
  paging,
  readCursor,
  startOfDay,
  ToolError,
  UserId,
} from '@tutti/core';
import { z } from 'zod';
import { saysNothing } from '../blocker-lines.ts';
import { blockersIn, reportBlockers } from '../blockers.ts';
import type { Context } from '../context.ts';
import { draftFrom, startOfYesterday } from '../draft.ts';
import { itemsOf, reportsIn, Standup } from '../reports.ts';
import { readyAmong, type Task, tasksIn, workerOf } from '../tasks.ts';

const Items = Lines.describe('A list, or one text with an item on each line.');

export const draftStandup = defineTool({
  name: 'draft-standup',
  description:
    "Draft a person's standup from the board: what they finished since their last one, what they are on, and what may block them. Edit it, then give it with log-standup.",
  effect: 'reads',
  input: z.strictObject({
    userId: UserId.optional().describe('By default you.'),
    projectName: ProjectName.optional(),
  }),
  output: Standup.pick({ userId: true, date: true, yesterday: true, today: true, blockers: true }).extend({
    logged: Standup.nullable().describe("Today's standup, if it has been given already."),
  }),
  async run({ userId, projectName }, ctx: Context) {
    const person = await ctx.people.get(userId);
    const projectIds = (await ctx.projects.scope(projectName)).map(({ id }) => id);
    const date = dayOf(ctx.now, person.timeZone);
    const own = reportsIn(ctx.db, projectIds).where('userId', '=', person.id).limit(1);
    const previous = await own.where('date', '<', date).executeTakeFirst();
    const since = previous?.at ?? startOfYesterday(date, person.timeZone);

    const toDo = await tasksIn(ctx.db, projectIds, ['todo']).where('assignee', '=', person.id).execute();
    const tasks: Task[] = [
      ...(await tasksIn(ctx.db, projectIds, ['done']).where('movedAt', '>=', since).execute()),
      ...(await tasksIn(ctx.db, projectIds, ['in_progress', 'in_review']).execute()),
      ...(await readyAmong(ctx.db, toDo)),
    ];
    const blockers = await blockersIn(ctx, projectIds);
    const draft = draftFrom({
      tasks: tasks.filter((task) => workerOf(task) === person.id && (task.status === 'todo' || !task.agent)),
      blockers: blockers.filter((blocker) => blocker.kind === 'build' || blocker.userId === person.id),
      since,
      todayBegan: startOfDay(date, person.timeZone).toISOString(),
    });
    return {
      userId: person.id,
      date,
      ...draft,
      logged: (await own.where('date', '=', date).executeTakeFirst()) ?? null,
    };
  },
});

export const logStandup = defineTool({
  name: 'log-standup',
  description:
    "Give today's standup; giving it again the same day replaces it. A blocker stays open until a later standup leaves it out, or resolve-blocker clears it.",
  effect: 'changes',
  peopleOnly: true,
  input: z.strictObject({
    yesterday: Items.optional(),
    today: Items.optional(),
    blockers: Items.optional(),
    userId: UserId.optional(),
    projectName: ProjectName.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: Standup,
  async run(
    { yesterday = [], today = [], blockers = [], userId, projectName, expectedVersion },
    ctx: Context,
  ) {
    const said = {
      yesterday: yesterday.join('\n'),
      today: today.join('\n'),
      blockers: blockers.filter((line) => !saysNothing(line)).join('\n'),
    };
    if (Object.values(said).every((part) => part === '')) {
      throw new ToolError('invalid_argument', 'yesterday, today: both are empty, and there is no blocker.', {
        advice: 'draft-standup gives a start.',
        reason: 'say what you did, what comes next, or what is in the way.',
      });
    }

    return ctx.write(async (tx) => {
      const person = await tx.people.actingFor(userId);
      const { id: projectId } = await tx.projects.resolve(projectName);
      const whose = { projectId, userId: person.id, date: dayOf(tx.now, person.timeZone) };
      const earlier = await reportsIn(tx.db, [projectId])
        .where((eb) => eb.and(whose))
        .executeTakeFirst();
      if (earlier) checkVersion(earlier, expectedVersion);
      const [before, after] = [earlier ? itemsOf(earlier) : null, itemsOf(said)];
      if (earlier && isDeepStrictEqual(before, after)) return earlier;

      const first = earlier ?? {
        ...(await tx.nextId('STANDUP')),
        ...whose,
        at: tx.now.toISOString(),
        version: 0,
      };
      const standup = { ...first, ...said, version: first.version + 1 };
      await tx.db
        .insertInto('standup_reports')
        .values(standup)
        .onConflict((row) => row.column('id').doUpdateSet(standup))
        .execute();
      tx.publish('standup:report-generated', {
        ...whose,
        standupId: standup.id,
        tasksDone: after.yesterday,
        tasksInProgress: after.today,
        blockers: after.blockers,
        version: standup.version,
        before,
        after,
      });
      await reportBlockers(tx, whose, after.blockers, before?.blockers ?? []);
      return standup;
    });
  },
});

export const getStandupHistory = defineTool({
  name: 'get-standup-history',
  description: "List the standups of the last days, newest first: everyone's, or one person's.",
  effect: 'reads',
  input: z.strictObject({
    days: z.int().min(1).max(3_660).default(7).describe('How many days, the last one included.'),
    endDate: Day.optional().describe('The last day. By default today.'),
    userId: UserId.optional(),
    projectName: ProjectName.optional(),
    ...paging(40),
  }),
  output: z.object({ standups: z.array(Standup), nextCursor: NextCursor }),
  async run({ days, endDate, userId, projectName, limit, cursor }, ctx: Context) {
    const projectIds = (await ctx.projects.scope(projectName)).map(({ id }) => id);
    const lastDay = endDate ?? dayOf(ctx.now, await ctx.people.timeZone());
    const below = readCursor(cursor, z.tuple([Day, z.int32()]));

    // Without an end, it includes those for whom it is tomorrow already.
    let query = reportsIn(ctx.db, projectIds).where('date', '>', addDays(lastDay, -days));
    if (endDate) query = query.where('date', '<=', endDate);
    if (userId) query = query.where('userId', '=', (await ctx.people.get(userId)).id);
    if (below) query = query.where((eb) => eb(eb.refTuple('date', 'number'), '<', eb.tuple(...below)));
    const { items, nextCursor } = pageOf(await query.limit(limit + 1).execute(), limit, (row) => [
      row.date,
      row.number,
    ]);
    return { standups: items, nextCursor };
  },
});
