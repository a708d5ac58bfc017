import { callTool, type ToolInput, type ToolOutput, useToolMutation } from '../../api/index.ts';
import { toast } from '../../ui/messages/toast.tsx';
import { spellDuration } from './duration.ts';
import { argumentsFor, type Subject } from './subject.tsx';

export type Entry = ToolOutput<'time-tracking', 'get-timesheet'>['entries'][number];
export type Draft = ToolOutput<'time-tracking', 'list-time-drafts'>['drafts'][number];

/** The id of what is on show before the server has made it. */
export const PENDING = 'pending';

const without = (entryId: unknown) => (answer: ToolOutput<'time-tracking', 'list-time-drafts'>) => ({
  ...answer,
  drafts: answer.drafts.filter(({ id }) => id !== entryId),
});

export function useDeleteEntry() {
  return useToolMutation('time-tracking', 'delete-time-entry', {
    optimistic({ entryId }, cache) {
      cache.update('time-tracking', 'list-time-drafts', without(entryId));
      cache.update('time-tracking', 'get-timesheet', (sheet) => ({
        ...sheet,
        entries: sheet.entries.filter(({ id }) => id !== entryId),
      }));
    },
    toast: ({ id, status, seconds }) => ({
      message: status === 'draft' ? 'Dismissed the draft' : `Deleted ${spellDuration(seconds)}`,
      undo: () => callTool('time-tracking', 'restore-time-entry', { entryId: id }),
    }),
  });
}

export function useConfirmDraft() {
  return useToolMutation('time-tracking', 'confirm-time-entry', {
    optimistic: ({ entryId }, cache) => cache.update('time-tracking', 'list-time-drafts', without(entryId)),
    toast: ({ seconds }) => `Logged ${spellDuration(seconds)}`,
  });
}

type Cell = Subject & Pick<Entry, 'userId' | 'date' | 'workedBy'>;

/** Sets a cell of the week grid, which holds `current` seconds. */
export function useSetCell(cell: Cell, current: number) {
  const { userId, date, workedBy } = cell;
  const write = useToolMutation('time-tracking', 'set-day-total', {
    optimistic({ durationMinutes }, cache) {
      const difference = standIn(cell, Math.round((durationMinutes ?? 0) * 60) - current);
      cache.update('time-tracking', 'get-timesheet', (sheet) =>
        sheet.userId === userId ? { ...sheet, entries: [...sheet.entries, difference] } : sheet,
      );
    },
    onSuccess(result, args) {
      if (result.deletedEntryIds.length === 0) return;
      const removed = Math.round((result.previousMinutes - result.durationMinutes) * 60);
      toast({ message: `Deleted ${spellDuration(removed)}`, undo: () => takeBack(result, args) });
    },
  });
  return (seconds: number) =>
    write.mutateAsync({
      ...argumentsFor(cell),
      userId,
      date,
      workedBy,
      durationMinutes: seconds / 60 || null,
    });
}

async function takeBack(
  { deletedEntryIds, previousMinutes, durationMinutes }: ToolOutput<'time-tracking', 'set-day-total'>,
  args: ToolInput<'time-tracking', 'set-day-total'>,
) {
  for (const entryId of deletedEntryIds) await callTool('time-tracking', 'restore-time-entry', { entryId });
  if (durationMinutes > 0)
    await callTool('time-tracking', 'set-day-total', { ...args, durationMinutes: previousMinutes });
}

/** An entry that moves a cell by `seconds`, up or down, until the real ones arrive. */
function standIn(cell: Cell, seconds: number): Entry {
  return {
    ...cell,
    id: PENDING,
    projectId: cell.projectId ?? '',
    seconds,
    durationMinutes: seconds / 60,
    description: '',
    billable: true,
    status: 'confirmed',
    source: 'typed',
    runId: null,
    startedAt: null,
    endedAt: null,
    version: 0,
  };
}
