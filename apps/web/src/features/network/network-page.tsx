import { Button, SegmentedControl } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { apiQuery, useIsFullAdmin, useServers } from '../../api/index.ts';
import { Loaded, Page, WithPanel } from '../../ui/index.ts';
import { useAgentFacts } from './agent-facts.ts';
import { Details } from './details.tsx';
import { edgeId } from './edges.ts';
import { FailuresNotice } from './failures.tsx';
import { Graph } from './graph.tsx';
import { HealthView } from './health.tsx';
import { Matrix } from './matrix.tsx';
import { Timeline } from './timeline.tsx';
import { useEdges, useNetwork } from './use-network.ts';
import { useReplay } from './use-replay.ts';

const VIEWS = [
  { value: 'graph', label: 'Graph' },
  { value: 'matrix', label: 'Matrix' },
  { value: 'health', label: 'Health' },
] as const;

export default function NetworkPage() {
  const search = useSearch({ from: '/network' });
  const navigate = useNavigate({ from: '/network' });
  const show = (changes: typeof search) => void navigate({ search: (old) => ({ ...old, ...changes }) });
  const { view = 'graph', open, trace } = search;
  const View = { graph: Graph, matrix: Matrix, health: HealthView }[view];
  const isAdmin = useIsFullAdmin();

  const servers = useServers();
  const query = useNetwork();
  const edges = useEdges(servers);
  const replay = useReplay();
  const agents = useAgentFacts(replay.playhead?.network ?? query.data, {
    isReplay: replay.playhead !== undefined,
  });
  const traced = useQuery({ ...apiQuery('/api/traces/:id', { id: trace }), enabled: trace !== undefined });
  const lit = traced.data?.spans.flatMap(({ kind, origin, server }) => [
    server,
    edgeId(kind, origin, server),
  ]);

  return (
    <Page
      title="Network"
      layout="fill"
      toolbar={
        <SegmentedControl
          aria-label="View"
          data={VIEWS.filter(({ value }) => isAdmin || value !== 'health')}
          value={view}
          onChange={(next) => show({ view: next })}
        />
      }
      actions={
        trace && (
          <Button size="xs" variant="default" onClick={() => show({ trace: undefined })}>
            Hide the trace
          </Button>
        )
      }
    >
      <FailuresNotice />
      <Loaded query={query}>
        {(network) => (
          <>
            <WithPanel>
              <View
                servers={servers}
                edges={edges}
                network={replay.playhead?.network ?? network}
                agents={agents}
                replayed={replay.playhead?.frame}
                lit={lit}
                open={open}
                onOpen={(id) => show({ open: id })}
              />
              {open && (
                <Details
                  open={open}
                  servers={servers}
                  edges={edges}
                  network={replay.playhead?.network ?? network}
                  agents={agents}
                  played={replay.playhead?.played}
                  onClose={() => show({ open: undefined })}
                />
              )}
            </WithPanel>
            {view !== 'health' && <Timeline replay={replay} head={network.spanSeq} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
