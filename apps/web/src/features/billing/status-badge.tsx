import { Badge } from '@mantine/core';
import type { Statement } from './answers.ts';

const LOOKS: Record<Statement['status'], [label: string, color: string]> = {
  open: ['Open', 'gray'],
  'partly-paid': ['Partly paid', 'gray'],
  overdue: ['Overdue', 'var(--danger)'],
  paid: ['Paid', 'var(--success)'],
  credited: ['Credited', 'gray'],
  'refund-due': ['Refund due', 'var(--warning)'],
  applied: ['Credit note', 'gray'],
};

export function StatusBadge({ status }: Pick<Statement, 'status'>) {
  const [label, color] = LOOKS[status];
  return (
    <Badge variant="dot" color={color} tt="none" fw={500} miw="max-content">
      {label}
    </Badge>
  );
}
