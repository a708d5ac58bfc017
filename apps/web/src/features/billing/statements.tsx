import { ReceiptText } from 'lucide-react';
import { usePagedTool } from '../../api/index.ts';
import {
  EmptyState,
  formatDay,
  formatDayRange,
  formatMoney,
  Loaded,
  MoreButton,
  Section,
  TextLink,
} from '../../ui/index.ts';
import { LedgerTable, Muted } from '../budget/ledger-table.tsx';
import { StatusBadge } from './status-badge.tsx';

export function Statements() {
  const query = usePagedTool('project-economics', 'list-statements', { limit: 15 });
  return (
    <Section title="Statements" flush>
      <Loaded query={query} compact>
        {({ pages }) => {
          const statements = pages.flatMap((page) => page.statements);
          return statements.length === 0 ? (
            <EmptyState compact icon={ReceiptText} title="Nothing is issued yet">
              A new statement gathers a client's fees, time, expenses and agents' usage, and shows them before
              you issue it.
            </EmptyState>
          ) : (
            <LedgerTable
              rows={statements}
              keyOf={({ id }) => id}
              columns={[
                {
                  title: 'Statement',
                  cell: ({ id, number, client }) => (
                    <>
                      <TextLink to="/billing" search={{ statement: id }}>
                        {number}
                      </TextLink>{' '}
                      <Muted>{client}</Muted>
                    </>
                  ),
                },
                {
                  title: 'Period',
                  minor: true,
                  cell: (row) => <Muted>{formatDayRange(row.startDate, row.endDate)}</Muted>,
                },
                {
                  title: 'Due',
                  minor: true,
                  cell: ({ dueDate }) => dueDate && <Muted>{formatDay(dueDate)}</Muted>,
                },
                { title: 'Total', cell: ({ total, currency }) => formatMoney(total, currency) },
                {
                  title: 'Outstanding',
                  minor: true,
                  cell: ({ outstanding, currency }) =>
                    outstanding ? formatMoney(outstanding, currency) : null,
                },
                { title: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
              ]}
            />
          );
        }}
      </Loaded>
      <MoreButton query={query} />
    </Section>
  );
}
