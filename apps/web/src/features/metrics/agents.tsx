import { SimpleGrid } from '@mantine/core';
import { useIsAdmin, useIsRunning, useProject } from '../../api/index.ts';
import { RunOutcomes, useRunCounts } from '../agents/run-outcomes.tsx';
import { SprintCosts, StoryCosts, TaskCosts } from '../budget/cost-of-work.tsx';

/** How agents' work was received, and for admins what it cost beside people's. */
export function AgentSections() {
  const project = useProject();
  const [isAdmin, hasCosts] = [useIsAdmin(), useIsRunning('project-economics')];
  if (!useRunCounts(project?.id) || !project) return null;
  return (
    <SimpleGrid cols={{ base: 1, lg: 2 }}>
      <RunOutcomes projectName={project.id} />
      {isAdmin && hasCosts && (
        <>
          <SprintCosts project={project} />
          <StoryCosts project={project} />
          <TaskCosts project={project} />
        </>
      )}
    </SimpleGrid>
  );
}
