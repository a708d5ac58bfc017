import { setImmediate as nextTurn } from 'node:timers/promises';
import { Day, mayCall, ProjectName, readProjects, UserId } from '@tutti/core';
import type { Person } from '@tutti/events';
import { type Cells, type Exported, type FileType, referenceTo, type Sheet } from '@tutti/transfer/model';
import { writeSheet } from '@tutti/transfer/write';
import { z } from 'zod';
import { callExporter, type Transfer, tagOf, transferOf } from './call.ts';

export const ExportFilter = z.strictObject({
  projectName: ProjectName.optional(),
  userId: UserId.optional(),
  startDate: Day.optional(),
  endDate: Day.optional(),
});
type ExportFilter = z.infer<typeof ExportFilter>;

const text = (...titles: string[]) => titles.map((title) => ({ title, type: 'text' as const }));
const day = (title: string) => ({ title, type: 'day' as const });
const number = (title: string, decimals?: number) => ({
  title,
  type: 'number' as const,
  ...(decimals !== undefined && { decimals }),
});
/** Four decimals are enough to get the seconds back. */
const hoursOf = (seconds: number) => Math.round(seconds / 0.36) / 10_000;

/** Gives the time of day at an instant. Making a format costs far more than using one. */
function clocks() {
  const formats = new Map<string | undefined, Intl.DateTimeFormat>();
  return (instant: string, timeZone: string | undefined) => {
    const format =
      formats.get(timeZone) ?? new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium', timeZone });
    formats.set(timeZone, format);
    return format.format(new Date(instant));
  };
}

/** Few enough that others' calls hardly wait for a page to be written. */
const PAGE_ROWS = 500;

const REFERENCE = text('Tutti reference');

const SHEETS: Record<Exported, (transfer: Transfer, filter: ExportFilter) => Promise<Sheet>> = {
  async timesheet(transfer, filter) {
    const { suite, caller } = transfer;
    const people = await peopleFor(transfer);
    const clockAt = clocks();
    const projects = new Map(
      (await readProjects(suite.store.db, caller)).map((project) => [project.id, project]),
    );
    const query = { ...filter, oldestFirst: true, limit: PAGE_ROWS };
    const first = await callExporter(transfer, 'timesheet', query);
    const cellsOf = (entry: (typeof first.entries)[number]): Cells => {
      const [project, person] = [projects.get(entry.projectId), people.get(entry.userId)];
      return [
        entry.date,
        entry.startedAt && clockAt(entry.startedAt, person?.timeZone ?? project?.timeZone),
        project?.name ?? null,
        project?.client ?? null,
        person?.name ?? entry.userId,
        person?.email ?? null,
        entry.taskId,
        entry.taskTitle,
        entry.activity,
        entry.description,
        hoursOf(entry.seconds),
        entry.billable ? 'Yes' : 'No',
        entry.workedBy,
        referenceTo(entry.id, tagOf(suite)),
      ];
    };
    const pages = pagesFrom(
      first,
      ({ entries }) => inPages(entries, cellsOf),
      (cursor) => callExporter(quietly(transfer), 'timesheet', { ...query, cursor }),
    );
    const columns = [
      day('Date'),
      ...text(
        'Start time',
        'Project',
        'Client',
        'Person',
        'Email',
        'Task',
        'Task title',
        'Activity',
        'Description',
      ),
      number('Hours'),
      ...text('Billable', 'Worked by'),
      ...REFERENCE,
    ];
    return { name: 'Timesheet', columns, pages };
  },

  async costs(transfer, filter) {
    const first = await callExporter(transfer, 'costs', filter);
    const people = await peopleFor(transfer);
    const cellsOf = (line: (typeof first.lines)[number]): Cells => [
      line.date,
      line.project,
      line.type,
      line.category,
      line.description,
      line.userId && (people.get(line.userId)?.name ?? line.userId),
      line.seconds && hoursOf(line.seconds),
      line.amount,
      line.currency,
      line.costId && referenceTo(line.costId, tagOf(transfer.suite)),
    ];
    const pages = pagesFrom(
      first,
      ({ lines }) => inPages(lines, cellsOf),
      (cursor) => callExporter(quietly(transfer), 'costs', { ...filter, cursor }),
    );
    const columns = [
      day('Date'),
      ...text('Project', 'Type', 'Category', 'Description', 'Person'),
      number('Hours'),
      number('Amount', first.decimals),
      ...text('Currency'),
      ...REFERENCE,
    ];
    return { name: 'Costs', columns, pages };
  },

  async backlog(transfer, filter) {
    const first = await callExporter(transfer, 'backlog', filter);
    const { project, sprints, epics } = first;
    const people = await peopleFor(transfer);
    const reference = (id: string) => referenceTo(id, tagOf(transfer.suite));
    const sprintsById = new Map(sprints.map((sprint) => [sprint.id, sprint]));
    const epicTitles = new Map(epics.map(({ id, title }) => [id, title]));
    const cellsOf = (item: (typeof first)['stories' | 'tasks'][number]): Cells => {
      const [story, task] = 'storyPoints' in item ? [item, undefined] : [undefined, item];
      const sprint = sprintsById.get(item.sprintId ?? '');
      const assignee = people.get(task?.assignee ?? '');
      return [
        item.key ?? item.id,
        story ? 'Story' : 'Task',
        item.title,
        item.status,
        item.priority,
        story?.storyPoints,
        assignee?.name ?? task?.assignee,
        assignee?.email,
        task?.labels.join('\n'),
        task?.estimateMinutes,
        task?.dueDate,
        sprint?.name,
        sprint?.status,
        sprint?.startDate,
        sprint?.endDate,
        item.description,
        story?.acceptanceCriteria.join('\n'),
        task?.links.join('\n'),
        project,
        task?.storyId && reference(task.storyId),
        task?.blockedBy.map(reference).join(', '),
        reference(item.id),
        epicTitles.get(item.epicId ?? ''),
      ].map((cell) => cell ?? null);
    };
    const pages = pagesFrom(
      first,
      ({ stories, tasks }) => inPages([...stories, ...tasks], cellsOf),
      (cursor) => callExporter(quietly(transfer), 'backlog', { ...filter, cursor }),
    );
    const columns = [
      ...text('Key', 'Type', 'Title', 'Status', 'Priority'),
      number('Story points'),
      ...text('Assignee', 'Email', 'Labels'),
      number('Estimate (minutes)'),
      day('Due date'),
      ...text('Sprint', 'Sprint status'),
      day('Sprint start'),
      day('Sprint end'),
      ...text('Description', 'Acceptance criteria', 'Links', 'Project', 'Parent', 'Blocked by'),
      ...REFERENCE,
      ...text('Epic'),
    ];
    return { name: 'Backlog', columns, pages };
  },
};

