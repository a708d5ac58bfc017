import { SegmentedControl } from '@mantine/core';
import { ChartNoAxesColumn } from 'lucide-react';
import { useState } from 'react';
import {
  Bars,
  EmptyState,
  formatDollars,
  formatDuration,
  formatMoney,
  PersonName,
  Section,
} from '../../ui/index.ts';
import type { Status } from './answers.ts';

export function Breakdown({
  status: { breakdown, people, currency, billableValue, flatUsd },
}: {
  status: Status;
}) {
  const [by, setBy] = useState('Category');
  const money = (amount: number) => formatMoney(amount, currency);
  const bars =
    by === 'Category'
      ? breakdown.map(({ category, total }) => ({
          key: category,
          label: category.charAt(0).toLocaleUpperCase() + category.slice(1),
          size: total,
          text: money(total),
        }))
      : people.map(({ userId, total, minutes, unpricedMinutes }) => ({
          key: userId,
          label: <PersonName userId={userId} />,
          size: total,
          text: money(total),
          aside:
            formatDuration(minutes) +
            (unpricedMinutes > 0 ? `, ${formatDuration(unpricedMinutes)} unpriced` : ''),
        }));

  const notes = [
    billableValue > 0 && `Billable time is worth ${money(billableValue)} to the client.`,
    flatUsd > 0 &&
      `Flat subscriptions covered ${formatDollars(flatUsd)} of agents' usage at list price, which is not spend.`,
  ];

  return (
    <Section
      title="Breakdown"
      description={notes.filter(Boolean).join(' ')}
      actions={
        <SegmentedControl
          aria-label="Break down by"
          data={['Category', 'Person']}
          value={by}
          onChange={setBy}
        />
      }
      flush
    >
      {bars.length > 0 ? (
        <Bars bars={bars} />
      ) : (
        <EmptyState compact icon={ChartNoAxesColumn} title="Nothing to break down yet" />
      )}
    </Section>
  );
}
