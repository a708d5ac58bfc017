import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Provider } from 'oidc-provider';

export const CLIENT = { client_id: 'tutti', client_secret: 'a-client-secret' };

/**
 * The real oidc-provider on loopback, as `localhost`, so that a browser takes it for another site than 127.0.0.1.
 * `accounts` has each subject's claims. Its page asks only for the subject, and consents to everything.
 */
export async function startIdentityProvider(accounts) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://localhost:${server.address().port}`;

  /** It answers from here on. This comes second, since a client's address is known only once it runs. */
  function serve(configuration) {
    const provider = new Provider(issuer, {
      claims: { email: ['email', 'email_verified'], profile: ['name'] },
      cookies: { keys: ['a-cookie-key'] },
      findAccount: (_ctx, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts[sub] }) }),
      ...configuration,
      features: { devInteractions: { enabled: false }, ...configuration.features },
    });
    const answer = provider.callback();
    server.on('request', (request, response) =>
      request.url.startsWith('/interaction')
        ? interact(provider, request, response)
        : answer(request, response),
    );
    return provider;
  }

  return { issuer, serve, [Symbol.dispose]: () => server.close().closeAllConnections() };
}

async function interact(provider, request, response) {
  if (request.method === 'GET') {
    const page =
      '<form method="post"><input name="login" aria-label="Account"><button>Continue</button></form>';
    return response.setHeader('content-type', 'text/html').end(page);
  }
  const accountId = new URLSearchParams(await text(request)).get('login');
  if (!accountId) return provider.interactionFinished(request, response, { error: 'access_denied' });
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  if (params.resource) grant.addResourceScope(params.resource, params.scope);
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}
