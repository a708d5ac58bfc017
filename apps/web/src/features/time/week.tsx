import { Stack } from '@mantine/core';
import type { Person } from '@tutti/events';
import { useEffect } from 'react';
import { usePagedTool } from '../../api/index.ts';
import { DegradedNotice, Loaded } from '../../ui/index.ts';
import { useWeekStatus, WeekStatus } from './approval/week-status.tsx';
import { Drafts } from './drafts.tsx';
import { EntryList } from './entry-list.tsx';
import { daysOfWeek, mondayOf, rangeOf } from './periods.ts';
import { isIn } from './rows.ts';
import { WeekGrid } from './week-grid.tsx';
import { PENDING } from './writes.ts';

interface WeekProps {
  person: Person;
  /** Undefined for all of them. */
  projectId: string | undefined;
  /** Any day of the week. */
  date: string;
  today: string;
  mayEdit: boolean;
}

export function Week({ person, projectId, date, today, mayEdit }: WeekProps) {
  const userId = person.id;
  const approvedIn = useWeekStatus(userId, mondayOf(date))?.lockedProjectIds ?? [];
  const timesheet = usePagedTool('time-tracking', 'get-timesheet', {
    userId,
    ...rangeOf('week', date),
    limit: 1_000,
  });
  // The grid adds the entries up itself, so it needs them all: those of other projects too, to tell a day that is too long.
  const { hasNextPage, isFetching, isError, fetchNextPage } = timesheet;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);

  return (
    <Loaded query={timesheet}>
      {({ pages }) => {
        const days = daysOfWeek(date);
        const entries = pages.flatMap((page) => page.entries).filter((entry) => days.includes(entry.date));
        const logged = entries.filter((entry) => entry.id !== PENDING && isIn(projectId, entry));
        return (
          <Stack>
            <DegradedNotice degraded={pages[0]?.degraded} />
            <WeekStatus userId={userId} date={mondayOf(date)} />
            <WeekGrid {...{ userId, projectId, days, today, entries, mayEdit, approvedIn }} />
            <Drafts person={person} projectName={projectId} mayEdit={mayEdit} />
            {logged.length > 0 && (
              <EntryList
                approvedIn={approvedIn}
                entries={logged}
                timeZone={person.timeZone}
                mayEdit={mayEdit}
              />
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}
