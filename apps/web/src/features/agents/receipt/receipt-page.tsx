import { Button, Stack } from '@mantine/core';
import { Link, useParams } from '@tanstack/react-router';
import { ArrowLeft, SearchX } from 'lucide-react';
import { hasCode, type ToolOutput, usePersonName, useTool } from '../../../api/index.ts';
import {
  AgentAvatar,
  EmptyState,
  formatDuration,
  formatInstant,
  Loaded,
  NeedsServer,
  Notice,
  Page,
  Section,
  TextLink,
  WebLink,
} from '../../../ui/index.ts';
import { PullRequestList } from '../../pull-requests/pull-request-list.tsx';
import { RunControl } from '../controls.tsx';
import { QuestionItem } from '../question-item.tsx';
import { RunList, RunState, titleOf } from '../run-row.tsx';
import { Changes } from './changes.tsx';
import classes from './receipt.module.css';
import { Review } from './review.tsx';
import { Timeline } from './timeline.tsx';
import { Usage } from './usage.tsx';

type Run = ToolOutput<'agent-runs', 'get-run'>;

export default function ReceiptPage() {
  const { runId } = useParams({ from: '/agents/runs/$runId' });
  return (
    <NeedsServer server="agent-runs" title={runId}>
      <Receipt key={runId} runId={runId} />
    </NeedsServer>
  );
}

function Receipt({ runId }: { runId: string }) {
  const query = useTool('agent-runs', 'get-run', { runId });
  const actions = (
    <>
      {query.data && <RunControl run={query.data} />}
      <Button
        size="xs"
        variant="subtle"
        color="gray"
        leftSection={<ArrowLeft size={14} />}
        renderRoot={(props) => <Link to="/agents" {...props} />}
      >
        All runs
      </Button>
    </>
  );
  return (
    <Page
      title={query.data?.id ?? runId}
      toolbar={query.data && <RunState run={query.data} />}
      actions={actions}
    >
      {hasCode(query.error, 'not_found') || hasCode(query.error, 'invalid_argument') ? (
        <EmptyState icon={SearchX} title="There is no such run">
          Or it belongs to a project that you cannot see.
        </EmptyState>
      ) : (
        <Loaded query={query}>{(run) => <Sheet run={run} />}</Loaded>
      )}
    </Page>
  );
}

function Sheet({ run }: { run: Run }) {
  return (
    <div className={classes.sheet}>
      <Heading run={run} />
      <Stack miw={0}>
        {run.stopReason && <Notice tone="warning">{run.stopReason}</Notice>}
        {run.summary && (
          <Section title="Its summary">
            <p className={classes.prose} dir="auto">
              {run.summary}
            </p>
          </Section>
        )}
        <Review run={run} />
        {run.questions.length > 0 && (
          <Section flush title="Questions">
            <RunList>
              {run.questions.map((question) => (
                <QuestionItem key={question.id} question={question} />
              ))}
            </RunList>
          </Section>
        )}
        <Changes run={run} />
        <Timeline entries={run.timeline} />
      </Stack>
      <Stack miw={0}>
        <Usage run={run} />
        {run.pullRequests.length > 0 && (
          <Section title="Pull requests">
            <PullRequestList pullRequests={run.pullRequests} />
          </Section>
        )}
        {run.links.length > 0 && (
          <Section title="Links">
            <Stack gap={6}>
              {run.links.map((link, index) => (
                <WebLink key={index} link={link} />
              ))}
            </Stack>
          </Section>
        )}
        <Details run={run} />
      </Stack>
    </div>
  );
}

function Heading({ run }: { run: Run }) {
  const nameOf = usePersonName();
  return (
    <header className={classes.heading}>
      <AgentAvatar name={run.agent} size={44} />
      <div>
        <h2 dir="auto">{titleOf(run)}</h2>
        <b>{run.agent}</b>, for {nameOf(run.userId)}
        {run.progress && !run.finishedAt && <bdi> · {run.progress}</bdi>}
      </div>
    </header>
  );
}

function Details({ run: { tasks, projectId, client, startedAt, finishedAt, seenAt } }: { run: Run }) {
  const last = finishedAt ?? seenAt;
  const minutes = (Date.parse(last) - Date.parse(startedAt)) / 60_000;
  return (
    <Section title="Details">
      <dl className={classes.facts}>
        {tasks.flatMap(({ id, title }) => [
          <dt key={id}>{id}</dt>,
          <dd key={`${id} title`}>
            <TextLink to="/board" search={{ task: id, ...(projectId && { project: projectId }) }}>
              {title}
            </TextLink>
          </dd>,
        ])}
        <dt>Began</dt>
        <dd>{formatInstant(startedAt)}</dd>
        <dt>{finishedAt ? 'Finished' : 'Last heard'}</dt>
        <dd>{formatInstant(last)}</dd>
        <dt>Length</dt>
        <dd>{minutes < 1 ? 'Under a minute' : formatDuration(minutes)}</dd>
        {client && <dt>Client</dt>}
        {client && <dd>{client}</dd>}
      </dl>
    </Section>
  );
}
