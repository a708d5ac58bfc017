import { Anchor, Button, Text, Title } from '@mantine/core';
import { skipToken } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { useIsFullAdmin, useIsRunning, useMe, usePeople, useProject, useTool } from '../../api/index.ts';
import { CodeBlock, formatCount, Page, Section } from '../../ui/index.ts';
import { formatQuantity } from '../budget/quantity.ts';
import { PersonDialog } from '../settings/person-dialog.tsx';
import { ProjectDialog } from '../settings/project-dialog.tsx';
import classes from './first-run.module.css';
import { type Step, Steps } from './steps.tsx';

/** What the Overview shows until there is a first sprint. */
export default function FirstRunPage() {
  const { demo } = useMe();
  const isAdmin = useIsFullAdmin();
  const project = useProject();
  const people = usePeople();
  const [dialog, setDialog] = useState<'project' | 'person'>();

  const inProject = project && { projectName: project.id };
  const hasBudgets = useIsRunning('project-economics') && isAdmin;
  const budget = useTool('project-economics', 'get-budget-status', inProject ?? skipToken, {
    enabled: hasBudgets,
  }).data;

  const steps: (Step | false)[] = [
    isAdmin && {
      title: 'Name your project',
      text: 'It holds a board, a timesheet and a budget.',
      done: project?.named && project.name,
      action: { label: 'Name the project', onClick: () => setDialog('project') },
    },
    isAdmin && {
      title: 'Add your team',
      text: 'People can be given tasks and have time logged. Working alone? Skip this.',
      done: people.length > 1 && formatCount(people.length, 'person', 'people'),
      action: { label: 'Add a person', onClick: () => setDialog('person'), repeats: true },
    },
    hasBudgets && {
      title: 'Set a budget and a rate',
      text: 'Logged time becomes cost by itself, and an alert tells you before the money runs out.',
      done: project && typeof budget?.totalBudget === 'number' && formatQuantity(budget.totalBudget, budget),
      action: { label: 'Open the budget', to: '/budget' },
    },
    {
      title: 'Plan your first sprint',
      text: 'Write a few stories, put them in a sprint and start it.',
      done: false,
      action: { label: 'Open the backlog', to: '/backlog' },
    },
  ];

  return (
    <Page title="Get started" layout="narrow">
      <div className={classes.guide}>
        <div>
          <Title order={2} size="h1">
            Welcome to Tutti
          </Title>
          <Text c="dimmed" size="md" mt={4}>
            One workspace for your team and its agents. These steps lead to a first sprint.
          </Text>
        </div>
        <Steps steps={steps.filter((step) => step !== false)} />
        {isAdmin && (
          <Text c="dimmed">
            Coming from Jira, GitHub, Toggl, Clockify or Harvest?{' '}
            <Anchor inherit underline="always" renderRoot={(props) => <Link to="/import" {...props} />}>
              Bring your issues and time along.
            </Anchor>
          </Text>
        )}
        <div className={classes.more}>
          <Section
            title="Connect an agent"
            description="Claude, Cursor and VS Code can work on the same board, with the same tools."
          >
            <Button
              variant="default"
              renderRoot={(props) => <Link to="/settings" search={{ tab: 'agents' }} {...props} />}
            >
              Get the configuration
            </Button>
          </Section>
          {demo ? (
            <Section
              title="Watch the team at work"
              description="This is the demo. Its people and agents are making real calls right now."
            >
              <Button variant="default" renderRoot={(props) => <Link to="/network" {...props} />}>
                Open the network
              </Button>
            </Section>
          ) : (
            <Section
              title="Or look around first"
              description="Stop Tutti and run this to watch a made-up team. Your data is not touched."
            >
              <CodeBlock code="npm start -- --demo" label="the demo command" />
            </Section>
          )}
        </div>
      </div>
      {dialog === 'project' && <ProjectDialog project={project} onClose={() => setDialog(undefined)} />}
      {dialog === 'person' && <PersonDialog onClose={() => setDialog(undefined)} />}
    </Page>
  );
}
