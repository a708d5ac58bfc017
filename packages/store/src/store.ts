import { setTimeout as sleep } from 'node:timers/promises';
import type { Envelope } from '@tutti/events';
import type { Compilable } from 'kysely';
import type { Database, Engine } from './engines/engine.ts';
import { cannotOpen, openEngine, type StoreLocation } from './engines/location.ts';
import { NewerDataError, OutdatedError, StorageError } from './errors.ts';
import { eventsHead, readEventPage } from './log/event-log.ts';
import { type LogTables, withLog } from './log/log-tables.ts';
import { LogTail, type Stretch } from './log/log-tail.ts';
import type { SpanDraft } from './log/span-log.ts';
import { migrate, refuseNewer, type VersionTables, versionsIn } from './migrations.ts';
import { prepared } from './prepared.ts';
import { type Schema } from './schema.ts';
import { sharingNext } from './sharing/next-flight.ts';
import { NOBODY, Presence } from './sharing/presence.ts';
import { Slots } from './sharing/slots.ts';
import { WriteQueue } from './writing/write-queue.ts';
import type { WriteScope } from './writing/write-scope.ts';

/** `own` holds the commit's last events if this process made it. */
type CommitListener = (own: readonly Envelope[]) => void;

const LONG_READS_AT_ONCE = 1;
/** Other processes' commits that follow one within this time are announced together. */
const NEWS_MS = 25;

const currentFormat = prepared((db: Database) =>
  db
    .withTables<LogTables & VersionTables>()
    .selectFrom(['schema_versions', 'workspace'])
    .select(['owner', 'version', 'id'])
    .compile(),
);

/** One workspace's database: reads that never wait, and writes that take turns. */
export class Store {
  /** Tells this workspace's log from any other. */
  readonly workspaceId: string;
  /** Random, and the same for every process that opens this workspace. No backup holds it. */
  readonly secret: string;
  readonly tail = new LogTail();
  readonly presence = new Presence();
  /** The `seq` of the last event that was committed by the time of asking. */
  readonly head = sharingNext(async () => eventsHead(this.db));
  readonly #longReads = new Slots(LONG_READS_AT_ONCE);
  readonly #engine: Engine;
  readonly #schema: Schema;
  readonly #queue: WriteQueue;
  readonly #listeners = new Set<CommitListener>();
  #outdated: OutdatedError | undefined;

  static async open(location: StoreLocation, owners: Schema): Promise<Store> {
    const schema = withLog(owners);
    let engine: Engine | undefined;
    try {
      engine = await openEngine(location);
      await migrate(engine, schema);
      const workspace = engine.reader.withTables<LogTables>().selectFrom('workspace').selectAll();
      return new Store(engine, schema, await workspace.executeTakeFirstOrThrow());
    } catch (cause) {
      await engine?.close();
      throw cause instanceof NewerDataError ? cause : cannotOpen(location, cause);
    }
  }

  private constructor(engine: Engine, schema: Schema, { id, secret }: LogTables['workspace']) {
    this.workspaceId = id;
    this.secret = secret;
    this.#engine = engine;
    this.#schema = schema;
    this.#queue = new WriteQueue(engine, this.presence, {
      guard: (db) => this.#checkCurrent(db),
      onCommit: (events) => this.#announce(this.tail.add(events)),
    });
    const check = sharingNext(async () => {
      await this.#checkCurrent(engine.reader);
      this.#announce([]);
      await sleep(NEWS_MS, undefined, { ref: false });
    });
    // If the check fails, the next read or write meets the same cause and reports it.
    engine.watch(() => void check().catch(() => {}));
  }

  /** For reads. It sees only what is committed. */
  get db(): Database {
    if (this.#outdated) throw this.#outdated;
    return this.#engine.reader;
  }

  /** Whether a call in this process is waiting for the write lock. */
  get hasWaitingCaller(): boolean {
    return this.#queue.hasWaitingCaller;
  }

  /** The same for another process. Ask it only after holding the lock for a while. */
  hasWaitingProcess(): Promise<boolean> {
    return this.#engine.othersAreWaiting();
  }

  /** For a query whose time grows with the data. It waits for its caller's turn, and holds up no one else. */
  readLong<Row>(query: Compilable<Row>, caller: string): Promise<Row[]> {
    const giveWay = async (ranMs: number) => {
      if (this.presence.hasOthersThan(caller)) await this.presence.giveWay(caller, ranMs);
    };
    return this.#longReads.run(caller, () => this.#engine.readLong(query.compile(), giveWay));
  }

  /** Runs `work` under the write lock, in its caller's turn, and resolves once it is on disk. A throw undoes all of it. */
  write<R>(work: (scope: WriteScope) => Promise<R>, caller = NOBODY): Promise<R> {
    return this.#queue.write(work, { caller, kind: 'awaited' });
  }

  /** The same for a reaction or a slice of bulk work, which alternate with callers' writes. */
  writeInBackground<R>(work: (scope: WriteScope) => Promise<R>, owner: string): Promise<R> {
    return this.#queue.write(work, { caller: owner, kind: 'background' });
  }

  /** The same for a record that no caller waits for. It may wait a moment for others to share its commit. */
  writeSoon(work: (scope: WriteScope) => Promise<void>): Promise<void> {
    return this.#queue.write(work, { caller: NOBODY, kind: 'lingering' });
  }

  /** The same for the span of a call that wrote nothing. */
  recordSoon(span: SpanDraft): Promise<void> {
    return this.#queue.record(span);
  }

  /** For those who follow the log: a page, and how far it reaches. They share the events that they get, and must not change them. */
  async follow(stretch: Stretch): Promise<{ events: Envelope[]; reached: number }> {
    const { items, hasMore } = this.tail.read(stretch) ?? (await readEventPage(this.db, stretch));
    return { events: items, reached: (hasMore ? items.at(-1)?.seq : undefined) ?? stretch.through };
  }

  /** Resolves once the writes that this process has queued so far are done. */
  flushed(): Promise<void> {
    return this.#queue.flushed();
  }

  /** Calls back after a commit by this process or, within moments, by any other. */
  onCommit(listener: CommitListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Whether the storage failed, so that the same work may succeed later. */
  isFailure(error: unknown): boolean {
    return error instanceof StorageError || this.#engine.isFailure(error);
  }

  async close(): Promise<void> {
    this.#listeners.clear();
    await this.#queue.idle();
    await this.#engine.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #announce(own: readonly Envelope[]): void {
    for (const listener of this.#listeners) listener(own);
  }

  /** A process must not go on from what it remembers once the data has been upgraded or replaced. */
  async #checkCurrent(db: Database): Promise<void> {
    const rows = await currentFormat.all(db);
    try {
      refuseNewer(versionsIn(rows), this.#schema);
      if (rows.some(({ id }) => id !== this.workspaceId))
        throw new OutdatedError('A backup has been restored into this workspace. Restart Tutti to open it.');
    } catch (error) {
      if (error instanceof OutdatedError) this.#outdated = error;
      throw error;
    }
  }
}
