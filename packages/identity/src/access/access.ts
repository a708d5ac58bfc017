import { isDeepStrictEqual } from 'node:util';
import type { Actor, EventName } from '@tutti/events';
import { Pump, readEvents, type Store } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import { OWNER } from '../directory/acting.ts';
import { type Caller, linkedNames } from '../rights.ts';
import { callerOfKey, findCaller, findKey, type KeyRow } from './callers.ts';
import { accessTables } from './tables.ts';
import { digestOf } from './tokens.ts';

/** The events after which someone may have less access than before. */
const CHANGES = [
  'workspace:person-updated',
  'workspace:project-created',
  'workspace:project-updated',
  'workspace:client-updated',
  'workspace:link-added',
  'workspace:link-removed',
  'workspace:key-revoked',
  'workspace:key-converted',
  'workspace:password-set',
  'workspace:signed-out',
] as const;

/** A key's last use is noted no more exactly than this, so that a read stays a read. */
const USE_PRECISION_MS = 600_000;

interface Parts {
  store: Store;
  bus: { subscribe(event: EventName, handler: () => void): unknown };
  clock: () => Date;
  onOutage: (error: unknown) => void;
}

interface Watch {
  caller: Caller;
  end: () => void;
}

/** Who may come in. Nothing is cached, so what is revoked on one node is refused at once on all. */
export class Access {
  readonly #store: Store;
  readonly #clock: () => Date;
  readonly #watches = new Set<Watch>();
  readonly #unchecked = new Set<Watch>();
  readonly #reviewer: Pump;
  #reviewedThrough = 0;

  constructor({ store, bus, clock, onOutage }: Parts) {
    this.#store = store;
    this.#clock = clock;
    this.#reviewer = new Pump(() => this.review(), onOutage);
    for (const event of CHANGES) bus.subscribe(event, this.#reviewer.wake);
  }

  byKey(token: string, via: Actor['via']): Promise<Caller | undefined> {
    return this.#useKey({ via }, 'digest', digestOf(token));
  }

  /** Whether this was a key here once, as against one that never was. */
  async isRevoked(token: string): Promise<boolean> {
    const key = await accessTables(this.#store.db)
      .selectFrom('api_keys')
      .select('revokedAt')
      .where('digest', '=', digestOf(token))
      .executeTakeFirst();
    return Boolean(key?.revokedAt);
  }

  async bySession(sessionId: string): Promise<Caller | undefined> {
    const { db } = this.#store;
    const session = await accessTables(db)
      .selectFrom('sessions')
      .select('userId')
      .where('digest', '=', sessionId)
      .where('expiresAt', '>', this.#clock().toISOString())
      .executeTakeFirst();
    const caller = session && (await findCaller(db, { id: session.userId, via: 'web' }));
    return caller && { ...caller, sessionId };
  }

  /** The same person, key or session, with the rights that they have now. */
  async current(earlier: Pick<Caller, 'actor' | 'keyId' | 'sessionId'>): Promise<Caller> {
    const caller = await (earlier.keyId
      ? this.#useKey(earlier.actor, 'id', earlier.keyId)
      : this.#find(earlier));
    if (caller) return caller;
    const who = earlier.keyId ? `The API key ${earlier.keyId}` : earlier.actor.id;
    throw new ToolError('unauthenticated', `${who} has no access here.`);
  }

  /** For a connection that outlives its first request: `end` is called once its caller's rights have changed. */
  watch(caller: Caller, end: () => void): () => void {
    if (caller.actor.id === OWNER && !caller.keyId && !caller.sessionId) return () => {};
    const watch = { caller, end };
    this.#watches.add(watch);
    this.#unchecked.add(watch);
    this.#reviewer.wake();
    return () => this.#forget(watch);
  }

  /** Ends the connections that a committed change has outdated. */
  async review(): Promise<void> {
    if (this.#watches.size === 0) return;
    const after = this.#reviewedThrough;
    const [change] = await readEvents(this.#store.db, { after, names: CHANGES, latest: true, limit: 1 });

    for (const watch of change ? this.#watches : this.#unchecked) {
      const isSame = isDeepStrictEqual(rightsOf(await this.#find(watch.caller)), rightsOf(watch.caller));
      this.#unchecked.delete(watch);
      if (!isSame && this.#forget(watch)) watch.end();
    }
    this.#reviewedThrough = change?.seq ?? after;
  }

  stop(): Promise<void> {
    return this.#reviewer.stop();
  }

  async #find({ actor, keyId, sessionId }: Pick<Caller, 'actor' | 'keyId' | 'sessionId'>) {
    if (sessionId === undefined) return findCaller(this.#store.db, actor, keyId);
    const caller = await this.bySession(sessionId);
    return caller && { ...caller, actor };
  }

  async #useKey(actor: Omit<Actor, 'id'>, by: 'id' | 'digest', value: string) {
    const { db } = this.#store;
    const key = await findKey(db, by, value);
    if (key) this.#noteUse(key, actor.via === 'mcp');
    return callerOfKey(db, actor, key);
  }

  #forget(watch: Watch): boolean {
    this.#unchecked.delete(watch);
    return this.#watches.delete(watch);
  }

  #noteUse({ id, lastUsedAt, spokeMcp }: KeyRow, isMcp: boolean): void {
    const now = this.#clock();
    const isNews = isMcp && !spokeMcp;
    if (!isNews && lastUsedAt && now.getTime() - Date.parse(lastUsedAt) < USE_PRECISION_MS) return;
    const noting = this.#store.writeSoon(async ({ db }) => {
      const keys = accessTables(db).updateTable('api_keys');
      await keys
        .set({ lastUsedAt: now.toISOString(), ...(isNews && { spokeMcp: 1 }) })
        .where('id', '=', id)
        .execute();
    });
    // The key's next use tries again.
    noting.catch(() => {});
  }
}

/** Other links are read anew for each call, so a connection need not end for them. */
const rightsOf = (caller: Caller | undefined) =>
  caller && [
    caller.role,
    caller.clientId,
    caller.projects,
    caller.servers,
    caller.actor.agent,
    linkedNames(caller, 'server'),
  ];
