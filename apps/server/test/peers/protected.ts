import { once } from 'node:events';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';
import { startIdentityProvider } from './identity-provider.ts';

/**
 * An MCP server whose tokens come from the real oidc-provider, which rotates refresh tokens and ends a
 * grant when one is used twice. Only its `WWW-Authenticate` says where to sign in, and for what.
 */
export async function startProtectedServer({ clients = [] } = {}) {
  const app = express();
  const listener = app.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const origin = `http://127.0.0.1:${listener.address().port}`;
  const url = `${origin}/mcp`;
  const identity = await startIdentityProvider({});
  const provider = identity.serve({
    clients,
    scopes: ['openid', 'offline_access', 'notes:read', 'notes:write'],
    rotateRefreshToken: true,
    features: {
      registration: { enabled: true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: 'notes:read notes:write' }) },
    },
  });

  const state = { refreshes: 0, live: new Set() };
  provider.on('access_token.saved', ({ jti }) => state.live.add(jti));
  provider.on(
    'grant.success',
    ({ oidc }) => (state.refreshes += Number(oidc.params.grant_type === 'refresh_token')),
  );

  app.get('/about', (_request, response) =>
    response.json({ resource: url, authorization_servers: [identity.issuer] }),
  );
  app.post('/mcp', express.json(), async (request, response) => {
    const refuse = (status, challenge) =>
      response
        .status(status)
        .set('WWW-Authenticate', `Bearer ${challenge}, resource_metadata="${origin}/about"`)
        .end();
    const bearer = request.get('authorization')?.replace('Bearer ', '');
    const token = state.live.has(bearer) && (await provider.AccessToken.find(bearer));
    if (token?.aud !== url) return refuse(401, 'scope="notes:read"');
    if (request.body.params?.name === 'write' && !token.scopes.has('notes:write'))
      return refuse(403, 'error="insufficient_scope", scope="notes:write"');

    const server = new McpServer({ name: 'protected', version: '1' });
    const { accountId: account, scope, clientId } = token;
    const structuredContent = { account, scope, clientId, tenant: request.get('x-tenant') };
    for (const name of ['read', 'write'])
      server.registerTool(name, {}, () => ({
        content: [{ type: 'text', text: JSON.stringify(structuredContent) }],
        structuredContent,
      }));
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    return transport.handleRequest(request, response, request.body);
  });

  return {
    url,
    provider,
    refreshes: () => state.refreshes,
    expireAccessTokens: () => state.live.clear(),
    [Symbol.dispose]() {
      listener.close().closeAllConnections();
      identity[Symbol.dispose]();
    },
  };
}

export const redirectUrl = 'http://127.0.0.1/settings';

/** Goes through the provider's pages as a browser would, up to the address that leads back. */
export async function signIn(tutti, name) {
  let { url } = await tutti.call('gateway', 'begin-outside-sign-in', { name, redirectUrl });
  const cookies = [];
  while (!url.startsWith(redirectUrl)) {
    const form = url.includes('/interaction') && { method: 'POST', body: 'login=mia' };
    const { headers } = await fetch(url, {
      redirect: 'manual',
      headers: { cookie: cookies.join('; ') },
      ...form,
    });
    cookies.unshift(...headers.getSetCookie().map((cookie) => cookie.split(';')[0]));
    url = new URL(headers.get('location'), url).href;
  }
  await tutti.call('gateway', 'finish-outside-sign-in', {
    name,
    ...Object.fromEntries(new URL(url).searchParams),
  });
  await tutti.call('gateway', 'list-outside-servers');
}
