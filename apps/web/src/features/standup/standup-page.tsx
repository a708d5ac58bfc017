import { SimpleGrid, Stack } from '@mantine/core';
import { getRouteApi } from '@tanstack/react-router';
import { useMe, usePeople, useProject } from '../../api/index.ts';
import {
  ForMembers,
  NeedsServer,
  OffNotice,
  Page,
  PersonPicker,
  useToday,
  ZoneNotice,
} from '../../ui/index.ts';
import { Blockers } from './blockers.tsx';
import { Draft } from './draft.tsx';
import { StatusReport } from './status-report.tsx';
import { TeamDay } from './team-day.tsx';

const route = getRouteApi('/standup');

export default function StandupPage() {
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const show = (changes: Partial<typeof search>) =>
    void navigate({ search: (old) => ({ ...old, ...changes }) });
  const projectName = useProject()?.id;
  const me = useMe().person;
  const person = usePeople().find(({ id }) => id === search.person) ?? me;
  const today = useToday(person.timeZone);

  const picker = (
    <PersonPicker
      aria-label="Person"
      size="xs"
      w={160}
      value={person.id}
      onChange={(userId) => show({ person: userId && userId !== me.id ? userId : undefined })}
    />
  );
  return (
    <NeedsServer server="standup-notes" title="Standup">
      <Page title="Standup" toolbar={<ForMembers>{picker}</ForMembers>}>
        <Stack>
          <OffNotice server="scrum-board">
            drafts and blocked tasks stand as they did at its last change.
          </OffNotice>
          {person.id === me.id && <ZoneNotice />}
          <SimpleGrid cols={{ base: 1, lg: 2 }} style={{ alignItems: 'start' }}>
            <Stack miw={0}>
              <ForMembers>
                <Draft key={`${projectName} ${person.id}`} projectName={projectName} person={person} />
              </ForMembers>
              <TeamDay
                projectName={projectName}
                date={search.date ?? today}
                today={today}
                onChange={(date) => show({ date: date === today ? undefined : date })}
              />
            </Stack>
            <Stack miw={0}>
              <Blockers projectName={projectName} />
              <StatusReport
                projectName={projectName}
                days={search.days}
                onChange={(days) => show({ days })}
              />
            </Stack>
          </SimpleGrid>
        </Stack>
      </Page>
    </NeedsServer>
  );
}
