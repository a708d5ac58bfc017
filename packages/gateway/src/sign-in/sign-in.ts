import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FetchLike, OAuthClientProvider, StoredOAuthTokens } from '@modelcontextprotocol/client';
import { LEASE_MS, Lease, type Suite, ToolError } from '@tutti/core';
import { messageOf } from '@tutti/store';
import type { Address } from '../config/launch.ts';
import { type Attempt, type Stored, StoredSignIn } from './stored.ts';

const PATIENCE_MS = 30_000;
const POLL_MS = 50;
/** The refusals that no second try mends. */
const FINAL = ['invalid_grant', 'invalid_client', 'unauthorized_client', 'invalid_scope', 'access_denied'];

const sdk = () => import('@modelcontextprotocol/client');

/** One server's OAuth sign-in, which the whole team and every process share. */
export class SignIn {
  readonly stored: StoredSignIn;
  readonly #suite: Suite;
  readonly #name: string;
  readonly #address: Address;
  readonly #renewals = new Map<string | undefined, Promise<string | undefined>>();

  constructor(suite: Suite, name: string, address: Address) {
    this.stored = new StoredSignIn(suite, name, address.url);
    this.#suite = suite;
    this.#name = name;
    this.#address = address;
  }

  /** Gives the page to send the admin to. It sends them back to `redirectUrl`. */
  async begin(redirectUrl: string): Promise<string> {
    const attempt: Attempt = { redirectUrl, state: randomUUID(), verifier: '' };
    const page = await this.#run(attempt, {});
    if (!page || !['http:', 'https:'].includes(page.protocol))
      throw new ToolError('unavailable', `${this.#name} named no web page to sign in on.`);
    await this.stored.change(() => ({ attempt }));
    return page.href;
  }

  async finish(state: string, answer: { authorizationCode: string; iss: string | undefined }): Promise<void> {
    // A provider that sees a code twice revokes what it gave for it.
    const { attempt } = await this.stored.change((now) =>
      now.attempt?.state === state ? { attempt: undefined } : {},
    );
    if (attempt?.state !== state) {
      throw new ToolError(
        'conflict',
        `state: that is not the sign-in that was last begun for ${this.#name}. Begin it again.`,
      );
    }
    await this.#run(attempt, answer);
    const { client, tokens, discovery } = attempt;
    await this.stored.change(() => ({ client, tokens, discovery, missingScope: undefined }));
  }

  /** The access token to use in place of one that was refused, if there is any. */
  renew(refused: string | undefined): Promise<string | undefined> {
    const renewal =
      this.#renewals.get(refused) ?? this.#renewOnce(refused).finally(() => this.#renewals.delete(refused));
    this.#renewals.set(refused, renewal);
    return renewal;
  }

  /** A refresh token that rotates is good once, and a second use ends the sign-in. So one process refreshes, and the others wait. */
  async #renewOnce(refused: string | undefined): Promise<string | undefined> {
    const lease = new Lease(this.#suite.store, `gateway/refresh/${this.#name}`);
    let isMine = false;
    try {
      for (;;) {
        const stored = await this.stored.read();
        const { access_token, refresh_token } = stored.tokens ?? {};
        if (access_token !== refused) return access_token;
        if (!refresh_token) return undefined;
        if (isMine) {
          using _held = setInterval(() => void lease.take().catch(() => {}), LEASE_MS / 4);
          const tokens = await this.#refresh(stored, refresh_token);
          await this.stored.change((now) => (now.tokens?.access_token === refused ? { tokens } : {}));
          return tokens?.access_token;
        }
        isMine = await lease.take();
        if (!isMine) await sleep(POLL_MS);
      }
    } finally {
      if (isMine) await lease.release();
    }
  }

  /** Undefined if the provider has ended the sign-in. If it is merely down, this throws, and the sign-in stays. */
  async #refresh(
    { client, discovery }: Stored,
    refreshToken: string,
  ): Promise<StoredOAuthTokens | undefined> {
    const { OAuthError, refreshAuthorization } = await sdk();
    const clientInformation = this.#configuredClient() ?? client;
    if (!clientInformation || !discovery) return undefined;
    return refreshAuthorization(discovery.authorizationServerUrl, {
      metadata: discovery.authorizationServerMetadata,
      resource: discovery.resourceMetadata?.resource,
      clientInformation,
      refreshToken,
      fetchFn: this.#fetch,
    }).catch((error: unknown) => {
      if (error instanceof OAuthError && FINAL.includes(error.code)) return undefined;
      throw new ToolError(
        'unavailable',
        `The sign-in to ${this.#name} could not be renewed just now: ${messageOf(error)}`,
      );
    });
  }

  /** Runs one leg of the SDK's flow, which fills in the attempt. The first gives the page to sign in on. */
  async #run(
    attempt: Attempt,
    answer: { authorizationCode?: string; iss?: string | undefined },
  ): Promise<URL | undefined> {
    const { auth, computeScopeUnion } = await sdk();
    const { url: serverUrl, oauth } = this.#address;
    const { resourceMetadataUrl, scope, missingScope, tokens } = await this.stored.read();
    let page: URL | undefined;
    const provider: OAuthClientProvider = {
      redirectUrl: attempt.redirectUrl,
      clientMetadata: {
        client_name: 'Tutti',
        redirect_uris: [attempt.redirectUrl],
        grant_types: ['authorization_code', 'refresh_token'],
        response_types: ['code'],
        token_endpoint_auth_method: oauth.clientSecret ? 'client_secret_post' : 'none',
      },
      state: () => attempt.state,
      clientInformation: (context) => this.#configuredClient(context?.issuer) ?? attempt.client,
      saveClientInformation: (client) => void (attempt.client = client),
      tokens: () => undefined,
      saveTokens: (given) => void (attempt.tokens = given),
      codeVerifier: () => attempt.verifier,
      saveCodeVerifier: (verifier) => void (attempt.verifier = verifier),
      discoveryState: () => attempt.discovery,
      saveDiscoveryState: (discovery) => void (attempt.discovery = discovery),
      redirectToAuthorization: (url) => void (page = url),
    };
    await auth(provider, {
      serverUrl,
      resourceMetadataUrl: URL.parse(resourceMetadataUrl ?? '') ?? undefined,
      // Asking for more must not give up what was granted.
      scope: computeScopeUnion(oauth.scope ?? scope, missingScope && tokens?.scope, missingScope),
      fetchFn: this.#fetch,
      ...answer,
    }).catch((error: unknown) => {
      throw new ToolError('unavailable', `The sign-in to ${this.#name} failed: ${messageOf(error)}`);
    });
    return page;
  }

  #configuredClient(issuer?: string) {
    const { clientId, clientSecret } = this.#address.oauth;
    return clientId ? { client_id: clientId, client_secret: clientSecret, issuer } : undefined;
  }

  readonly #fetch: FetchLike = (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
}
