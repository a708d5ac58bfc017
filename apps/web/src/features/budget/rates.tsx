import { Button } from '@mantine/core';
import type { Project } from '@tutti/events';
import { Coins } from 'lucide-react';
import { useState } from 'react';
import { callTool, usePagedTool, useToolMutation } from '../../api/index.ts';
import {
  EmptyState,
  formatDay,
  formatDayRange,
  formatMoney,
  Loaded,
  MoreButton,
  PersonName,
  Section,
  useIsLocked,
} from '../../ui/index.ts';
import type { Rate } from './answers.ts';
import { LedgerTable, Muted } from './ledger-table.tsx';
import { KINDS, RateDialog, withRepricing } from './rate-dialog.tsx';

export function Rates({ project }: { project: Project }) {
  const query = usePagedTool('project-economics', 'list-rates', { projectName: project.id });
  const [dialog, setDialog] = useState<{ rate?: Rate }>();
  const latest = query.data?.pages.flatMap((page) => page.rates).find(({ id }) => id === dialog?.rate?.id);
  const isLocked = useIsLocked();
  const remove = useToolMutation('project-economics', 'delete-rate', {
    optimistic: ({ rateId }, cache) =>
      cache.update('project-economics', 'list-rates', (page) => ({
        ...page,
        rates: page.rates.filter(({ id }) => id !== rateId),
      })),
    toast: (rate) => ({
      message: withRepricing('Deleted the rate', rate),
      undo: () => callTool('project-economics', 'restore-rate', { rateId: rate.id }),
    }),
  });
  const perHour = ({ hourlyRate, currency }: Rate) => formatMoney(hourlyRate, currency);
  const add = (
    <Button size="xs" variant="default" onClick={() => setDialog({})}>
      Set a rate
    </Button>
  );

  return (
    <Section title="Rates" actions={add} flush>
      <Loaded query={query} compact>
        {({ pages }) => {
          const rates = pages.flatMap((page) => page.rates);
          return rates.length === 0 ? (
            <EmptyState compact icon={Coins} title="No rates yet">
              Logged time costs nothing until an hourly rate covers it.
            </EmptyState>
          ) : (
            <LedgerTable
              rows={rates}
              keyOf={({ id }) => id}
              columns={[
                { title: 'For', cell: holderOf },
                { title: 'Days', cell: (rate) => <Muted>{daysOf(rate)}</Muted> },
                { title: 'Kind', cell: ({ kind }) => KINDS[kind].label },
                { title: 'Per hour', cell: perHour },
              ]}
              actions={{
                nameOf: (rate) => `the rate of ${perHour(rate)}`,
                isLocked: ({ from }) => isLocked(project.id, from),
                onEdit: (rate) => setDialog({ rate }),
                onDelete: ({ id }) => remove.mutate({ rateId: id }),
              }}
            />
          );
        }}
      </Loaded>
      <MoreButton query={query} />
      {dialog && (
        <RateDialog project={project} rate={latest ?? dialog.rate} onClose={() => setDialog(undefined)} />
      )}
    </Section>
  );
}

function holderOf({ userId }: Rate) {
  return userId ? <PersonName userId={userId} /> : 'Everyone';
}

function daysOf({ from, until }: Rate): string {
  if (from && until) return formatDayRange(from, until);
  if (from) return `From ${formatDay(from)}`;
  return until ? `Until ${formatDay(until)}` : 'All time';
}
