import { Button, CloseButton } from '@mantine/core';
import { Link, useLocation } from '@tanstack/react-router';
import { useState } from 'react';
import { AgentAvatar, TextLink } from '../../../ui/index.ts';
import { AnswerForm, UnsentAnswer, useUnsentAnswer, useWithClosed, WaitingCall } from '../answering.tsx';
import { RunControl } from '../controls.tsx';
import { nameStanding } from '../cost.tsx';
import { nearestLimit, type Question, type Run } from '../reads.ts';
import type { Alert, Attention } from './attention.tsx';
import classes from './banners.module.css';
import { useNotifications } from './notifications.tsx';

const MOST_OF_A_KIND = 2;

const asks = ({ call }: Question) => (call ? 'needs your approval' : 'asks');

function newsOf(run: Run): string {
  const limit = nearestLimit(run);
  if (run.stop || !limit) return `is stopped. ${run.stopReason}`;
  return `has used ${nameStanding(limit)}.`;
}

export default function Banners({ questions, alerts, dismiss }: Attention) {
  useNotifications([
    ...questions.map((each) => ({ ...each, title: `${each.agent} ${asks(each)}`, body: each.question })),
    ...alerts.map(({ id, run }) => ({ id, runId: run.id, title: run.agent, body: newsOf(run) })),
  ]);
  // The Agents page, and a run's own receipt, show all this themselves. The inbox shows the questions.
  const path = useLocation({ select: ({ pathname }) => pathname });
  const isElsewhere = (runId: string) => path !== '/agents' && path !== `/agents/runs/${runId}`;
  const asked = useWithClosed(questions).filter(
    ({ question }) => isElsewhere(question.runId) && path !== '/inbox',
  );
  const open = asked.filter(({ isOpen }) => isOpen);
  const alerted = alerts.filter(({ run }) => isElsewhere(run.id));
  const more = Math.max(0, open.length - MOST_OF_A_KIND) + Math.max(0, alerted.length - MOST_OF_A_KIND);

  return (
    <section className={classes.banners} aria-label="Agents that need you" aria-live="polite">
      {asked.map(({ question, isOpen }) => !isOpen && <UnsentAnswer key={question.id} question={question} />)}
      {open.slice(0, MOST_OF_A_KIND).map(({ question }) => (
        <QuestionBanner key={question.id} question={question} />
      ))}
      {alerted.slice(0, MOST_OF_A_KIND).map((alert) => (
        <AlertBanner key={alert.id} alert={alert} onDismiss={() => dismiss(alert)} />
      ))}
      {more > 0 && (
        <Link to="/agents" className={classes.more}>
          And {more} more on the Agents page
        </Link>
      )}
    </section>
  );
}

/** One line, until it is opened: a choice is made only with the whole question in view. */
function QuestionBanner({ question }: { question: Question }) {
  const [text] = useUnsentAnswer(question);
  const [isOpen, setOpen] = useState(text !== '');
  const { agent, runId, call } = question;
  const opener = call ? 'Decide' : 'Answer';
  return (
    <div className={classes.banner} data-open={isOpen || undefined}>
      <AgentAvatar name={agent} />
      <p>
        <TextLink to="/agents/runs/$runId" params={{ runId }}>
          {agent}
        </TextLink>{' '}
        {asks(question)}: <bdi>{question.question}</bdi>
      </p>
      <Button
        size="compact-xs"
        variant={isOpen ? 'default' : 'filled'}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? 'Later' : opener}
      </Button>
      {isOpen && (
        <div className={classes.details}>
          <WaitingCall question={question} />
          <AnswerForm question={question} />
        </div>
      )}
    </div>
  );
}

function AlertBanner({ alert: { run }, onDismiss }: { alert: Alert; onDismiss: () => void }) {
  return (
    <div className={classes.banner} data-tone={run.stop ? 'danger' : 'warning'}>
      <AgentAvatar name={run.agent} />
      <p>
        <TextLink to="/agents/runs/$runId" params={{ runId: run.id }}>
          {run.agent}
        </TextLink>{' '}
        {newsOf(run)}
      </p>
      <div className={classes.controls}>
        <RunControl run={run} />
        <CloseButton size="sm" aria-label={`Dismiss this about ${run.agent}`} onClick={onDismiss} />
      </div>
    </div>
  );
}
