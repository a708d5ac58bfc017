import type { Project } from '@tutti/events';
import { BookOpen, IterationCw } from 'lucide-react';
import { usePagedTool } from '../../api/index.ts';
import {
  EmptyState,
  formatDuration,
  formatMoney,
  formatNumber,
  Loaded,
  MoreButton,
  Section,
} from '../../ui/index.ts';
import { hasAgents, shareColumns, totalColumn } from './cost-shares.tsx';
import { LedgerTable, Muted } from './ledger-table.tsx';

const PAGE = 8;

const moneyIn = (project: Project) => (amount: number | null) =>
  amount === null ? null : formatMoney(amount, project.currency);
const points = (count: number | null) => (count === null ? null : formatNumber(count));

/** Where agents have worked, each share gives its own cost per point instead. */
const perPointColumn = (project: Project) => ({
  title: 'Per point',
  cell: ({ costPerPoint }: { costPerPoint: number | null }) => moneyIn(project)(costPerPoint),
});

export function SprintCosts({ project }: { project: Project }) {
  const query = usePagedTool('project-economics', 'cost-per-sprint', {
    projectName: project.id,
    limit: PAGE,
  });
  const money = moneyIn(project);
  const overall = query.data?.pages[0];
  const average = money(overall?.costPerPoint ?? null);
  const parts = overall?.agentCostPerPoint
    ? `: ${money(overall.peopleCostPerPoint)} for people and ${money(overall.agentCostPerPoint)} for agents`
    : '';
  return (
    <Section
      title="Cost per sprint"
      description={average && `A completed point has cost ${average} in labour, on average${parts}.`}
      flush
    >
      <Loaded query={query} compact>
        {({ pages }) => {
          const sprints = pages.flatMap((page) => page.sprints);
          return sprints.length === 0 ? (
            <EmptyState compact icon={IterationCw} title="No sprint has started">
              Time on a sprint's tasks is added up here.
            </EmptyState>
          ) : (
            <LedgerTable
              rows={sprints}
              keyOf={({ sprintId }) => sprintId}
              columns={[
                {
                  title: 'Sprint',
                  cell: ({ name, status }) => (
                    <>
                      {name} {status === 'active' && <Muted>active</Muted>}
                    </>
                  ),
                },
                { title: 'Points', minor: true, cell: ({ velocity }) => points(velocity) },
                { title: 'At close', minor: true, cell: ({ atClose }) => money(atClose) },
                ...(hasAgents(sprints) ? shareColumns(project.currency) : []),
                totalColumn(project.currency),
                ...(hasAgents(sprints) ? [] : [perPointColumn(project)]),
              ]}
            />
          );
        }}
      </Loaded>
      <MoreButton query={query} />
    </Section>
  );
}

export function StoryCosts({ project }: { project: Project }) {
  const query = usePagedTool('project-economics', 'cost-per-feature', {
    projectName: project.id,
    limit: PAGE,
  });
  return (
    <Section title="Cost per story" flush>
      <Loaded query={query} compact>
        {({ pages }) => {
          const stories = pages.flatMap((page) => page.features);
          return stories.length === 0 ? (
            <EmptyState compact icon={BookOpen} title="No story has time on it">
              Time on a story's tasks is added up here.
            </EmptyState>
          ) : (
            <LedgerTable
              rows={stories}
              keyOf={({ featureId }) => featureId}
              columns={[
                {
                  title: 'Story',
                  cell: ({ featureId, title }) => <span title={`${featureId} ${title}`}>{title}</span>,
                },
                { title: 'Points', minor: true, cell: ({ storyPoints }) => points(storyPoints) },
                { title: 'Time', minor: true, cell: ({ minutes }) => formatDuration(minutes) },
                ...(hasAgents(stories) ? shareColumns(project.currency) : []),
                totalColumn(project.currency),
                ...(hasAgents(stories) ? [] : [perPointColumn(project)]),
              ]}
            />
          );
        }}
      </Loaded>
      <MoreButton query={query} />
    </Section>
  );
}

/** Shown once a task has cost something. */
export function TaskCosts({ project }: { project: Project }) {
  const query = usePagedTool('project-economics', 'cost-per-task', { projectName: project.id, limit: PAGE });
  const tasks = query.data?.pages.flatMap((page) => page.tasks) ?? [];
  if (tasks.length === 0 && !query.error) return null;
  return (
    <Section title="Cost per task" description="Those worked on in the last 30 days." flush>
      <Loaded query={query} compact>
        {() => (
          <LedgerTable
            rows={tasks}
            keyOf={({ taskId }) => taskId}
            columns={[
              {
                title: 'Task',
                cell: ({ taskId, title }) => <span title={`${taskId} ${title}`}>{title}</span>,
              },
              { title: 'Time', minor: true, cell: ({ minutes }) => formatDuration(minutes) },
              ...(hasAgents(tasks) ? shareColumns(project.currency) : []),
              totalColumn(project.currency),
            ]}
          />
        )}
      </Loaded>
      <MoreButton query={query} />
    </Section>
  );
}
