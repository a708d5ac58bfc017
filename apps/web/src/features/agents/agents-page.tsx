import { Button, Stack, Switch } from '@mantine/core';
import { useForceUpdate, useInterval } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { getRouteApi, Link } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import { usePagedTool, useTool, useToolMutation } from '../../api/index.ts';
import { ForMembers, formatCount, Loaded, MoreButton, NeedsServer, Page, Section } from '../../ui/index.ts';
import classes from './agents.module.css';
import { UnsentAnswer, useWithClosed } from './answering.tsx';
import { NotifyButton } from './attention/notifications.tsx';
import { RunControl } from './controls.tsx';
import { FirstAgent } from './first-agent.tsx';
import { Headline } from './headline.tsx';
import { QuestionItem } from './question-item.tsx';
import { liveRuns, type Run, reviewQueue, useAgents, useOpenQuestions } from './reads.ts';
import { reviewed } from './receipt/reopening.ts';
import { RunList, RunRow } from './run-row.tsx';

const route = getRouteApi('/agents');

export default function AgentsPage() {
  return (
    <NeedsServer server="agent-runs" title="Agents">
      <Agents />
    </NeedsServer>
  );
}

function Agents() {
  const { all = false } = route.useSearch();
  const navigate = route.useNavigate();
  const showAll = (wanted: boolean) => void navigate({ search: { all: wanted || undefined }, replace: true });
  const [live, queue] = [useQuery(liveRuns), useQuery(reviewQueue)];
  const isBlank = useTool('agent-runs', 'list-runs', { limit: 1 }).data?.runs.length === 0;
  const connected = useAgents().data?.agents.at(-1)?.name;
  const hasQuestions = useOpenQuestions().length > 0;
  useInterval(useForceUpdate(), 30_000, { autoInvoke: true });

  const actions = (
    <>
      <Switch
        size="xs"
        label="Runs with no work"
        checked={all}
        onChange={({ currentTarget }) => showAll(currentTarget.checked)}
      />
      <ForMembers>
        <NotifyButton />
        <Button
          size="xs"
          variant="default"
          leftSection={<Plus size={14} />}
          renderRoot={(props) => <Link to="/settings" search={{ tab: 'agents' }} {...props} />}
        >
          Connect an agent
        </Button>
      </ForMembers>
    </>
  );
  if (isBlank && !hasQuestions) {
    return (
      <Page title="Agents">
        <FirstAgent connected={connected} />
      </Page>
    );
  }
  return (
    <Page title="Agents" actions={actions}>
      <Loaded query={live}>
        {(runs) => (
          <Stack className={classes.page}>
            <Headline live={runs} queue={queue.data ?? []} />
            <Questions />
            <AtWork runs={runs} all={all} onShowAll={() => showAll(true)} />
            <Loaded query={queue} compact>
              {(finished) => <ReviewQueue runs={finished} />}
            </Loaded>
            <Earlier all={all} />
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

function Questions() {
  const questions = useWithClosed(useOpenQuestions());
  const open = questions.filter(({ isOpen }) => isOpen);
  return (
    <>
      {questions.map(
        ({ question, isOpen }) => !isOpen && <UnsentAnswer key={question.id} question={question} />,
      )}
      {open.length > 0 && (
        <Section flush title="Questions">
          <ul className={classes.questions}>
            {open.map(({ question }) => (
              <QuestionItem key={question.id} question={question} linked />
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

/** Everyday use of a coding client, which needs no one's attention. */
const isEveryday = ({ tasks, changeCount, progress, status, waitingOn }: Run) =>
  tasks.length + changeCount === 0 && !progress && status !== 'stopped' && waitingOn !== 'answer';

/** Oldest first, and never by state, so that no row moves from under a pointer that is on its way to Stop. */
function AtWork({ runs, all, onShowAll }: { runs: readonly Run[]; all: boolean; onShowAll: () => void }) {
  const shown = runs.filter((run) => all || !isEveryday(run)).toReversed();
  const hidden = runs.length - shown.length;
  return (
    <Section flush title="At work">
      <RunList>
        {shown.map((run) => (
          <RunRow key={run.id} run={run}>
            <RunControl run={run} />
          </RunRow>
        ))}
      </RunList>
      {runs.length === 0 && <p className={classes.aside}>No agent is at work now.</p>}
      {hidden > 0 && (
        <p className={classes.aside}>
          {formatCount(hidden, 'conversation has', 'conversations have')} no task and no changes.
          <Button size="compact-xs" variant="subtle" onClick={onShowAll}>
            Show
          </Button>
        </p>
      )}
    </Section>
  );
}

function ReviewQueue({ runs }: { runs: readonly Run[] }) {
  const review = useToolMutation('agent-runs', 'review-run', {
    toast: (_, { runId }) => reviewed(String(runId), 'accept'),
  });
  return (
    <Section flush title="To review">
      <RunList>
        {runs.toReversed().map((run) => (
          <RunRow key={run.id} run={run}>
            <ForMembers>
              <Button
                size="xs"
                variant="default"
                aria-label={`Accept ${run.id}`}
                loading={review.isPending && review.variables.runId === run.id}
                onClick={() => review.mutate({ runId: run.id, decision: 'accept' })}
              >
                Accept
              </Button>
            </ForMembers>
          </RunRow>
        ))}
      </RunList>
      {runs.length === 0 && (
        <p className={classes.aside}>Nothing waits for review. A run comes here when it has finished.</p>
      )}
    </Section>
  );
}

function Earlier({ all }: { all: boolean }) {
  const query = usePagedTool(
    'agent-runs',
    'list-runs',
    { stage: 'past', withWork: !all },
    { keepPrevious: true },
  );
  return (
    <Loaded query={query} compact>
      {({ pages }) => {
        const runs = pages.flatMap((page) => page.runs);
        return (
          runs.length > 0 && (
            <Section flush title="Earlier">
              <RunList>
                {runs.map((run) => (
                  <RunRow key={run.id} run={run} />
                ))}
              </RunList>
              <MoreButton query={query} />
            </Section>
          )
        );
      }}
    </Loaded>
  );
}
