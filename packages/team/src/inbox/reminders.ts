import { addDays, dayOf, defineAskingReaction, defineJob, defineTool } from '@tutti/core';
import type { Envelope, Person, taskChanges } from '@tutti/events';
import { z } from 'zod';
import { workView } from '../scrum-board/view.ts';
import type { Context, Tx, Working } from './context.ts';
import { deliver, entryOf } from './delivery.ts';
import { due, isOpen } from './kinds/board.ts';
import { morningOf } from './morning.ts';
import { isSame, personReader, readerOf, rightsOfReader } from './readers.ts';
import { maySee } from './sight.ts';

// A person has a job for each day on which a task of theirs is due. It looks at the board when it runs.

const Reminder = z.strictObject({ userId: z.string(), day: z.string() });
const unlisted = { effect: 'changes', routine: true, output: z.object({}) } as const;

const tellOfDueTasks = defineTool({
  ...unlisted,
  name: 'tell-of-due-tasks',
  description: 'Tell a person of their tasks that are due on a day, each once.',
  input: Reminder,
  async run({ userId, day }, ctx: Context) {
    const query = ctx.read(workView)?.dueBetween(day, day).where('assignee', '=', userId);
    const tasks = query
      ? await ctx.readLong(query.select(['id', 'projectId']).orderBy('number', 'desc'))
      : [];
    return ctx.write(async (tx) => {
      const reader = personReader(userId);
      const rights = await rightsOfReader(tx.people, reader);
      const entries = tx.db.selectFrom('inbox_entries').select('about');
      const topic = `${day} ${userId}`;
      const told = await entries.where((eb) => eb.and({ kind: due.name, topic })).execute();
      const known = new Set(told.map(({ about }) => about));
      const archived = (await tx.projects.list()).filter((each) => each.archived).map(({ id }) => id);

      const [first, ...rest] = tasks.flatMap(({ id, projectId }) => {
        const needs = { projectId, server: workView.server, role: 'viewer', personal: 0 } as const;
        const news = { about: { type: 'task', id }, says: `Due on ${day}`, topic } as const;
        const isNews = !known.has(id) && !archived.includes(projectId) && rights && maySee(rights, needs);
        return isNews ? entryOf(tx, due.name, news, null, needs) : [];
      });
      if (first) await deliver(tx, reader, [first, ...rest]);
      return {};
    });
  },
});

export const remind = defineJob({
  name: 'remind',
  input: Reminder,
  run: (reminder, ctx: Working) => ctx.call(tellOfDueTasks, reminder),
});

function plan(tx: Tx, { id: userId, timeZone }: Person, day: string): Promise<void> {
  return tx.enqueue(remind, { userId, day }, { at: morningOf(day, timeZone), key: `${day} ${userId}` });
}

async function planAhead(tx: Tx, person: Person, day: string): Promise<void> {
  if (morningOf(day, person.timeZone) > tx.now) await plan(tx, person, day);
}

/** Once that morning is past, only a date that someone else has moved to today is news. */
export async function planForTask(tx: Tx, { payload, actor }: Envelope<(typeof taskChanges)[number]>) {
  const { before, after } = payload;
  if (!isOpen(after) || !after.assignee || !after.dueDate) return;
  const wasTheirs = isOpen(before) && before.assignee === after.assignee;
  if (wasTheirs && before.dueDate === after.dueDate) return;

  const person = await tx.people.get(after.assignee);
  const isByOthers = !isSame(readerOf(actor), personReader(person.id));
  const isSudden = wasTheirs && isByOthers && after.dueDate === dayOf(tx.now, person.timeZone);
  await (isSudden ? plan : planAhead)(tx, person, after.dueDate);
}

export const followTimeZone = defineAskingReaction({
  on: ['workspace:person-updated'],
  when: ({ payload: { before, after } }) => before?.timeZone !== after?.timeZone,
  effect: "Moves the person's reminders to their new morning",
  async ask({ at, payload }, { read }) {
    const query = read(workView)?.dueBetween(addDays(at.slice(0, 10), -1), '9999');
    return query?.where('assignee', '=', payload.userId).select('dueDate').distinct().execute();
  },
  async run({ payload }, tx: Tx, days = []) {
    const person = await tx.people.get(payload.userId);
    for (const { dueDate } of days) if (dueDate) await planAhead(tx, person, dueDate);
  },
});

/** No event that the inbox hears tells of a task that was imported, or is older than it. */
export const planReminders = defineTool({
  ...unlisted,
  name: 'plan-reminders',
  description: 'Plan the reminders of the coming days.',
  input: z.strictObject({}),
  async run(_, ctx: Context) {
    const today = dayOf(ctx.now, 'UTC');
    const query = ctx.read(workView)?.dueBetween(addDays(today, -1), addDays(today, 2));
    const days = (await query?.select(['assignee', 'dueDate']).distinct().execute()) ?? [];
    return ctx.write(async (tx) => {
      const people = await tx.people.list();
      for (const { assignee, dueDate } of days) {
        const person = people.find(({ id }) => id === assignee);
        if (person && dueDate) await planAhead(tx, person, dueDate);
      }
      return {};
    });
  },
});
