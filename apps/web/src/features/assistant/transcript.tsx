import { Loader } from '@mantine/core';
import type { Conversation, Entry, Step } from '@tutti/assistant';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Notice, WhyLink } from '../../ui/index.ts';
import classes from './assistant.module.css';
import { StepCard } from './step-card.tsx';
import type { Secrets } from './use-turn.ts';

interface TranscriptProps {
  conversation: Conversation;
  secrets: Secrets;
  isWorking: boolean;
  onDecide: (stepId: string, approve: boolean) => void;
}

export function Transcript({
  conversation: { entries, traceId },
  secrets,
  isWorking,
  onDecide,
}: TranscriptProps) {
  const latest = entries.slice(entries.findLastIndex(({ type }) => type === 'person'));
  const hasTrace = latest.some(
    (entry) => entry.type === 'step' && entry.server !== null && entry.state === 'done',
  );
  return (
    <div className={classes.transcript} role="log" aria-label="Conversation" aria-busy={isWorking}>
      {entries.map((entry, index) =>
        entry.type === 'step' ? (
          <StepCard
            key={index}
            step={entry}
            secrets={secrets[entry.id]}
            canDecide={!isWorking}
            onDecide={(approve) => onDecide(entry.id, approve)}
          />
        ) : (
          <Said key={index} entry={entry} />
        ),
      )}
      {isWorking && <Loader type="dots" size="sm" />}
      {!isWorking && hasTrace && (
        <div>
          <WhyLink traceId={traceId}>See the trace</WhyLink>
        </div>
      )}
    </div>
  );
}

function Said({ entry: { type, text } }: { entry: Exclude<Entry, Step> }) {
  if (type === 'notice') return <Notice>{text}</Notice>;
  if (type === 'person') return <p className={classes.person}>{text}</p>;
  return (
    <div className={classes.reply}>
      {/* Loading an image would send its address, with whatever the model wrote into it, to a stranger. */}
      <Markdown remarkPlugins={[remarkGfm]} disallowedElements={['img']}>
        {text}
      </Markdown>
    </div>
  );
}
