import { Stack } from '@mantine/core';
import { Trash2 } from 'lucide-react';
import {
  callTool,
  useIsAdmin,
  useIsMember,
  useIsRunning,
  usePagedTool,
  usePersonName,
  useProject,
} from '../../api/index.ts';
import { EmptyState, formatDay, formatMoney, Page } from '../../ui/index.ts';
import { spellDuration } from '../time/duration.ts';
import { titleOf } from '../time/subject.tsx';
import { Shelf } from './shelf.tsx';
import classes from './trash.module.css';

export default function TrashPage() {
  const project = useProject();
  const isMember = useIsMember();
  const isAdmin = useIsAdmin();
  const hasBoard = useIsRunning('scrum-board');
  const hasTime = useIsRunning('time-tracking');
  const hasMoney = useIsRunning('project-economics');
  const hasWorkflows = useIsRunning('workflow-orchestrator');
  return (
    <Page title="Trash" layout="narrow">
      <Stack>
        {project && isMember && hasBoard && <BoardItems project={project} />}
        {project && isMember && hasTime && <Entries project={project} />}
        {project && isAdmin && hasMoney && <Costs project={project} />}
        {project && isAdmin && hasMoney && <Rates project={project} />}
        {isMember && hasWorkflows && <Workflows />}
        <div className={classes.empty}>
          <EmptyState icon={Trash2} title="Nothing to restore">
            What is deleted in this project, and is yours to bring back, waits here for good.
          </EmptyState>
        </div>
      </Stack>
    </Page>
  );
}

interface InProject {
  project: { id: string; currency: string };
}

function BoardItems({ project }: InProject) {
  const nameOf = usePersonName();
  return (
    <Shelf
      title="Board"
      query={usePagedTool('scrum-board', 'list-deleted-items', { projectName: project.id })}
      itemsOf={({ items }) =>
        items.map((item) => ({
          ...item,
          by: nameOf(item.deletedBy.id),
          detail: item.id,
          restore: () => callTool('scrum-board', 'restore-board-item', { id: item.id }),
        }))
      }
    />
  );
}

function Entries({ project }: InProject) {
  const nameOf = usePersonName();
  return (
    <Shelf
      title="Time"
      query={usePagedTool('time-tracking', 'list-time-entries', {
        projectName: project.id,
        deleted: true,
        limit: 50,
      })}
      itemsOf={({ entries }) =>
        entries.map((entry) => ({
          ...entry,
          title: `${spellDuration(entry.seconds)} on ${titleOf(entry)}`,
          detail: `${nameOf(entry.userId)}, ${formatDay(entry.date)}`,
          restore: () => callTool('time-tracking', 'restore-time-entry', { entryId: entry.id }),
        }))
      }
    />
  );
}

function Costs({ project }: InProject) {
  return (
    <Shelf
      title="Costs"
      query={usePagedTool('project-economics', 'list-costs', { projectName: project.id, deleted: true })}
      itemsOf={({ costs }) =>
        costs.map((cost) => ({
          ...cost,
          title: `${formatMoney(cost.amount, project.currency)} for ${cost.description || cost.category}`,
          detail: formatDay(cost.date),
          restore: () => callTool('project-economics', 'restore-cost', { costId: cost.id }),
        }))
      }
    />
  );
}

function Rates({ project }: InProject) {
  const nameOf = usePersonName();
  return (
    <Shelf
      title="Rates"
      query={usePagedTool('project-economics', 'list-rates', { projectName: project.id, deleted: true })}
      itemsOf={({ rates }) =>
        rates.map((rate) => ({
          ...rate,
          title: `${formatMoney(rate.hourlyRate, project.currency)} an hour`,
          detail: `The ${rate.kind} rate${rate.userId ? ` of ${nameOf(rate.userId)}` : ''}${rate.from ? ` from ${formatDay(rate.from)}` : ''}`,
          restore: () => callTool('project-economics', 'restore-rate', { rateId: rate.id }),
        }))
      }
    />
  );
}

function Workflows() {
  return (
    <Shelf
      title="Workflows"
      query={usePagedTool('workflow-orchestrator', 'list-workflows', { deleted: true })}
      itemsOf={({ workflows }) =>
        workflows.map(({ id, name }) => ({
          id,
          title: name,
          detail: id,
          deletedAt: null,
          restore: () => callTool('workflow-orchestrator', 'restore-workflow', { workflowId: id }),
        }))
      }
    />
  );
}
