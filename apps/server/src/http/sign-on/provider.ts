import { shortened, ToolError } from '@tutti/core';
import type { SignedOn } from '@tutti/identity';
import { messageOf } from '@tutti/store';
import * as oidc from 'openid-client';
import { z } from 'zod';
import type { OidcSettings } from './settings.ts';

const PATIENCE_S = 10;

const Yes = z.union([z.literal(true), z.literal('true')]);
const Profile = z.object({
  email: z.string().optional().catch(undefined),
  name: z.string().optional().catch(undefined),
  email_verified: Yes.optional().catch(undefined),
  /** Microsoft Entra says this instead, of an address in a domain that the tenant owns. */
  xms_edov: Yes.optional().catch(undefined),
});

/** An OpenID Connect provider, by the authorisation code flow with PKCE. */
export class Provider {
  readonly #configuration: oidc.Configuration;

  static async discover({ issuer, clientId }: OidcSettings, secret: string): Promise<Provider> {
    const execute = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];
    // Basic is the standard's default, but several providers misread how it encodes an id.
    const authenticate: oidc.ClientAuth = (server, ...request) =>
      (server.token_endpoint_auth_methods_supported?.includes('client_secret_post')
        ? oidc.ClientSecretPost
        : oidc.ClientSecretBasic)(secret)(server, ...request);
    try {
      const options = { execute, timeout: PATIENCE_S };
      return new Provider(await oidc.discovery(new URL(issuer), clientId, undefined, authenticate, options));
    } catch (error) {
      throw new ToolError(
        'unavailable',
        `${issuer} does not answer as an OpenID provider: ${reasonOf(error)}.`,
      );
    }
  }

  private constructor(configuration: oidc.Configuration) {
    this.#configuration = configuration;
  }

  /** `attempt` ties the provider's answer to the browser that asked. It waits in a cookie, so any node can finish. */
  async begin(returnTo: string): Promise<{ url: string; attempt: string }> {
    const [state, nonce, verifier] = [oidc.randomState(), oidc.randomNonce(), oidc.randomPKCECodeVerifier()];
    const { href } = oidc.buildAuthorizationUrl(this.#configuration, {
      redirect_uri: returnTo,
      scope: 'openid email profile',
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    return { url: href, attempt: [state, nonce, verifier, returnTo].join(' ') };
  }

  /** `query` is what the provider sent the browser back with. */
  async finish(query: string, attempt = ''): Promise<SignedOn & { name: string | undefined }> {
    const [state, nonce, verifier, returnTo] = attempt.split(' ');
    if (!state || !nonce || !verifier || !returnTo)
      throw new ToolError(
        'unauthenticated',
        'This sign-in has expired, or began in another browser. Try again.',
      );
    try {
      const tokens = await oidc.authorizationCodeGrant(
        this.#configuration,
        Object.assign(new URL(returnTo), { search: query }),
        { pkceCodeVerifier: verifier, expectedState: state, expectedNonce: nonce },
      );
      const claims = tokens.claims();
      if (!claims) throw new Error('it sent no ID token');
      const hasMore = !claims.email && this.#configuration.serverMetadata().userinfo_endpoint;
      const { email, name, email_verified, xms_edov } = Profile.parse(
        hasMore ? await oidc.fetchUserInfo(this.#configuration, tokens.access_token, claims.sub) : claims,
      );
      return { issuer: claims.iss, subject: claims.sub, email: (email_verified ?? xms_edov) && email, name };
    } catch (error) {
      throw new ToolError('unauthenticated', `The provider did not sign you in: ${reasonOf(error)}.`);
    }
  }
}

function reasonOf(error: unknown): string {
  const said = z
    .object({ error: z.string(), error_description: z.string().optional() })
    .safeParse(error).data;
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  return shortened(said ? (said.error_description ?? said.error) : messageOf(cause), 300).replace(/\.$/, '');
}
