import { randomUUID } from 'node:crypto';
import type {
  OAuthClientProvider,
  OAuthDiscoveryState,
  StoredOAuthClientInformation,
  StoredOAuthTokens,
} from '@modelcontextprotocol/client';
import { digestOf, type SecretBox, type Suite, ToolError } from '@tutti/core';
import { messageOf, type Store } from '@tutti/store';
import { z } from 'zod';
import type { Address } from './config/launch.ts';
import { opened, sealedJson } from './sealing.ts';
import type { Tables } from './tables.ts';

// The SDK gave these, and gets them back as they were.
const Stored = z.object({
  redirectUrl: z.string().optional(),
  state: z.string().optional(),
  verifier: z.string().optional(),
  client: z.custom<StoredOAuthClientInformation>().optional(),
  tokens: z.custom<StoredOAuthTokens>().optional(),
  discovery: z.custom<OAuthDiscoveryState>().optional(),
});
type Stored = z.infer<typeof Stored>;

/** One server's OAuth sign-in. The SDK runs the flow; this keeps its state where every process finds it. */
export class SignIn {
  readonly #store: Store;
  readonly #secrets: SecretBox;
  readonly #key: { name: string; url: string };
  readonly #address: Address;

  constructor({ store, secrets }: Suite, name: string, address: Address) {
    this.#store = store;
    this.#secrets = secrets;
    this.#key = { name, url: digestOf(address.url.origin + address.url.pathname) };
    this.#address = address;
  }

  /** For connecting. It can refresh a token, but only `begin` sends anyone to a browser. */
  async provider(): Promise<OAuthClientProvider | undefined> {
    const { tokens, redirectUrl } = await this.#read();
    if (!tokens) return undefined;
    return { ...this.#provider(redirectUrl), state: randomUUID, saveCodeVerifier: () => {} };
  }

  /** Gives the page to send the admin to. It sends them back to `redirectUrl`. */
  async begin(redirectUrl: string): Promise<string> {
    const earlier = await this.#read();
    await this.#save({
      redirectUrl,
      tokens: undefined,
      ...(earlier.redirectUrl !== redirectUrl && { client: undefined }),
    });
    let page: URL | undefined;
    await this.#run(
      { ...this.#provider(redirectUrl), redirectToAuthorization: (url) => void (page = url) },
      {},
    );
    if (page && ['http:', 'https:'].includes(page.protocol)) return page.href;
    throw new ToolError('unavailable', `${this.#key.name} named no web page to sign in on.`);
  }

  async awaits(state: string): Promise<boolean> {
    return (await this.#read()).state === state;
  }

  async finish(answer: { authorizationCode: string; iss: string | undefined }): Promise<void> {
    await this.#save({ state: undefined });
    await this.#run(this.#provider((await this.#read()).redirectUrl), answer);
    await this.#save({ verifier: undefined });
  }

  async #run(
    provider: OAuthClientProvider,
    answer: { authorizationCode?: string; iss?: string | undefined },
  ): Promise<void> {
    const { auth } = await import('@modelcontextprotocol/client');
    const { url: serverUrl, oauth } = this.#address;
    await auth(provider, { serverUrl, scope: oauth.scope, ...answer }).catch((error: unknown) => {
      throw new ToolError('unavailable', `The sign-in to ${this.#key.name} failed: ${messageOf(error)}`);
    });
  }

  #provider(redirectUrl = ''): OAuthClientProvider {
    const { clientId, clientSecret, scope } = this.#address.oauth;
    return {
      redirectUrl,
      clientMetadata: {
        client_name: 'Tutti',
        redirect_uris: [redirectUrl],
        grant_types: ['authorization_code', 'refresh_token'],
        response_types: ['code'],
        token_endpoint_auth_method: clientSecret ? 'client_secret_post' : 'none',
        scope,
      },
      state: async () => {
        const state = randomUUID();
        await this.#save({ state });
        return state;
      },
      clientInformation: async () =>
        clientId ? { client_id: clientId, client_secret: clientSecret } : (await this.#read()).client,
      saveClientInformation: (client) => this.#save({ client }),
      tokens: async () => (await this.#read()).tokens,
      saveTokens: (tokens) => this.#save({ tokens }),
      codeVerifier: async () => (await this.#read()).verifier ?? '',
      saveCodeVerifier: (verifier) => this.#save({ verifier }),
      discoveryState: async () => (await this.#read()).discovery,
      saveDiscoveryState: (discovery) => this.#save({ discovery }),
      redirectToAuthorization: () => {},
      invalidateCredentials: (part) =>
        this.#save(
          part === 'all'
            ? { client: undefined, tokens: undefined, discovery: undefined }
            : { [part]: undefined },
        ),
    };
  }

  /** One that is encrypted under a key that is not here counts as none. */
  async #read(db = this.#store.db): Promise<Stored> {
    const signIns = db.withTables<Tables>().selectFrom('gateway_sign_ins').select('state');
    const row = await signIns.where((eb) => eb.and(this.#key)).executeTakeFirst();
    return Stored.parse(opened(this.#secrets, JSON.parse(row?.state ?? '{}')));
  }

  #save(changes: Stored): Promise<void> {
    return this.#store.write(async ({ db }) => {
      const state = sealedJson(this.#secrets, JSON.stringify({ ...(await this.#read(db)), ...changes }));
      await db
        .withTables<Tables>()
        .insertInto('gateway_sign_ins')
        .values({ ...this.#key, state })
        .onConflict((row) => row.columns(['name', 'url']).doUpdateSet({ state }))
        .execute();
    });
  }
}
