import { Button, SegmentedControl, SimpleGrid, Stack } from '@mantine/core';
import { getRouteApi, Link } from '@tanstack/react-router';
import { ChartLine } from 'lucide-react';
import { useProject, useTool } from '../../api/index.ts';
import {
  addDays,
  DegradedNotice,
  EmptyState,
  formatDayRange,
  Loaded,
  Muted,
  NeedsServer,
  OffNotice,
  Page,
  useToday,
} from '../../ui/index.ts';
import { AgentSections } from './agents.tsx';
import { BurnSection } from './burn.tsx';
import { CycleTimeSection } from './cycle-time.tsx';
import { FlowSection } from './flow.tsx';
import { ForecastSection } from './forecast.tsx';
import { Headline } from './headline.tsx';
import { RiskSection } from './risk.tsx';
import { SprintPicker } from './sprint-picker.tsx';
import { VelocitySection } from './velocity.tsx';

const route = getRouteApi('/metrics');

const RECENT_DAYS = 90;
const PERIODS = [
  { value: 'sprint', label: 'This sprint' } as const,
  { value: 'recent', label: `${RECENT_DAYS} days` } as const,
  { value: 'all', label: 'All time' } as const,
];

export default function MetricsPage() {
  const project = useProject();
  return (
    <NeedsServer server="agile-metrics" title="Metrics">
      <Metrics key={project?.id} projectName={project?.id} />
    </NeedsServer>
  );
}

function Metrics({ projectName }: { projectName: string | undefined }) {
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const show = (changes: Partial<typeof search>) =>
    void navigate({ search: (old) => ({ ...old, ...changes }) });
  const today = useToday();
  const which = { projectName, sprintId: search.sprint };
  const query = useTool('agile-metrics', 'generate-burndown', which, { keepPrevious: true });
  const sprint = query.data?.sprint;

  const toolbar = (
    <>
      <SprintPicker projectName={projectName} value={sprint?.id} onChange={(id) => show({ sprint: id })} />
      {sprint && <Muted>{formatDayRange(sprint.startDate, sprint.endDate)}</Muted>}
    </>
  );
  const direction = (
    <SegmentedControl
      aria-label="Direction"
      data={['Down', 'Up']}
      value={search.burn ? 'Up' : 'Down'}
      onChange={(value) => show({ burn: value === 'Up' ? 'up' : undefined })}
    />
  );
  const period = (
    <SegmentedControl
      aria-label="Period"
      data={PERIODS}
      value={search.cycle ?? 'recent'}
      onChange={(value) => show({ cycle: value === 'recent' ? undefined : value })}
    />
  );

  return (
    <Page title="Metrics" toolbar={toolbar}>
      <Stack>
        <OffNotice server="scrum-board">these figures stand as they did at its last change.</OffNotice>
        <Loaded query={query}>
          {(burndown) => {
            if (!burndown.sprint) return <NoSprint />;
            const { startDate, endDate, status } = burndown.sprint;
            const lastDay = burndown.actualBurndown.at(-1)?.date ?? endDate;
            const dateRange = {
              sprint: { start: startDate, end: lastDay < startDate ? endDate : lastDay },
              recent: { start: addDays(today, 1 - RECENT_DAYS) },
              all: undefined,
            }[search.cycle ?? 'recent'];
            return (
              <>
                <DegradedNotice degraded={burndown.degraded} />
                <Headline projectName={projectName} burndown={burndown} />
                {status !== 'closed' && <RiskSection {...which} />}
                <SimpleGrid cols={{ base: 1, lg: 2 }}>
                  <BurnSection burndown={burndown} up={search.burn === 'up'} actions={direction} />
                  <FlowSection {...which} />
                  <VelocitySection projectName={projectName} />
                  <ForecastSection projectName={projectName} />
                </SimpleGrid>
                <CycleTimeSection projectName={projectName} dateRange={dateRange} actions={period} />
                <AgentSections />
              </>
            );
          }}
        </Loaded>
      </Stack>
    </Page>
  );
}

function NoSprint() {
  const plan = <Button renderRoot={(props) => <Link to="/backlog" {...props} />}>Plan a sprint</Button>;
  return (
    <EmptyState icon={ChartLine} title="No sprint has started yet" action={plan}>
      Once one has, its burndown, flow and cycle times are drawn from the board, with nothing to type.
    </EmptyState>
  );
}
