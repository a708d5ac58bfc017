import type { SampleRow } from '@tutti/server/api';
import { formatDay, formatNumber, Section } from '../../ui/index.ts';
import { STATUS_NAMES } from '../board/work/marks.tsx';
import { LedgerTable, Muted } from '../budget/ledger-table.tsx';
import { stopwatch } from '../time/duration.ts';

const LEVELS = { epic: 'Epic', issue: 'Story', story: 'Story', task: 'Task' };

/** The month by name, so that a wrong order of day and month shows. */
const day = (date: string) => formatDay(date, { dateStyle: 'medium' });

/** By column. Only the last two are kept at phone width. */
function factsOf(row: SampleRow): Record<string, string | null> {
  const Project = row.project || null;
  switch (row.kind) {
    case 'time':
      return { Project, Person: row.person, Date: day(row.date), Time: stopwatch(row.seconds) };
    case 'issues':
      return {
        Project,
        Assignee: row.person,
        Points: row.storyPoints === null ? null : formatNumber(row.storyPoints),
        Status: STATUS_NAMES[row.status],
        Becomes: LEVELS[row.level],
      };
    case 'costs':
      return { Project, Date: day(row.date), Amount: formatNumber(row.amount, 4) };
  }
}

export function Sample({ rows }: { rows: readonly SampleRow[] }) {
  const titles = Object.keys(rows[0] ? factsOf(rows[0]) : {});
  return (
    <Section title="Its first rows" flush>
      <LedgerTable
        rows={rows}
        keyOf={({ row }) => String(row)}
        columns={[
          {
            title: 'Row',
            cell: ({ row, text }) => (
              <>
                <Muted>{row}</Muted> {text}
              </>
            ),
          },
          ...titles.map((title, index) => ({
            title,
            minor: index < titles.length - 2 || undefined,
            cell: (row: SampleRow) => factsOf(row)[title],
          })),
        ]}
      />
    </Section>
  );
}
