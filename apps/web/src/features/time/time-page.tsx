import { Button, SegmentedControl, Stack, Switch } from '@mantine/core';
import { getRouteApi } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useMe, usePeople, useProject, useProjects } from '../../api/index.ts';
import {
  ExportMenu,
  NeedsServer,
  OffNotice,
  Page,
  PersonPicker,
  useToday,
  ZoneNotice,
} from '../../ui/index.ts';
import { Approvals } from './approval/approvals.tsx';
import { Capacity } from './capacity/capacity.tsx';
import { EntryDialog } from './entry-dialog.tsx';
import { PeriodStepper } from './period-stepper.tsx';
import { mondayOf, nameOf, rangeOf } from './periods.ts';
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

const VIEWS = [
  { value: 'timesheet', label: 'Timesheet' },
  { value: 'totals', label: 'Totals' },
  { value: 'approvals', label: 'Approvals' },
  { value: 'capacity', label: 'Capacity' },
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

  const views = (
    <SegmentedControl
      aria-label="View"
      data={VIEWS}
      value={search.view ?? (totals ? 'totals' : 'timesheet')}
      onChange={(view) =>
        show({
          totals: view === 'totals' ? 'month' : undefined,
          view: view === 'approvals' || view === 'capacity' ? view : undefined,
        })
      }
    />
  );
  if (search.view) {
    const isCapacity = search.view === 'capacity';
    const stepper = isCapacity && (
      <PeriodStepper period="week" date={date} today={today} onChange={(day) => show({ date: day })} />
    );
    return (
      <NeedsServer server="time-tracking" title="Time">
        <Page
          title="Time"
          toolbar={
            <>
              {views}
              {stepper}
            </>
          }
        >
          {isCapacity ? <Capacity date={date} /> : <Approvals />}
        </Page>
      </NeedsServer>
    );
  }

  const toolbar = (
    <>
      {views}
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
