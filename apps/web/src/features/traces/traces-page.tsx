import { Button, Checkbox, Stack } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { getRouteApi } from '@tanstack/react-router';
import { linesOf } from '@tutti/events/sentences';
import type { ApiAnswers } from '@tutti/server/api';
import { Route } from 'lucide-react';
import { useState } from 'react';
import { refresher } from '../../api/freshness.ts';
import { get } from '../../api/http.ts';
import { apiQuery, useLiveSpans, usePersonName } from '../../api/index.ts';
import {
  doorOf,
  EmptyState,
  formatCount,
  formatMoment,
  Loaded,
  Page,
  Row,
  Rows,
  Section,
  toastError,
  useActorName,
  WhyLink,
} from '../../ui/index.ts';
import { TakeBack, TakenBackMark } from '../events/take-back.tsx';
import { Filters } from './filters.tsx';

const route = getRouteApi('/traces');
const LIMITS = { atFirst: 100, most: 1_000 };

type Trace = ApiAnswers['/api/traces']['traces'][number];

const instantOf = (localTime: string | undefined) => localTime && new Date(localTime).toISOString();

export default function TracesPage() {
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const [limit, setLimit] = useState(LIMITS.atFirst);

  const { server, tool, person, agent, outcome, since, until } = search;
  const filter = {
    server,
    tool,
    person,
    agent,
    ...(outcome === 'published' ? { published: true } : { outcome }),
    since: instantOf(since),
    until: instantOf(until),
  };
  const options = apiQuery('/api/traces', { ...filter, limit });
  const query = useQuery({ ...options, placeholderData: keepPreviousData, gcTime: 0 });
  useLiveSpans(() => refresher.outdate(options.queryKey));

  // A selection may reach past the rows on show, so it holds only for the filter that it was made under.
  const under = JSON.stringify(filter);
  const [selection, setSelection] = useState<{ under: string; ids: string[] }>();
  const chosen = selection?.under === under ? selection.ids : [];
  const choose = (ids: string[]) => setSelection({ under, ids });
  const selectAll = useMutation({
    async mutationFn() {
      const { traceIds, hasMore } = await get('/api/trace-ids', filter);
      if (hasMore)
        throw new Error(`Over ${formatCount(traceIds.length, 'trace')} fit. Choose a shorter time.`);
      choose(traceIds);
    },
    onError: toastError,
  });

  const actions = (
    <>
      <Button
        size="xs"
        variant="default"
        disabled={query.isPlaceholderData}
        loading={selectAll.isPending}
        onClick={() => (chosen.length > 0 ? choose([]) : selectAll.mutate())}
      >
        {chosen.length > 0 ? `Clear ${chosen.length} selected` : 'Select all'}
      </Button>
      <TakeBack traceIds={chosen} />
    </>
  );

  return (
    <Page title="Traces">
      <Stack>
        <Filters search={search} onChange={(next) => void navigate({ search: next, replace: true })} />
        <Loaded query={query}>
          {({ traces, hasMore }) => (
            <Section
              flush
              title={`${hasMore ? 'The latest ' : ''}${formatCount(traces.length, 'trace')}`}
              actions={actions}
            >
              {traces.length === 0 && (
                <EmptyState compact icon={Route} title="No call fits">
                  Each call by a person or an agent leaves a trace. Loosen a filter, or change something.
                </EmptyState>
              )}
              <Rows>
                {traces.map((trace) => {
                  const id = trace.call.traceId;
                  const tick = (on: boolean) =>
                    choose(on ? [...chosen, id] : chosen.filter((other) => other !== id));
                  return <TraceRow key={id} {...trace} ticked={chosen.includes(id)} onTick={tick} />;
                })}
              </Rows>
              {hasMore && limit < LIMITS.most && (
                <Button fullWidth variant="subtle" onClick={() => setLimit(LIMITS.most)}>
                  Show more
                </Button>
              )}
            </Section>
          )}
        </Loaded>
      </Stack>
    </Page>
  );
}

function TraceRow({
  call,
  events,
  takenBack,
  ticked,
  onTick,
}: Trace & { ticked: boolean; onTick: (on: boolean) => void }) {
  const nameOf = usePersonName();
  const actorName = useActorName();
  const deeds = linesOf(events.toReversed(), nameOf)
    .toReversed()
    .filter(({ sentence }) => !sentence.impersonal)
    .map(({ sentence: { verb, thing, rest } }) => [verb, thing.name, rest].filter(Boolean).join(' '));
  const text = `${actorName(call.actor)} ${deeds.join('; ') || `called ${call.name}`}`;
  const facts = [
    formatMoment(call.startedAt),
    doorOf(call.actor),
    call.actor.run,
    `${call.name} on ${call.server}`,
    call.error && `Failed: ${call.error.message}`,
  ];
  return (
    <Row
      lead={
        <Checkbox
          size="xs"
          aria-label={text}
          checked={ticked}
          onChange={({ currentTarget }) => onTick(currentTarget.checked)}
        />
      }
      detail={facts.filter(Boolean).join(' · ')}
      end={<WhyLink traceId={call.traceId} />}
    >
      {text}
      {takenBack && <TakenBackMark how={takenBack} />}
    </Row>
  );
}
