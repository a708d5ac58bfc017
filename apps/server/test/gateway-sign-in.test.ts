import { expect, it } from 'vitest';
import { CLIENT } from './peers/identity-provider.ts';
import { redirectUrl, signIn, startProtectedServer } from './peers/protected.ts';
import { startTutti } from './tutti-process.ts';

async function startWith(mcpServers) {
  const tutti = await startTutti({ args: ['--allow-exec'] });
  await tutti.call('gateway', 'add-outside-servers', { config: JSON.stringify({ mcpServers }) });
  await tutti.call('gateway', 'list-outside-servers');
  return tutti;
}

it('refreshes a rotating token once for all calls and processes, and outlasts a provider that is down', async () => {
  using notes = await startProtectedServer();
  let isDown = false;
  notes.provider.use((ctx, next) => (isDown ? void (ctx.status = 503) : next()));
  await using tutti = await startWith({ notes: { url: notes.url } });
  await signIn(tutti, 'notes');
  const others = await Promise.all([tutti.agent(), tutti.agent()]);
  const read = () => tutti.call('notes', 'read');
  const callers = [read, ...others.map((other) => () => other('call-tool', { tool: 'notes__read' }))];
  const readTogether = () => Promise.all([...callers, ...callers, ...callers].map((caller) => caller()));
  await readTogether();

  for (const round of [1, 2, 3]) {
    notes.expireAccessTokens();
    expect(await readTogether()).toMatchObject(Array(9).fill({ account: 'mia' }));
    expect(notes.refreshes()).toBe(round);
  }

  isDown = true;
  notes.expireAccessTokens();
  await expect(read()).rejects.toThrow('could not be renewed just now');
  isDown = false;
  await tutti.call('gateway', 'begin-outside-sign-in', { name: 'notes', redirectUrl });
  expect(await read()).toMatchObject({ account: 'mia' });

  const grants = [];
  notes.provider.once('refresh_token.saved', ({ grantId }) => grants.push(grantId));
  notes.expireAccessTokens();
  await read();
  await notes.provider.RefreshToken.revokeByGrantId(grants[0]);
  await expect(read()).rejects.toThrow('It needs a sign-in');
});

it("takes the client and scopes from Claude Code's and Cursor's entries", async () => {
  const { client_id, client_secret } = CLIENT;
  const client = {
    ...CLIENT,
    redirect_uris: [redirectUrl],
    grant_types: ['authorization_code', 'refresh_token'],
  };
  using notes = await startProtectedServer({ clients: [client] });
  await using tutti = await startWith({
    claude: { url: notes.url, oauth: { scopes: 'notes:read notes:write' } },
    cursor: {
      url: notes.url,
      auth: { CLIENT_ID: client_id, CLIENT_SECRET: client_secret, scopes: ['notes:write'] },
    },
  });

  for (const name of ['claude', 'cursor']) await signIn(tutti, name);
  notes.expireAccessTokens();

  expect(await tutti.call('claude', 'write')).toMatchObject({ scope: 'notes:read notes:write' });
  expect(await tutti.call('cursor', 'write')).toMatchObject({ scope: 'notes:write', clientId: client_id });
});
