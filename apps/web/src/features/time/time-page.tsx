import { ActionIcon, Button, Group, SegmentedControl, Stack, Switch, Text } from '@mantine/core';
import { getRouteApi } from '@tanstack/react-router';
import { ChevronLeft, ChevronRight, Plus } from 'lucide-react';
import { useState } from 'react';
import { useMe, usePeople, useProject, useProjects } from '../../api/index.ts';
import {
  addDays,
  ExportMenu,
  NeedsServer,
  OffNotice,
  Page,
  PersonPicker,
  useToday,
  ZoneNotice,
} from '../../ui/index.ts';
import { EntryDialog } from './entry-dialog.tsx';
import { isoWeekOf, mondayOf, nameOf, rangeOf } from './periods.ts';
import type { Period } from './search.ts';
import { Totals } from './totals.tsx';
import { Week } from './week.tsx';

const route = getRouteApi('/time');

const PERIODS: { value: Period; label: string }[] = [
  { value: 'week', label: 'Week' },
  { value: 'month', label: 'Month' },
  { value: 'year', label: 'Year' },
  { value: 'all', label: 'All' },
];

export default function TimePage() {
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const show = (changes: Partial<typeof search>) =>
    void navigate({ search: (old) => ({ ...old, ...changes }) });
  const me = useMe().person;
  const chosen = usePeople({ includeArchived: true }).find(({ id }) => id === search.person);
  const person = chosen ?? me;
  const today = useToday(person.timeZone);
  const { totals, date = today } = search;
  const period = totals ?? 'week';
  const mayEdit = !person.archived && (me.role === 'admin' || (me.role === 'member' && person.id === me.id));
  const selected = useProject();
  const hasChoice = useProjects({ includeArchived: true }).length > 1;
  const project = hasChoice && !search.projects ? selected : undefined;
  const [logging, setLogging] = useState(false);

  const toolbar = (
    <>
      <SegmentedControl
        aria-label="View"
        data={['Timesheet', 'Totals']}
        value={totals ? 'Totals' : 'Timesheet'}
        onChange={(view) => show({ totals: view === 'Totals' ? 'month' : undefined })}
      />
      <PersonPicker
        aria-label="Person"
        size="xs"
        w={150}
        placeholder="Everyone"
        clearable={totals !== undefined}
        value={totals ? (chosen?.id ?? null) : person.id}
        onChange={(userId) => show({ person: userId ?? undefined })}
      />
      {totals && (
        <SegmentedControl
          aria-label="Period"
          data={PERIODS}
          value={totals}
          onChange={(next) => show({ totals: next })}
        />
      )}
      {period !== 'all' && (
        <PeriodStepper period={period} date={date} today={today} onChange={(day) => show({ date: day })} />
      )}
      {hasChoice && (
        <Switch
          size="xs"
          label="All projects"
          checked={!project}
          onChange={() => show({ projects: project && 'all' })}
        />
      )}
    </>
  );
  const shown = totals ? chosen : person;
  const range = period === 'all' ? undefined : rangeOf(period, date);
  const scope = [
    hasChoice && (project?.name ?? 'All projects'),
    shown?.name ?? 'Everyone',
    period === 'all' ? 'all time' : nameOf(period, date),
  ];
  const actions = (
    <>
      <ExportMenu
        what="timesheet"
        filter={{ projectName: project?.id, userId: shown?.id, ...range }}
        scope={scope.filter(Boolean).join(', ')}
      />
      {mayEdit && (
        <Button size="xs" leftSection={<Plus size={14} />} onClick={() => setLogging(true)}>
          Log time
        </Button>
      )}
    </>
  );

  return (
    <NeedsServer server="time-tracking" title="Time">
      <Page title="Time" toolbar={toolbar} actions={actions}>
        <Stack>
          <OffNotice server="scrum-board">its tasks cannot be searched, and automatic timers rest.</OffNotice>
          {person.id === me.id && <ZoneNotice />}
          {totals ? (
            <Totals projectName={project?.id} userId={chosen?.id} range={range} />
          ) : (
            <Week
              key={`${project?.id} ${person.id} ${mondayOf(date)}`}
              person={person}
              projectId={project?.id}
              date={date}
              today={today}
              mayEdit={mayEdit}
            />
          )}
        </Stack>
        {logging && (
          <EntryDialog
            userId={person.id}
            date={mondayOf(date) === mondayOf(today) ? today : date}
            onClose={() => setLogging(false)}
          />
        )}
      </Page>
    </NeedsServer>
  );
}

interface PeriodStepperProps {
  period: Exclude<Period, 'all'>;
  date: string;
  today: string;
  onChange: (date: string | undefined) => void;
}

function PeriodStepper({ period, date, today, onChange }: PeriodStepperProps) {
  const { startDate, endDate } = rangeOf(period, date);
  const goTo = (day: string) => onChange(rangeOf(period, day).startDate);
  return (
    <Group gap={2} wrap="nowrap">
      <ActionIcon aria-label={`Previous ${period}`} onClick={() => goTo(addDays(startDate, -1))}>
        <ChevronLeft size={16} />
      </ActionIcon>
      <ActionIcon aria-label={`Next ${period}`} onClick={() => goTo(addDays(endDate, 1))}>
        <ChevronRight size={16} />
      </ActionIcon>
      <Text fw={500} mx={6} aria-live="polite">
        {nameOf(period, date)}
        {period === 'week' && (
          <Text span c="dimmed" size="xs" ml={8} visibleFrom="xs" style={{ whiteSpace: 'nowrap' }}>
            {isoWeekOf(date)}
          </Text>
        )}
      </Text>
      {(today < startDate || today > endDate) && (
        <Button size="compact-xs" variant="default" onClick={() => onChange(undefined)}>
          Today
        </Button>
      )}
    </Group>
  );
}
