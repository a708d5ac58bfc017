import { Button, SimpleGrid, Stack } from '@mantine/core';
import { getRouteApi, Link } from '@tanstack/react-router';
import type { Project } from '@tutti/events';
import { Wallet } from 'lucide-react';
import { useState } from 'react';
import { useIsAdmin, useProject, useTool } from '../../api/index.ts';
import {
  DegradedNotice,
  EmptyState,
  ExportButton,
  Loaded,
  NeedsServer,
  OffNotice,
  Page,
  Section,
  useToday,
} from '../../ui/index.ts';
import { RunOutcomes } from '../agents/run-outcomes.tsx';
import { AgentNotices } from './agent-notices.tsx';
import { AlertHistory } from './alert-history.tsx';
import { hasAmounts, type Status } from './answers.ts';
import { Breakdown } from './breakdown.tsx';
import { BudgetDialog } from './budget-dialog.tsx';
import { SprintCosts, StoryCosts, TaskCosts } from './cost-of-work.tsx';
import { Costs } from './costs.tsx';
import { DollarRates } from './dollar-rates.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { Overview } from './overview.tsx';
import { PeriodBar } from './period-bar.tsx';
import { Rates } from './rates.tsx';
import { ShareSpent } from './share-spent.tsx';
import { UnpricedNotice } from './unpriced-notice.tsx';

const route = getRouteApi('/budget');

export default function BudgetPage() {
  return (
    <NeedsServer server="project-economics" title="Budget">
      {useIsAdmin() ? <Budget /> : <BudgetWithoutAmounts />}
    </NeedsServer>
  );
}

function BudgetWithoutAmounts() {
  const project = useProject();
  const query = useTool('project-economics', 'get-budget-status', { projectName: project?.id });
  return (
    <Page title="Budget" layout="narrow">
      <Stack>
        <Section title="Spend">
          <Loaded query={query} compact>
            {(status) => <ShareSpent status={status} />}
          </Loaded>
        </Section>
        <RunOutcomes projectName={project?.id} />
        {project && <AlertHistory project={project} />}
      </Stack>
    </Page>
  );
}

function Budget() {
  const project = useProject();
  const { date } = route.useSearch();
  const query = useTool('project-economics', 'get-budget-status', { projectName: project?.id, date });
  const status = query.data && hasAmounts(query.data) ? query.data : undefined;
  const [editing, setEditing] = useState(false);
  const [exporting, setExporting] = useState(false);
  const leftOut = [
    status?.unpricedMinutes,
    status?.unpricedRequests,
    status?.unconvertedUsd,
    status?.flatUsd,
  ];
  const isBlank = !project?.hasAmounts && !leftOut.some(Boolean);
  const hasBudget = status?.totalBudget !== null;
  const edit = (
    <Button
      size={isBlank ? 'sm' : 'xs'}
      variant={hasBudget ? 'default' : 'filled'}
      onClick={() => setEditing(true)}
    >
      {hasBudget ? 'Edit budget' : 'Set a budget'}
    </Button>
  );
  const actions = (
    <>
      <Button size="xs" variant="default" renderRoot={(props) => <Link to="/statement" {...props} />}>
        Client statement
      </Button>
      <ExportButton onClick={() => setExporting(true)} />
      {edit}
    </>
  );

  return (
    <Page title="Budget" actions={status && !isBlank && actions}>
      <Loaded query={query}>
        {(loaded) =>
          project && !isBlank && hasAmounts(loaded) ? (
            <Sections key={project.id} project={project} status={loaded} />
          ) : (
            <EmptyState icon={Wallet} title="No budget yet" action={edit}>
              Set a budget and an hourly rate. Logged time then turns into cost by itself, and everyone is
              told when the spend reaches 80% and 100%.
            </EmptyState>
          )
        }
      </Loaded>
      {exporting && project && <ExportDialog project={project} onClose={() => setExporting(false)} />}
      {editing && <BudgetDialog project={project} onClose={() => setEditing(false)} />}
    </Page>
  );
}

function Sections({ project, status }: { project: Project; status: Status }) {
  const { date } = route.useSearch();
  const navigate = route.useNavigate();
  const today = useToday();
  const isCurrent = !date || ((status.periodStart ?? '') <= today && today <= (status.periodEnd ?? today));
  return (
    <Stack>
      <OffNotice server="time-tracking">no new time is logged or priced.</OffNotice>
      <OffNotice server="scrum-board">sprints and stories stand as they did at its last change.</OffNotice>
      <DegradedNotice degraded={status.degraded} />
      <UnpricedNotice project={project} status={status} />
      <AgentNotices project={project} status={status} />
      <PeriodBar
        status={status}
        isCurrent={isCurrent}
        onShow={(day) => void navigate({ search: (old) => ({ ...old, date: day }), replace: true })}
      />
      <Overview project={project} status={status} isCurrent={isCurrent} />
      <SimpleGrid cols={{ base: 1, lg: 2 }} style={{ alignItems: 'start' }}>
        <Stack miw={0}>
          <Breakdown status={status} />
          <SprintCosts project={project} />
          <StoryCosts project={project} />
          <TaskCosts project={project} />
        </Stack>
        <Stack miw={0}>
          <Rates project={project} />
          <DollarRates project={project} />
          <RunOutcomes projectName={project.id} />
          <Costs project={project} categories={status.breakdown.map(({ category }) => category)} />
          <AlertHistory project={project} />
        </Stack>
      </SimpleGrid>
    </Stack>
  );
}
