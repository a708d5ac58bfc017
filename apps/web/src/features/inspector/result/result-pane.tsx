import { Group, Loader, Progress as ProgressBar, SegmentedControl, Text } from '@mantine/core';
import type { Progress } from '@modelcontextprotocol/client';
import type { ServerDescription } from '@tutti/core';
import { Play } from 'lucide-react';
import { useState } from 'react';
import { useIsFullAdmin } from '../../../api/index.ts';
import { EmptyState } from '../../../ui/index.ts';
import type { Session } from '../connection/session.ts';
import type { Outcome } from '../connection/use-calls.ts';
import { useSessionState } from '../connection/use-session.ts';
import classes from '../inspector.module.css';
import { isOutside } from '../offers.ts';
import { OutcomeView, reveal } from './outcome.tsx';
import { QuestionView } from './questions.tsx';
import { LogView, WireView } from './wire.tsx';

interface ResultPaneProps {
  session: Session;
  server: ServerDescription;
  /** The latest call of what is selected. It has no outcome while it runs. */
  call: { began: number; progress?: Progress; outcome?: Outcome } | undefined;
}

export function ResultPane({ session, server, call }: ResultPaneProps) {
  const { questions, log, traffic } = useSessionState(session);
  const hasWire = useIsFullAdmin() && isOutside(server);
  const [chosen, setView] = useState<string>();
  // What was last said may tell why a server failed.
  const explainsFailure = hasWire && server.status === 'failed' && !call;
  const view = chosen ?? (explainsFailure ? 'JSON-RPC' : 'Result');
  if (server.status !== 'running' && !call && !explainsFailure) return null;
  return (
    <section className={classes.result} aria-label="Result">
      {hasWire && (
        <SegmentedControl
          aria-label="Show"
          w="fit-content"
          flex="none"
          data={['Result', 'JSON-RPC']}
          value={view}
          onChange={setView}
        />
      )}
      {questions.map((question) => (
        <QuestionView key={question.id} server={server.name} question={question} />
      ))}
      {hasWire && view === 'JSON-RPC' ? (
        <WireView server={server.name} traffic={traffic} />
      ) : (
        <>
          {call?.outcome && <OutcomeView outcome={call.outcome} />}
          {call && !call.outcome && questions.length === 0 && <Running progress={call.progress} />}
          {!call && (
            <EmptyState icon={Play} title="Not called yet">
              The answer, its timing and the events that it caused show here.
            </EmptyState>
          )}
          <LogView log={log.filter(({ at }) => at >= (call?.began ?? 0))} />
        </>
      )}
    </section>
  );
}

function Running({ progress: report }: { progress: Progress | undefined }) {
  const { progress, total, message } = report ?? {};
  return (
    <div ref={report && reveal}>
      <Group gap={6} role="status">
        <Loader size={14} />
        <Text fw={600}>Running</Text>
        <Text c="dimmed">{[progress, total].filter((part) => part !== undefined).join(' of ')}</Text>
        <Text c="dimmed">{message}</Text>
      </Group>
      {total ? <ProgressBar mt={8} aria-label="Progress" value={(100 * (progress ?? 0)) / total} /> : null}
    </div>
  );
}