/** One span tells of an export, however many calls it takes. */
const quietly = (transfer: Transfer) => ({ ...transfer, background: true });

/** The first answer is read beforehand, so that a refusal comes before the file begins. */
async function* pagesFrom<Answer extends { nextCursor: string | null }>(
  first: Answer,
  pagesOf: (answer: Answer) => Iterable<Cells[]>,
  next: (cursor: string) => Promise<Answer>,
): AsyncGenerator<Cells[]> {
  for (let answer = first; ; answer = await next(answer.nextCursor)) {
    yield* pagesOf(answer);
    if (answer.nextCursor === null) return;
  }
}

function* inPages<Item>(items: readonly Item[], cellsOf: (item: Item) => Cells): Generator<Cells[]> {
  for (let start = 0; start < items.length; start += PAGE_ROWS)
    yield items.slice(start, start + PAGE_ROWS).map(cellsOf);
}

/** An export of what the caller may see. It is refused here or not at all, and then made as `parts` are taken. */
export async function openExport(
  transfer: Transfer,
  { what, type }: { what: Exported; type: FileType },
  filter: ExportFilter,
): Promise<{ parts: AsyncIterable<Uint8Array>; rowsSoFar: () => number }> {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined);
  const sheet = await SHEETS[what](transfer, Object.fromEntries(given));
  let rows = 0;
  async function* pages() {
    for await (const page of sheet.pages) {
      rows += page.length;
      yield page;
      await nextTurn();
    }
  }
  return { parts: writeSheet({ ...sheet, pages: pages() }, type), rowsSoFar: () => rows };
}

/** Asked through the dispatcher, which shows each caller only what they may know of others. */
async function peopleFor(transfer: Transfer) {
  const people = new Map<string, Pick<Person, 'name' | 'email' | 'timeZone'>>();
  const { server, tool } = transferOf(transfer.suite, 'exporters', 'people');
  if (!transfer.suite.registry.isRunning(server) || !mayCall(transfer.caller, server, tool)) return people;
  for (let cursor: string | undefined | null; cursor !== null; ) {
    const args = { includeArchived: true, limit: 1_000, cursor };
    const page = await callExporter(quietly(transfer), 'people', args);
    for (const person of page.people) people.set(person.id, person);
    cursor = page.nextCursor;
  }
  return people;
}
