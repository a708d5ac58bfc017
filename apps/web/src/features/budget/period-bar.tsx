import { ActionIcon, Button, Group, Text } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { addDays, formatDay, formatMoney } from '../../ui/index.ts';
import type { Status } from './answers.ts';
import { formatQuantity, nameOfPeriod } from './quantity.ts';

interface PeriodBarProps {
  status: Status;
  isCurrent: boolean;
  /** Gets a day of the period to show, or undefined for today's. */
  onShow: (date: string | undefined) => void;
}

/** Steps through a monthly or weekly budget, and says on what terms the project is sold. */
export function PeriodBar({ status, isCurrent, onShow }: PeriodBarProps) {
  const { periodStart, periodEnd, period } = status;
  const terms = termsInWords(status);
  if (!periodStart && !terms) return null;
  return (
    <Group gap="xs">
      {periodStart && periodEnd && (
        <Group gap={4} wrap="nowrap">
          <ActionIcon aria-label={`Previous ${period}`} onClick={() => onShow(addDays(periodStart, -1))}>
            <ChevronLeft size={16} />
          </ActionIcon>
          <Text fw={600}>{nameOfPeriod(status)}</Text>
          <ActionIcon aria-label={`Next ${period}`} onClick={() => onShow(addDays(periodEnd, 1))}>
            <ChevronRight size={16} />
          </ActionIcon>
        </Group>
      )}
      {!isCurrent && (
        <Button size="compact-xs" variant="default" onClick={() => onShow(undefined)}>
          Today
        </Button>
      )}
      <Text c="dimmed">{terms}</Text>
    </Group>
  );
}

function termsInWords(status: Status): string {
  const { fee, period, basis, unit, carriedOver, currency, next } = status;
  const price = fee !== null && formatMoney(fee, currency);
  return [
    price &&
      (period === 'total' ? `Sold at a fixed fee of ${price}.` : `A retainer of ${price} a ${period}.`),
    basis === 'bill' &&
      (unit === 'hours' ? 'Billable hours count.' : 'Billable time counts, at its bill rates.'),
    carriedOver > 0 && `${formatQuantity(carriedOver, status)} carried over.`,
    next?.from && `Other terms begin on ${formatDay(next.from)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
