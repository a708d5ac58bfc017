import { Button, Textarea } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { useState } from 'react';
import { useToolMutation, useUnsentText } from '../../api/index.ts';
import { CodeBlock } from '../../ui/index.ts';
import classes from './agents.module.css';
import type { Question } from './reads.ts';

export const useUnsentAnswer = ({ id }: Pick<Question, 'id'>) => useUnsentText(`answer to ${id}`);

/**
 * The open questions, oldest first, with those that have closed since they were shown.
 * Someone may have been typing an answer to one of those.
 */
export function useWithClosed(open: readonly Question[]): { question: Question; isOpen: boolean }[] {
  const [seen, setSeen] = useState<readonly Question[]>([]);
  const unseen = open.filter(({ id }) => !seen.some((known) => known.id === id));
  if (unseen.length > 0) setSeen([...seen, ...unseen.toReversed()]);
  return seen.map((known) => {
    const current = open.find(({ id }) => id === known.id);
    return { question: current ?? known, isOpen: current !== undefined };
  });
}

const LONGEST_ON_A_LINE = 60;

/** The call that waits for approval. */
export function WaitingCall({ question: { call } }: { question: Question }) {
  if (!call?.arguments) return null;
  const line = JSON.stringify(call.arguments, null, 1).replaceAll(/\n */g, ' ');
  const code = line.length > LONGEST_ON_A_LINE ? JSON.stringify(call.arguments, null, 2) : line;
  return <CodeBlock json code={code} label={`the arguments of ${call.tool}`} />;
}

/** An option is sent by one press. An approval takes nothing else. */
export function AnswerForm({ question }: { question: Question }) {
  const { id: questionId, agent, options, call } = question;
  const [text, setText] = useUnsentAnswer(question);
  const write = useToolMutation('agent-runs', 'answer-question', {
    toast: ({ answer }) => (call ? `${answer}d ${call.tool}` : `Answered ${agent}`),
    onSuccess: (_, { answer }) => answer === text && setText(''),
  });
  const send = (answer: string) => {
    if (answer.trim() && !write.isPending) write.mutate({ questionId, answer });
  };
  const isSending = (answer: string) => write.isPending && write.variables.answer === answer;

  return (
    <div className={classes.answer}>
      {options.map((option, index) => (
        <Button
          key={index}
          size="xs"
          variant={call && index === 0 ? 'filled' : 'default'}
          classNames={{ root: classes.option }}
          loading={isSending(option)}
          onClick={() => send(option)}
        >
          {option}
        </Button>
      ))}
      {!call && (
        <div className={classes.ownWords}>
          <Textarea
            autosize
            size="xs"
            maxRows={6}
            dir="auto"
            aria-label={`Your answer to ${agent}`}
            placeholder={options.length > 0 ? 'Or in your own words' : 'Your answer'}
            readOnly={write.isPending}
            value={text}
            onChange={(event) => setText(event.currentTarget.value)}
            onKeyDown={getHotkeyHandler([['mod+Enter', () => send(text)]])}
          />
          {text.trim() && (
            <Button size="xs" loading={isSending(text)} onClick={() => send(text)}>
              Send
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

/** What was typed for something that no longer takes it. It stays until the person lets it go. */
export function UnsentWords({
  text,
  onDiscard,
  children,
}: {
  text: string;
  onDiscard: () => void;
  children: string;
}) {
  return (
    <output className={classes.unsent}>
      <span>{children}</span>
      <Button size="compact-xs" variant="default" onClick={onDiscard}>
        Discard
      </Button>
      <CodeBlock code={text} label="what you wrote" />
    </output>
  );
}

export function UnsentAnswer({ question }: { question: Pick<Question, 'id' | 'agent'> }) {
  const [text, setText] = useUnsentAnswer(question);
  if (!text.trim()) return null;
  return (
    <UnsentWords text={text} onDiscard={() => setText('')}>
      {`${question.agent}'s question no longer waits, and these words of yours were not sent.`}
    </UnsentWords>
  );
}
