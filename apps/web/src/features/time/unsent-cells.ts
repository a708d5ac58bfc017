import { WorkedBy } from '@tutti/events';
import { z } from 'zod';
import { useUnsent } from '../../api/index.ts';
import { keyOf, type Row } from './rows.ts';

const name = z.string().nullable();
const Cells = z.array(
  z.object({
    row: z
      .object({
        projectId: z.string().optional(),
        taskId: name,
        taskTitle: name,
        activity: name,
        workedBy: WorkedBy,
      })
      .transform((row): Row => ({ ...row, projectId: row.projectId })),
    date: z.string(),
    text: z.string(),
  }),
);

export interface UnsentCell {
  text: string | undefined;
  keep: (text: string) => void;
  /** Forgets `text`, unless more has been typed since. */
  forget: (text: string | undefined) => void;
}

/** What is typed into a person's grid and not saved, with its rows, which may hold no time yet. */
export function useUnsentCells(userId: string, days: readonly string[]) {
  const [cells = [], setCells] = useUnsent(`week:${userId}:${days[0]}`, Cells);

  function cellAt(row: Row, date: string): UnsentCell {
    const isHere = (cell: (typeof cells)[number]) => cell.date === date && keyOf(cell.row) === keyOf(row);
    return {
      text: cells.find(isHere)?.text,
      keep: (text) => setCells((all = []) => [...all.filter((cell) => !isHere(cell)), { row, date, text }]),
      forget: (text) =>
        setCells((all = []) => {
          const rest = all.filter((cell) => !isHere(cell) || cell.text !== text);
          return rest.length > 0 ? rest : undefined;
        }),
    };
  }
  return { rows: cells.map(({ row }) => row), cellAt };
}
