import { SimpleGrid, Stack } from '@mantine/core';
import { useIsRunning, useProject, useTool } from '../../api/index.ts';
import { ForMembers, Loaded, Page } from '../../ui/index.ts';
import FirstRunPage from '../first-run/first-run-page.tsx';
import { Blockers } from '../standup/blockers.tsx';
import { ActiveSprint } from './active-sprint.tsx';
import { Activity } from './activity.tsx';
import { BudgetHealth } from './budget-health.tsx';
import { ForYou } from './for-you.tsx';
import { MyWork } from './my-work.tsx';

export default function OverviewPage() {
  const projectName = useProject()?.id;
  const hasBoard = useIsRunning('scrum-board');
  const newest = useTool('scrum-board', 'list-sprints', { projectName, limit: 1 }, { enabled: hasBoard });
  if (newest.data?.sprints.length === 0) return <FirstRunPage />;

  const sections = (
    <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
      <Stack miw={0}>
        <ForYou />
        <ForMembers>
          <MyWork />
        </ForMembers>
        <ActiveSprint projectName={projectName} />
        <Blockers projectName={projectName} />
      </Stack>
      <Stack miw={0}>
        <BudgetHealth projectName={projectName} />
        <Activity />
      </Stack>
    </SimpleGrid>
  );
  return (
    <Page title="Overview">{hasBoard ? <Loaded query={newest}>{() => sections}</Loaded> : sections}</Page>
  );
}
