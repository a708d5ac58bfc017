import { Button } from '@mantine/core';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { ArrowLeft, SearchX, SquareTerminal } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useServers } from '../../api/index.ts';
import { EmptyState, Loaded, Page } from '../../ui/index.ts';
import { OfferForm } from './arguments/offer-form.tsx';
import { type Call, useCalls } from './connection/use-calls.ts';
import { useOffers, useSession } from './connection/use-session.ts';
import { Finder } from './finder.tsx';
import classes from './inspector.module.css';
import type { KeptCall } from './kept/history.ts';
import { SaveDialog } from './kept/save-dialog.tsx';
import { useKeptCalls } from './kept/use-kept-calls.ts';
import { isAt, offerAt, toolsOf } from './offers.ts';
import { ResultPane } from './result/result-pane.tsx';
import { selectedIn, selecting } from './search.ts';
import { ServerTrouble, ServerView } from './server-view.tsx';

const addressOf = ({ server, kind, tool }: KeptCall) => ({ server, kind, name: tool });

export default function InspectorPage() {
  const search = useSearch({ from: '/inspector' });
  const navigate = useNavigate({ from: '/inspector' });
  const session = useSession();
  const kept = useKeptCalls();
  const { calling, progress, cancel } = useCalls(session, kept.remember);
  const [reopened, setReopened] = useState<{ call: KeptCall; times: number; run: boolean }>();
  const [saving, setSaving] = useState<Call>();

  const servers = useServers();
  const server = servers.find(({ name }) => name === search.server);
  const listed = useOffers(session, server);
  const shelves = servers.map((each) => ({
    server: each,
    offers: (each === server && listed.data) || toolsOf(each),
  }));
  const address = selectedIn(search);
  const offer = address && offerAt(shelves.find((shelf) => shelf.server === server)?.offers ?? [], address);
  const opened = reopened && isAt(addressOf(reopened.call), address) ? reopened : undefined;
  const isCurrent = isAt(calling.variables?.offer, offer);

  async function reopen(call: KeptCall, { run }: { run: boolean }) {
    await navigate({ search: selecting(addressOf(call)) });
    calling.reset();
    setReopened((old) => ({ call, run, times: (old?.times ?? 0) + 1 }));
  }

  // A call is run again once its server has said that it still has it, and never after a change of mind.
  useEffect(() => {
    if (!reopened?.run || (opened && !offer && listed.isFetching)) return;
    setReopened({ ...reopened, run: false });
    if (opened && offer) calling.mutate({ offer, args: opened.call.args });
  }, [reopened, opened, offer, listed.isFetching, calling]);

  function bench() {
    if (!server) {
      return (
        <EmptyState
          icon={SquareTerminal}
          title={search.server ? `There is no server ${search.server}` : 'Call any tool by hand'}
        >
          Pick one from the list, or a server for its resources and prompts. It runs on your real data, just
          as it does for an agent.
        </EmptyState>
      );
    }
    if (server.status !== 'running') return <ServerTrouble server={server} />;
    if (offer) {
      return (
        <OfferForm
          key={`${offer.server} ${offer.kind} ${offer.name} ${opened?.times}`}
          session={session}
          offer={offer}
          initial={opened?.call.args}
          running={isCurrent && calling.isPending}
          onCall={calling.mutateAsync}
          onSave={setSaving}
          onCancel={cancel}
        />
      );
    }
    return (
      <Loaded query={listed}>
        {(offers) =>
          address ? (
            <EmptyState icon={SearchX} title={`${server.name} has no ${address.kind} ${address.name}`} />
          ) : (
            <ServerView session={session} server={server} offers={offers} />
          )
        }
      </Loaded>
    );
  }

  const back = server && (
    <Button
      hiddenFrom="sm"
      size="xs"
      variant="default"
      leftSection={<ArrowLeft size={13} />}
      onClick={() => void navigate({ search: selecting({}) })}
    >
      All tools
    </Button>
  );

  return (
    <Page title="Inspector" layout="fill" actions={back}>
      <div className={classes.inspector} data-has-server={server ? '' : undefined}>
        <Finder shelves={shelves} kept={kept} onOpen={(call, how) => void reopen(call, how)} />
        <div className={classes.bench}>
          <div className={classes.form}>{bench()}</div>
          {server && (
            <ResultPane
              key={server.name}
              session={session}
              server={server}
              call={isCurrent ? { began: calling.submittedAt, progress, outcome: calling.data } : undefined}
            />
          )}
        </div>
      </div>
      {saving && (
        <SaveDialog
          call={saving}
          onSave={(title) => kept.save(saving, title)}
          onClose={() => setSaving(undefined)}
        />
      )}
    </Page>
  );
}
