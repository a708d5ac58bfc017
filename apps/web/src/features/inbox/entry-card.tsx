import { useRouter } from '@tanstack/react-router';
import type { MouseEvent } from 'react';
import { useTool } from '../../api/index.ts';
import { ActorAvatar, formatAge, formatInstant, Rows, WebLink } from '../../ui/index.ts';
import { AnswerForm, UnsentAnswer, WaitingCall } from '../agents/answering.tsx';
import { useOpenQuestions } from '../agents/reads.ts';
import { Review } from '../agents/receipt/review.tsx';
import { WeekReview } from '../time/approval/week-review.tsx';
import { WaitingRun } from '../workflows/runs.tsx';
import { Prose } from '../writing/prose.tsx';
import classes from './inbox.module.css';
import { type Entry, nameOf, summaryOf } from './items.ts';

export function PathLink({ entry }: { entry: Entry }) {
  const [path, title] = [entry.path, nameOf(entry)];
  const router = useRouter();
  if (!/^\/\w/.test(path)) return title;
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    router.history.push(path);
  };
  return (
    <a href={path} data-path onClick={follow}>
      {title}
    </a>
  );
}

export function Byline({ entry }: { entry: Entry }) {
  return (
    <p className={classes.byline}>
      {entry.by && <ActorAvatar actor={entry.by} size={18} />}
      {summaryOf(entry)}
      <time dateTime={entry.at} title={formatInstant(entry.at)}>
        {formatAge(entry.at)}
      </time>
    </p>
  );
}

/** What happened, with the means to answer it if it asks for that. */
export function EntryCard({ entry, isOneOfMany }: { entry: Entry; isOneOfMany?: boolean }) {
  const { about, aboutType, text, settled, commentId } = entry;
  const isBare = isOneOfMany && aboutType === 'task' && !commentId;
  return (
    <article className={classes.entry}>
      {isOneOfMany && <PathLink entry={entry} />}
      <Byline entry={entry} />
      {text && aboutType !== 'timesheet' && !isBare && <Prose text={text} />}
      {!entry.path.startsWith('/') && <WebLink link={entry.path} />}
      {aboutType === 'question' && <Question entry={entry} />}
      {aboutType === 'statement' && !isOneOfMany && (
        <PathLink entry={{ ...entry, title: 'Reply on the statement' }} />
      )}
      {aboutType === 'run' && !isOneOfMany && <RunReview runId={about} />}
      {aboutType === 'timesheet' && <WeekReview about={about} />}
      {aboutType === 'workflow-run' && !settled && <Decision runId={about} />}
      {settled && aboutType !== 'run' && aboutType !== 'timesheet' && (
        <p className={classes.muted}>This no longer needs you.</p>
      )}
    </article>
  );
}

function Question({ entry: { about: id, title, by, settled } }: { entry: Entry }) {
  const question = useOpenQuestions().find((each) => each.id === id);
  if (!question) return settled && <UnsentAnswer question={{ id, agent: by?.key ?? 'The agent' }} />;
  return (
    <>
      {question.question !== title && (
        <p className={classes.prose} dir="auto">
          {question.question}
        </p>
      )}
      <WaitingCall question={question} />
      <AnswerForm question={question} />
    </>
  );
}

function RunReview({ runId }: { runId: string }) {
  const { data: run } = useTool('agent-runs', 'get-run', { runId });
  return run && <Review run={run} />;
}

function Decision({ runId }: { runId: string }) {
  const { data: run } = useTool('workflow-orchestrator', 'get-workflow-run', { runId });
  return (
    run && (
      <Rows>
        <WaitingRun {...run} />
      </Rows>
    )
  );
}
