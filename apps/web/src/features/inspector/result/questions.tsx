import { Button, Group, Text, Textarea } from '@mantine/core';
import { specTypeSchemas } from '@modelcontextprotocol/client';
import { type ReactNode, useMemo, useState } from 'react';
import { CodeBlock, Notice } from '../../../ui/index.ts';
import { departureFrom } from '../arguments/conformity.ts';
import { Arguments, completed, fieldOf } from '../arguments/fields.ts';
import { SchemaForm } from '../arguments/schema-form.tsx';
import type { Elicitation, Sampling } from '../connection/session.ts';
import { secretsAmong } from '../offers.ts';
import classes from './content.module.css';
import { Conversation } from './content.tsx';
import { reveal } from './outcome.tsx';

/** What a server asks in the middle of a call. */
export function QuestionView({ server, question }: { server: string; question: Elicitation | Sampling }) {
  return question.kind === 'elicitation' ? (
    <ElicitationForm server={server} question={question} />
  ) : (
    <SamplingForm server={server} question={question} />
  );
}

function ElicitationForm({ server, question }: { server: string; question: Elicitation }) {
  const { message, requestedSchema } = question.params;
  const field = useMemo(() => fieldOf(requestedSchema), [requestedSchema]);
  const [filled, setFilled] = useState<unknown>(() =>
    Object.fromEntries(Object.entries(requestedSchema.properties).map(([name, own]) => [name, own.default])),
  );
  const [error, setError] = useState<string>();
  const content = completed(field, filled);

  // A wrong answer would end the call, with no second try, so this form is checked before it is sent.
  function accept() {
    const answer = specTypeSchemas.ElicitResult['~standard'].validate({ action: 'accept', content });
    const departure =
      unanswered(requestedSchema.required, content) ?? departureFrom(requestedSchema, content);
    if (!departure && !answer.issues) question.answer(answer.value);
    else setError(departure ?? 'An item of a list is not set.');
  }

  return (
    <QuestionForm title={`${server} asks you`} onSubmit={accept}>
      <Text>{message}</Text>
      <SchemaForm
        path=""
        field={field}
        secrets={secretsAmong(requestedSchema.properties)}
        value={content}
        onChange={setFilled}
      />
      {error && <Notice tone="danger">{error}</Notice>}
      <Group gap="xs">
        <Button type="submit">Accept</Button>
        <Button variant="default" onClick={() => question.answer({ action: 'decline' })}>
          Decline
        </Button>
        <Button variant="default" onClick={() => question.answer({ action: 'cancel' })}>
          Cancel the question
        </Button>
      </Group>
    </QuestionForm>
  );
}

/** To a schema, an empty text or list is an answer like any other. To whoever asked, it is none. */
function unanswered(required: readonly string[] = [], content: unknown): string | undefined {
  const given = Arguments.parse(content);
  const empty = required.filter((name) =>
    [given[name]].flat().every((part) => typeof part === 'string' && !part.trim()),
  );
  return empty.length > 0 ? `An answer is needed for ${new Intl.ListFormat('en').format(empty)}.` : undefined;
}

function SamplingForm({ server, question }: { server: string; question: Sampling }) {
  const { systemPrompt, messages, maxTokens } = question.params;
  const [text, setText] = useState('');
  const reply = () =>
    question.answer({
      role: 'assistant',
      model: 'tutti-inspector',
      stopReason: 'endTurn',
      content: { type: 'text', text },
    });
  return (
    <QuestionForm title={`${server} asks a model`} onSubmit={reply}>
      {systemPrompt && (
        <div>
          <div className={classes.caption}>system</div>
          <CodeBlock code={systemPrompt} label="the system prompt" />
        </div>
      )}
      <Conversation server={server} messages={messages} />
      <Textarea
        required
        withAsterisk={false}
        autosize
        minRows={3}
        label="Reply in the model's place"
        description={`It asks for at most ${maxTokens} tokens.`}
        value={text}
        onChange={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Group gap="xs">
        <Button type="submit">Reply</Button>
        <Button variant="default" onClick={question.refuse}>
          Refuse
        </Button>
      </Group>
    </QuestionForm>
  );
}

function QuestionForm(props: { title: string; onSubmit: () => void; children: ReactNode }) {
  const { title, onSubmit, children } = props;
  return (
    <form
      ref={reveal}
      className={classes.question}
      aria-label={title}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <h3 aria-live="polite">{title}</h3>
      {children}
    </form>
  );
}
