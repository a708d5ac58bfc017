import { Button, Select } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import { apiQuery, useUnsentText } from '../../api/index.ts';
import { EmptyState, FormError, Loaded, Notice, Page } from '../../ui/index.ts';
import classes from './assistant.module.css';
import { Composer } from './composer.tsx';
import { ConversationList } from './conversation-list.tsx';
import { Transcript } from './transcript.tsx';
import { conversationQuery, isUnderWay, useTurn } from './use-turn.ts';

const CATCH_UP_MS = 500;

const EXAMPLES = [
  'What is blocking the sprint?',
  'Log two hours on the checkout task',
  "Write this week's status report",
];

export default function AssistantPage() {
  const { conversation: id } = useSearch({ from: '/assistant' });
  const navigate = useNavigate({ from: '/assistant' });
  const status = useQuery(apiQuery('/api/assistant'));
  const [picked, setPicked] = useState<string>();
  const [draft, setDraft] = useUnsentText(`assistant:${id ?? 'new'}`);
  const turn = useTurn((begun) => void navigate({ search: { conversation: begun }, replace: true }));
  const conversation = useQuery({
    ...conversationQuery(id ?? ''),
    enabled: id !== undefined,
    // After Stop or a reload no updates come, and the end of the turn has to be fetched.
    refetchInterval: ({ state }) => !turn.isPending && isUnderWay(state.data?.entries ?? []) && CATCH_UP_MS,
  });

  const usable = status.data?.models.filter(({ canCallTools }) => canCallTools).map(({ name }) => name) ?? [];
  const model =
    [picked, conversation.data?.model, status.data?.model].find((name) => name && usable.includes(name)) ??
    undefined;
  const problem = model === undefined ? (status.data?.problem ?? status.error?.message) : undefined;
  const say = (text: string) => {
    const onTaken = () => setDraft((typed) => (typed === text ? '' : typed));
    turn.mutate({ path: 'messages', body: { conversationId: id, text, model }, onTaken });
  };
  const open = (next: string | undefined) => {
    turn.stop();
    turn.reset();
    void navigate({ search: { conversation: next } });
  };

  return (
    <Page
      title="Assistant"
      layout="fill"
      actions={
        usable.length > 0 && (
          <Select
            aria-label="Model"
            size="xs"
            allowDeselect={false}
            data={usable}
            value={model ?? null}
            onChange={(name) => setPicked(name ?? undefined)}
          />
        )
      }
    >
      <div className={classes.layout}>
        <ConversationList current={id} onOpen={open} />
        <div className={classes.chat}>
          <div className={classes.scroller}>
            {id === undefined ? (
              <EmptyState
                icon={Sparkles}
                title="Ask for anything that the suite can do"
                action={
                  <div className={classes.examples}>
                    {EXAMPLES.map((example) => (
                      <Button key={example} size="xs" variant="default" onClick={() => setDraft(example)}>
                        {example}
                      </Button>
                    ))}
                  </div>
                }
              >
                Your own model picks and calls the tools, with your rights. It asks before it changes
                anything, and only you see the conversation.
              </EmptyState>
            ) : (
              <Loaded query={conversation}>
                {(loaded) => (
                  <Transcript
                    conversation={loaded}
                    secrets={turn.secrets}
                    isWorking={turn.isPending}
                    onDecide={(stepId, approve) =>
                      turn.mutate({ path: 'decisions', body: { conversationId: id, stepId, approve } })
                    }
                  />
                )}
              </Loaded>
            )}
          </div>
          <div className={classes.footer}>
            {problem && (
              <Notice
                tone="warning"
                action={
                  <Button
                    size="compact-xs"
                    variant="default"
                    loading={status.isFetching}
                    onClick={() => void status.refetch()}
                  >
                    Check again
                  </Button>
                }
              >
                {problem}
              </Notice>
            )}
            <FormError error={turn.error} />
            <Composer
              value={draft}
              canSend={model !== undefined}
              isWorking={turn.isPending}
              onChange={setDraft}
              onSend={say}
              onStop={turn.stop}
            />
          </div>
        </div>
      </div>
    </Page>
  );
}
