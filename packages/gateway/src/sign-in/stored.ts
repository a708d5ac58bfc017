import type {
  OAuthDiscoveryState,
  StoredOAuthClientInformation,
  StoredOAuthTokens,
} from '@modelcontextprotocol/client';
import { digestOf, type Suite } from '@tutti/core';
import { z } from 'zod';
import { opened, sealedJson } from '../sealing.ts';
import type { Tables } from '../tables.ts';

// The SDK gave these, and gets them back as they were.
const Grant = z.object({
  client: z.custom<StoredOAuthClientInformation>().optional(),
  tokens: z.custom<StoredOAuthTokens>().optional(),
  discovery: z.custom<OAuthDiscoveryState>().optional(),
});

const Attempt = Grant.extend({ redirectUrl: z.string(), state: z.string(), verifier: z.string() });
export type Attempt = z.infer<typeof Attempt>;

const Stored = Grant.extend({
  /** A sign-in that is under way. The team keeps its present one until this is finished. */
  attempt: Attempt.optional(),
  /** What the server's `WWW-Authenticate` has said. */
  resourceMetadataUrl: z.string().optional(),
  scope: z.string().optional(),
  missingScope: z.string().optional(),
});
export type Stored = z.infer<typeof Stored>;

/** The state of one server's sign-in, where every process finds it. */
export class StoredSignIn {
  readonly #suite: Suite;
  readonly #key: { name: string; url: string };

  constructor(suite: Suite, name: string, url: URL) {
    this.#suite = suite;
    this.#key = { name, url: digestOf(url.origin + url.pathname) };
  }

  /** One that is encrypted under a key that is not here counts as none. */
  async read(db = this.#suite.store.db): Promise<Stored> {
    const signIns = db.withTables<Tables>().selectFrom('gateway_sign_ins').select('state');
    const row = await signIns.where((eb) => eb.and(this.#key)).executeTakeFirst();
    return Stored.parse(opened(this.#suite.secrets, JSON.parse(row?.state ?? '{}')));
  }

  /** Gives the state as it was before. */
  change(changesTo: (stored: Stored) => Stored): Promise<Stored> {
    return this.#suite.store.write(async ({ db }) => {
      const stored = await this.read(db);
      const state = sealedJson(this.#suite.secrets, JSON.stringify({ ...stored, ...changesTo(stored) }));
      await db
        .withTables<Tables>()
        .insertInto('gateway_sign_ins')
        .values({ ...this.#key, state })
        .onConflict((row) => row.columns(['name', 'url']).doUpdateSet({ state }))
        .execute();
      return stored;
    });
  }
}
