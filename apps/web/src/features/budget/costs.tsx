import { Button } from '@mantine/core';
import type { Project } from '@tutti/events';
import { ReceiptText } from 'lucide-react';
import { useState } from 'react';
import { callTool, usePagedTool, useToolMutation } from '../../api/index.ts';
import {
  EmptyState,
  formatDay,
  formatMoney,
  Loaded,
  MoreButton,
  Section,
  useIsLocked,
} from '../../ui/index.ts';
import { WhyButton } from '../events/why-button.tsx';
import type { Cost } from './answers.ts';
import { CostDialog } from './cost-dialog.tsx';
import { LedgerTable, Muted } from './ledger-table.tsx';

const amountOf = ({ amount, currency }: Cost) => formatMoney(amount, currency);

export function Costs({ project, categories }: { project: Project; categories: string[] }) {
  const query = usePagedTool('project-economics', 'list-costs', { projectName: project.id, limit: 8 });
  const [dialog, setDialog] = useState<{ cost?: Cost }>();
  const latest = query.data?.pages.flatMap((page) => page.costs).find(({ id }) => id === dialog?.cost?.id);
  const isLocked = useIsLocked();
  const remove = useToolMutation('project-economics', 'delete-cost', {
    optimistic: ({ costId }, cache) =>
      cache.update('project-economics', 'list-costs', (page) => ({
        ...page,
        costs: page.costs.filter(({ id }) => id !== costId),
      })),
    toast: (cost) => ({
      message: `Deleted the cost of ${amountOf(cost)}`,
      undo: () => callTool('project-economics', 'restore-cost', { costId: cost.id }),
    }),
  });
  const add = (
    <Button size="xs" variant="default" onClick={() => setDialog({})}>
      Log a cost
    </Button>
  );

  return (
    <Section title="Direct costs" actions={add} flush>
      <Loaded query={query} compact>
        {({ pages }) => {
          const costs = pages.flatMap((page) => page.costs);
          return costs.length === 0 ? (
            <EmptyState compact icon={ReceiptText} title="No direct costs">
              Log licences, hosting, invoices and refunds here.
            </EmptyState>
          ) : (
            <LedgerTable
              rows={costs}
              keyOf={({ id }) => id}
              columns={[
                {
                  title: 'Cost',
                  cell: ({ id, category, description, billable }) => (
                    <span title={description}>
                      {category} {billable && <Muted>· billable </Muted>}
                      {description && <Muted>· {description}</Muted>}
                      <WhyButton id={id} origin="economics:cost-logged" />
                    </span>
                  ),
                },
                { title: 'Date', minor: true, cell: ({ date }) => <Muted>{formatDay(date)}</Muted> },
                { title: 'Amount', cell: amountOf },
              ]}
              actions={{
                nameOf: (cost) => `the cost of ${amountOf(cost)}`,
                isLocked: ({ date }) => isLocked(project.id, date),
                onEdit: (cost) => setDialog({ cost }),
                onDelete: ({ id }) => remove.mutate({ costId: id }),
              }}
            />
          );
        }}
      </Loaded>
      <MoreButton query={query} />
      {dialog && (
        <CostDialog
          project={project}
          cost={latest ?? dialog.cost}
          categories={categories}
          onClose={() => setDialog(undefined)}
        />
      )}
    </Section>
  );
}
