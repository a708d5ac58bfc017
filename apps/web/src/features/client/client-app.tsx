import { Button } from '@mantine/core';
import { useHash } from '@mantine/hooks';
import type { ServerDescription } from '@tutti/core';
import type { Me } from '@tutti/server/api';
import { useEffect, useMemo } from 'react';
import { refresher } from '../../api/freshness.ts';
import { readTool } from '../../api/index.ts';
import { stream } from '../../api/live-stream.ts';
import { signOut } from '../../api/session.ts';
import { BasicsContext } from '../../api/workspace.ts';
import { OfflineNotice } from '../../shell/connection.tsx';
import { toastError } from '../../ui/index.ts';
import { MailMenu } from '../inbox/mail-menu.tsx';
import { Account } from '../settings/account.tsx';
import { isWork } from '../writing/work.ts';
import classes from './client.module.css';
import { SharedItem, TheirStatement } from './details.tsx';
import { Home } from './home.tsx';

/** All that someone with the role `client` has of Tutti. The address's hash says what is open. */
export default function ClientApp({ me, servers }: { me: Me; servers: ServerDescription[] }) {
  const basics = useMemo(() => ({ me, servers, people: [me.person], projects: [] }), [me, servers]);
  const open = useHash({ getInitialValueInEffect: false })[0].slice(1);
  useEffect(() => stream.on('changed', () => refresher.outdate()), []);
  useEffect(() => void followLink().catch(toastError), []);

  return (
    <BasicsContext value={basics}>
      <div className={classes.app}>
        <header className={classes.header}>
          <a href="#home" className={classes.home}>
            <img src="/logo.svg" alt="" width={20} height={20} /> Your projects
          </a>
          {servers.some(({ name, status }) => name === 'inbox' && status === 'running') && <MailMenu />}
          <Button component="a" href="#account" size="xs" variant="subtle" color="gray">
            {me.person.name}
          </Button>
          <Button size="xs" variant="subtle" color="gray" onClick={() => void signOut().catch(toastError)}>
            Sign out
          </Button>
        </header>
        <main key={open} className={classes.main}>
          <OfflineNotice />
          <Opened id={open} />
        </main>
      </div>
    </BasicsContext>
  );
}

function Opened({ id }: { id: string }) {
  if (isWork(id)) return <SharedItem id={id} />;
  if (/^(STATEMENT|CREDIT)-\d+$/.test(id)) return <TheirStatement id={id} />;
  return id === 'account' ? <Account /> : <Home />;
}

/** A link from an e-mail, or one to the team's own page of the same thing. */
async function followLink(): Promise<void> {
  const query = new URLSearchParams(location.search);
  history.replaceState(null, '', `/${location.hash}`);
  const itemId = query.get('item');
  const id = itemId
    ? (await readTool('inbox', 'get-inbox-item', { itemId })).about
    : (query.get('task') ?? query.get('story') ?? query.get('statement'));
  if (id) location.replace(`#${id}`);
}
