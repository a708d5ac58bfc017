import { setImmediate as nextTurn } from 'node:timers/promises';
import { Day, mayCall, ProjectName, readProjects, ToolError, UserId } from '@tutti/core';
import type { Person } from '@tutti/events';
import { type Exported, type FileType, LIMITS, referenceTo, type Sheet } from '@tutti/transfer/model';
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

const REFERENCE = text('Tutti reference');

const SHEETS: Record<Exported, (transfer: Transfer, filter: ExportFilter, type: FileType) => Promise<Sheet>> =
  {
    async timesheet(transfer, filter, type) {
      const { suite, caller } = transfer;
      const people = await peopleFor(transfer);
      const clockAt = clocks();
      const projects = new Map(
        (await readProjects(suite.store.db, caller)).map((project) => [project.id, project]),
      );
      const rows: Sheet['rows'] = [];
      for (let cursor: string | undefined | null; cursor !== null; await nextTurn()) {
        // One span tells of the export, however many pages it has.
        const paged = { ...transfer, background: cursor !== undefined };
        const page = await callExporter(paged, 'timesheet', { ...filter, cursor, limit: 5_000 });
        for (const entry of page.entries) {
          const [project, person] = [projects.get(entry.projectId), people.get(entry.userId)];
          rows.push([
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
          ]);
        }
        checkSize(rows, type);
        cursor = page.nextCursor;
      }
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
      return { name: 'Timesheet', columns, rows: rows.reverse() };
    },

    async costs(transfer, filter) {
      const { lines, decimals } = await callExporter(transfer, 'costs', filter);
      const people = await peopleFor(transfer);
      const rows = lines.map((line) => [
        line.date,
        line.project,
        line.costId ? 'Cost' : 'Time',
        line.category,
        line.description,
        line.userId && (people.get(line.userId)?.name ?? line.userId),
        line.seconds && hoursOf(line.seconds),
        line.amount,
        line.currency,
        line.costId && referenceTo(line.costId, tagOf(transfer.suite)),
      ]);
      const columns = [
        day('Date'),
        ...text('Project', 'Type', 'Category', 'Description', 'Person'),
        number('Hours'),
        number('Amount', decimals),
        ...text('Currency'),
        ...REFERENCE,
      ];
      return { name: 'Costs', columns, rows };
    },

    async backlog(transfer, filter) {
      const { project, sprints, stories, tasks } = await callExporter(transfer, 'backlog', filter);
      const people = await peopleFor(transfer);
      const reference = (id: string) => referenceTo(id, tagOf(transfer.suite));
      const sprintsById = new Map(sprints.map((sprint) => [sprint.id, sprint]));
      const rows = [...stories, ...tasks].map((item) => {
        const [story, task] = 'priority' in item ? [item, undefined] : [undefined, item];
        const sprint = sprintsById.get(item.sprintId ?? '');
        const assignee = people.get(task?.assignee ?? '');
        return [
          item.key ?? item.id,
          story ? 'Story' : 'Task',
          item.title,
          item.status,
          story?.priority,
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
        ].map((cell) => cell ?? null);
      });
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
      ];
      return { name: 'Backlog', columns, rows };
    },
  };

/** The rows of an export, as far as the caller may see them. */
export async function sheetOf(
  transfer: Transfer,
  { what, type }: { what: Exported; type: FileType },
  filter: ExportFilter,
): Promise<Sheet> {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined);
  const sheet = await SHEETS[what](transfer, Object.fromEntries(given), type);
  checkSize(sheet.rows, type);
  return sheet;
}

function checkSize(rows: Sheet['rows'], type: FileType): void {
  const most = type === 'csv' ? LIMITS.rows : LIMITS.xlsxRows;
  if (rows.length <= most) return;
  throw new ToolError(
    'too_large',
    `The export has over ${most.toLocaleString('en')} rows, which is the most for ${type.toUpperCase()}. Choose a shorter period.`,
  );
}

/** Asked through the dispatcher, which shows each caller only what they may know of others. */
async function peopleFor(transfer: Transfer) {
  const people = new Map<string, Pick<Person, 'name' | 'email' | 'timeZone'>>();
  const { server, tool } = transferOf(transfer.suite, 'exporters', 'people');
  if (!transfer.suite.registry.isRunning(server) || !mayCall(transfer.caller, server, tool)) return people;
  for (let cursor: string | undefined | null; cursor !== null; ) {
    const args = { includeArchived: true, limit: 1_000, cursor };
    const page = await callExporter({ ...transfer, background: true }, 'people', args);
    for (const person of page.people) people.set(person.id, person);
    cursor = page.nextCursor;
  }
  return people;
}
