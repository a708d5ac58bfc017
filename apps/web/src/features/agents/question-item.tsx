import { usePersonName } from '../../api/index.ts';
import { AgentAvatar, formatAge, formatInstant, PersonAvatar, TextLink } from '../../ui/index.ts';
import classes from './agents.module.css';
import { AnswerForm, UnsentAnswer, WaitingCall } from './answering.tsx';
import { useIsInCharge } from './controls.tsx';
import type { Question } from './reads.ts';

/** A question with its answer, or with the means to give one. */
export function QuestionItem({ question, linked }: { question: Question; linked?: boolean }) {
  const { agent, runId, taskId, userId, askedAt, status, answer, answeredBy, call } = question;
  const nameOf = usePersonName();
  const mayAnswer = useIsInCharge(question);
  return (
    <li className={classes.question}>
      <AgentAvatar name={agent} size={linked ? 32 : 20} />
      <div>
        <small>
          <b>{agent}</b> {status === 'waiting' ? 'asks' : 'asked'} {nameOf(userId)}
          {call && ' for approval'} ·{' '}
          {linked && (
            <>
              <TextLink to="/agents/runs/$runId" params={{ runId }}>
                {taskId ?? runId}
              </TextLink>{' '}
              ·{' '}
            </>
          )}
          <time dateTime={askedAt} title={formatInstant(askedAt)}>
            {formatAge(askedAt)}
          </time>
        </small>
        <p dir="auto">{question.question}</p>
        <WaitingCall question={question} />
        {status === 'waiting' && mayAnswer && <AnswerForm question={question} />}
        {status === 'withdrawn' && <small>The run ended before anyone answered.</small>}
        {answeredBy && (
          <div className={classes.given}>
            <PersonAvatar userId={answeredBy} size={18} />
            <p dir="auto">
              <b>{nameOf(answeredBy)}:</b> {answer}
            </p>
          </div>
        )}
        {status !== 'waiting' && <UnsentAnswer question={question} />}
      </div>
    </li>
  );
}
