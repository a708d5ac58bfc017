import { Badge } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { linesOf } from '@tutti/events/sentences';
import type { ApiAnswers } from '@tutti/server/api';
import { refresher } from '../../../api/freshness.ts';
import { get } from '../../../api/http.ts';
import { type ToolOutput, useLiveEvents, usePersonName } from '../../../api/index.ts';
import { apiKey } from '../../../api/queries.ts';
import {
  capitalised,
  formatMoment,
  formatNumber,
  Loaded,
  Muted,
  Row,
  Rows,
  Section,
  WhyLink,
} from '../../../ui/index.ts';
import { TakenBackMark } from '../../events/take-back.tsx';
import { ThingLink } from '../../overview/thing-link.tsx';

type Receipt = ToolOutput<'agent-runs', 'get-run'>;
type Change = Receipt['changes'][number];
type Trace = ApiAnswers['/api/traces']['traces'][number];

/** As many as fit an address that any proxy takes. */
const IDS_PER_REQUEST = 50;

async function readTraces(ids: readonly string[], signal: AbortSignal): Promise<Trace[]> {
  const traces: Trace[] = [];
  for (let start = 0; start < ids.length; start += IDS_PER_REQUEST) {
    const some = ids.slice(start, start + IDS_PER_REQUEST).join();
    traces.push(...(await get('/api/traces', { ids: some, limit: 1_000 }, signal)).traces);
  }
  return traces;
}

/** What each of a run's calls changed, in the words of its events. */
export function Changes({ run }: { run: Receipt }) {
  const calls = [...new Map(run.changes.map((change) => [change.traceId, change])).values()];
  const ids = calls.map(({ traceId }) => traceId);
  const query = useQuery<Trace[]>({
    queryKey: apiKey('/api/traces', { ids: ids.join() }),
    queryFn: ({ signal }) => readTraces(ids, signal),
    placeholderData: (earlier) => earlier,
    gcTime: 0,
  });
  useLiveEvents((events) => events.some(({ undoes }) => undoes) && refresher.outdate(apiKey('/api/traces')));

  const isCut = run.changeCount > run.changes.length;
  const cut = `The last ${run.changes.length} of ${formatNumber(run.changeCount)} changes.`;
  return (
    <Section flush title="What changed" description={calls.length === 0 ? 'Nothing in Tutti.' : isCut && cut}>
      <Loaded query={query} compact>
        {(traces) => (
          <Rows>
            {calls.map((change) => (
              <ChangeRow
                key={change.traceId}
                change={change}
                trace={traces.find(({ call }) => call.traceId === change.traceId)}
                shouldBeGone={run.review?.decision === 'take-back' && !query.isFetching}
              />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

function ChangeRow({
  change,
  trace,
  shouldBeGone,
}: {
  change: Change;
  trace: Trace | undefined;
  shouldBeGone: boolean;
}) {
  const { at, traceId, server, tool, about } = change;
  const events = trace?.events.filter(({ source }) => source !== 'agent-runs') ?? [];
  const lines = linesOf(events.toReversed(), usePersonName())
    .toReversed()
    .filter(({ sentence }) => !sentence.impersonal);
  const end = (
    <>
      <Muted>{formatMoment(at)}</Muted>
      <WhyLink traceId={traceId}>Trace</WhyLink>
    </>
  );
  return (
    <Row end={end}>
      {lines.length === 0 && `Called ${tool} on ${server}${about ? `, about ${about}` : ''}`}
      {lines.map(({ event, sentence: { verb, thing, rest }, others }, index) => (
        <span key={event.id}>
          {index === 0 ? capitalised(verb) : `; ${verb}`}{' '}
          <ThingLink thing={thing} projectId={event.projectId} />
          {rest && ` ${rest}`}
          {others > 0 && `, and ${others} more`}
        </span>
      ))}
      {trace?.takenBack && <TakenBackMark how={trace.takenBack} />}
      {shouldBeGone && !trace?.takenBack && (
        <Badge size="sm" variant="default" c="var(--warning)" ml={6}>
          Left alone
        </Badge>
      )}
    </Row>
  );
}
