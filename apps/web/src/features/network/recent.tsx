import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { Span } from '@tutti/events';
import { apiQuery } from '../../api/index.ts';
import { ActorLabel, EventBadge, formatLatency, formatMoment, Loaded, PanelSection } from '../../ui/index.ts';
import { summaryOf } from '../events/summary.ts';
import classes from './network.module.css';

const SHOWN = 10;

export function RecentEvents({ source }: { source: string }) {
  const query = useQuery(apiQuery('/api/events', { source, latest: true, limit: SHOWN }));
  return (
    <PanelSection title="Recent events">
      <Loaded query={query} compact>
        {({ events }) => (
          <>
            {events.length === 0 && <Text c="dimmed">None yet.</Text>}
            {events.toReversed().map((event) => (
              <Link
                key={event.seq}
                to="/events"
                search={{ trace: event.traceId, event: event.seq }}
                className={classes.entry}
              >
                <EventBadge name={event.name} />
                <time dateTime={event.at}>{formatMoment(event.at)}</time>
                <small className={classes.about}>{summaryOf(event)}</small>
              </Link>
            ))}
          </>
        )}
      </Loaded>
    </PanelSection>
  );
}

interface RecentSpansProps {
  title: string;
  /** What the server can narrow by. `fits` does the rest, among the latest. */
  where: { server?: string; origin?: string };
  fits: (span: Span) => boolean;
  /** During a replay, these stand in for the latest. */
  played: readonly Span[] | undefined;
}

export function RecentSpans({ title, where, fits, played }: RecentSpansProps) {
  const { server, origin } = where;
  const isAt = (span: Span) => (!server || span.server === server) && (!origin || span.origin === origin);
  const latestOf = (spans: readonly Span[]) => spans.filter(isAt).filter(fits).slice(-SHOWN).reverse();
  const query = useQuery({
    ...apiQuery('/api/spans', { ...where, limit: server ? 100 : 500 }),
    select: ({ spans }) => latestOf(spans),
    enabled: !played,
  });
  return (
    <PanelSection title={title}>
      <Loaded
        query={played ? { data: latestOf(played), error: null, refetch: query.refetch } : query}
        compact
      >
        {(spans) => (
          <>
            {spans.length === 0 && <Text c="dimmed">None lately.</Text>}
            {spans.map(({ id, traceId, kind, name, actor, startedAt, durationMs, error }) => (
              <Link key={id} to="/events" search={{ trace: traceId }} className={classes.entry}>
                {kind === 'reaction' ? (
                  <EventBadge name={name} />
                ) : (
                  <Text span fw={500}>
                    {name}
                  </Text>
                )}
                <time dateTime={startedAt}>{formatMoment(startedAt)}</time>
                <small>
                  <ActorLabel actor={actor} size={16} />
                </small>
                <small style={{ textAlign: 'right' }} data-failed={error ? '' : undefined}>
                  {error ? 'Failed' : formatLatency(durationMs)}
                </small>
              </Link>
            ))}
          </>
        )}
      </Loaded>
    </PanelSection>
  );
}
