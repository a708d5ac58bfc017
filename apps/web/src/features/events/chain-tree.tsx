import { Button } from '@mantine/core';
import { Link as RouterLink } from '@tanstack/react-router';
import type { Envelope, Span } from '@tutti/events';
import { CornerDownRight, SquareTerminal } from 'lucide-react';
import { useState } from 'react';
import { ActorLabel, EventBadge, formatLatency, formatNumber } from '../../ui/index.ts';
import classes from './chain.module.css';
import { type Link, leadsTo } from './chain.ts';
import { summaryOf } from './summary.ts';
import { TakenBackMark } from './take-back.tsx';

const SHOWN_AT_FIRST = 25;

interface ChainTreeProps {
  links: readonly Link[];
  selected?: number | undefined;
  /** The `seq` of each event that has been taken back. */
  takenBack?: readonly number[];
}

/** Causes above their effects. The way to the `selected` event is marked. */
export function ChainTree({ links, selected, takenBack = [] }: ChainTreeProps) {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const shown = links.filter((link, index) => index < limit || leadsTo(link, selected));
  return (
    <ol className={classes.chain}>
      {shown.map((link) => (
        <li key={link.id} data-on-path={leadsTo(link, selected) || undefined}>
          {'span' in link ? (
            <SpanStep span={link.span} />
          ) : (
            <EventStep
              event={link.event}
              selected={selected}
              isTakenBack={takenBack.includes(link.event.seq)}
            />
          )}
          {link.effects.length > 0 && (
            <ChainTree links={link.effects} selected={selected} takenBack={takenBack} />
          )}
        </li>
      ))}
      {shown.length < links.length && (
        <li>
          <Button variant="subtle" size="compact-xs" onClick={() => setLimit(limit * 4)}>
            {formatNumber(links.length - shown.length)} more
          </Button>
        </li>
      )}
    </ol>
  );
}

function SpanStep({ span }: { span: Span }) {
  const { kind, server, name, origin, actor, durationMs, error } = span;
  return (
    <div className={classes.step} data-span={kind}>
      <div className={classes.line}>
        {kind === 'call' ? <SquareTerminal size={14} /> : <CornerDownRight size={14} />}
        <span className={classes.what}>
          <b>{kind === 'reaction' ? server : name}</b> {kind === 'reaction' ? 'reacted' : `on ${server}`}
        </span>
        <span className={classes.latency}>{formatLatency(durationMs)}</span>
      </div>
      {origin === null && (
        <div className={classes.detail}>
          <ActorLabel actor={actor} />
        </div>
      )}
      {error && <div className={classes.error}>Failed: {error.message}</div>}
    </div>
  );
}

function EventStep({
  event,
  selected,
  isTakenBack,
}: {
  event: Envelope;
  selected: number | undefined;
  isTakenBack: boolean;
}) {
  const summary = summaryOf(event);
  return (
    <RouterLink
      to="/events"
      search={(search) => ({ ...search, trace: event.traceId, event: event.seq })}
      className={classes.step}
      data-selected={event.seq === selected || undefined}
    >
      <div className={classes.eventLine}>
        <EventBadge name={event.name} />
        {isTakenBack && <TakenBackMark how="all" />}
      </div>
      {summary && <div className={classes.summary}>{summary}</div>}
    </RouterLink>
  );
}
