import { Stack } from '@mantine/core';
import { useTool } from '../../../api/index.ts';
import { formatDay, formatDuration, Muted, Row, Rows } from '../../../ui/index.ts';
import { rangeOf } from '../periods.ts';
import { titleOf } from '../subject.tsx';
import { WeekStatus } from './week-status.tsx';

/** A week with its entries, to be decided where it is shown. `about` is an inbox item's: its Monday and its person. */
export function WeekReview({ about }: { about: string }) {
  const [date, userId] = [about.slice(0, 10), about.slice(11)];
  const filter = {
    userId,
    ...rangeOf('week', date),
    workedBy: 'person',
    oldestFirst: true,
    limit: 1_000,
  } as const;
  const entries = useTool('time-tracking', 'list-time-entries', filter).data?.entries ?? [];
  return (
    <Stack gap="sm" mt="xs">
      <WeekStatus userId={userId} date={date} />
      <Rows>
        {entries.map((entry) => (
          <Row key={entry.id} detail={entry.description} end={formatDuration(entry.durationMinutes)}>
            <Muted>{formatDay(entry.date, { weekday: 'short' })}</Muted> {titleOf(entry)}{' '}
            {!entry.billable && <Muted>not billable</Muted>}
          </Row>
        ))}
      </Rows>
    </Stack>
  );
}
