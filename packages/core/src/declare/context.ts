import type { Actor, EventName, EventPayload } from '@tutti/events';
import {
  type Caller,
  type ClientEditor,
  type Clients,
  type LinkEditor,
  type People,
  type PeopleEditor,
  type ProjectEditor,
  type Projects,
  type SecretBox,
} from '@tutti/identity';
import type { Compilable, Kysely } from 'kysely';
import type { z } from 'zod';
import type { Call } from './call.ts';
import type { Files, StoredFile } from './files.ts';
import type { Catalog, History, LinkDirectory } from './lookups.ts';
import type { Mail } from './mail.ts';
import type { RevertReport } from './revert-report.ts';
import type { View } from './view.ts';
import type { Write } from './write.ts';

/** A server's tables by name. Declare it as a `type`: an interface does not fit. */
export type TableSet = Record<string, object>;
export type NoTables = Record<never, never>;

/** What the operator lets tools do on this machine. */
export interface Host {
  /** The folders that file tools must stay inside, as real paths. Relative paths start at the first. */
  readonly roots: readonly string[];
  /** Whether those are just the ones that are linked to the caller's projects. */
  readonly onlyLinkedRoots?: boolean;
  /** Files and folders that tools must stay out of, even inside a root: the data folder and the config. */
  readonly privatePaths: readonly string[];
  readonly allowExec: boolean;
  /** Undefined until `TUTTI_SMTP_URL` is set. */
  readonly mail?: Mail | undefined;
  /** Where people reach the dashboard, for a link that is read elsewhere. */
  readonly address?: (() => Promise<string>) | undefined;
  /** The config's keys that servers have declared. Read them through `defineSettings`. */
  readonly settings?: Readonly<Record<string, unknown>>;
}

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

export interface Asker {
  /**
   * Calls a tool that the server lists in `calls`, with the caller's rights, and throws its refusals.
   * A reaction, or a tool that only reads, may ask only a tool that reads.
   * If the other server is off this gives undefined, and the answer names it in `degraded`.
   */
  readonly ask: <Result, Args extends Record<string, unknown>>(
    call: Call<Result, Args>,
    args: NoInfer<Args>,
  ) => Promise<Result | undefined>;
  /** Opens a view that the server lists in `reads`. If its publisher is off this gives undefined, and the answer names it in `degraded`. */
  readonly read: <Queries>(view: View<Queries>) => Queries | undefined;
}

export interface RevertOptions<Tables extends TableSet, Published extends EventName> {
  dryRun: boolean;
  run?: string;
  /** For an import's trace, which is read a page at a time. */
  ofAnySize?: boolean;
  /** Runs last, in the same transaction. */
  finish?: (tx: Transaction<Tables, Published>, report: RevertReport) => Promise<RevertReport>;
}

/** All that a tool has of the world. Each server names its own: `type Context = ToolContext<Tables, Events>`. */
export interface ToolContext<Tables extends TableSet = NoTables, in Published extends EventName = never>
  extends Asker {
  /** Reads what is committed. Inside `write`, use the transaction's `db`, `projects` and `people`. */
  readonly db: Kysely<Tables>;
  /** Runs a query whose time grows with the data, where it holds up no other caller. */
  readonly readLong: <Row>(query: Compilable<Row>) => Promise<Row[]>;
  /** For a long loop outside a transaction: gives its items a slice at a time, gives way in between, and throws if the caller cancels. */
  readonly inSlices: <Item>(items: readonly Item[]) => AsyncIterable<Item[]>;
  /** For a write that is too large for one transaction. One call at a time has a workspace's staging, and others wait here. */
  readonly openStaging: <Staged extends TableSet = Tables>() => Promise<Staging<Staged>>;
  readonly files: Files;
  readonly projects: Projects;
  readonly clients: Clients;
  readonly people: People;
  readonly links: LinkDirectory;
  readonly history: History;
  readonly catalog: Catalog;
  /** Encrypts what must be read again, under a key that is in neither the database nor a backup. */
  readonly secrets: SecretBox;
  readonly caller: Caller;
  /** When the call began. */
  readonly now: Date;
  readonly host: Host;
  /** Aborts when the caller cancels. */
  readonly signal: AbortSignal;
  /** Whether the process is about to end. A tool that only waits should answer now. */
  readonly isWindingDown: () => boolean;
  readonly progress: (progress: Progress) => void;
  /** Adds a sentence to the answer's `degraded`. */
  readonly degrade: (reason: string) => void;
  /**
   * The tool's one transaction: return it from `run`. What `work` returns is the answer, which commits
   * together with the rows, the events and the span. It holds the workspace's lock, so ask first.
   */
  readonly write: <Result>(work: Work<Tables, Published, Result>) => Write<Result>;
  /**
   * In place of `write`: a transaction that takes traces back, through each server's compensations.
   * With `run`, it takes back only what that run did in them, and what that set off.
   */
  readonly revert: (
    traceIds: readonly string[],
    options: RevertOptions<Tables, Published>,
  ) => Promise<Write<RevertReport>>;
  /** Makes a call and rolls it back, and throws its refusal. False, with nothing called, unless its server is `transactional`. */
  readonly rehearse: (call: {
    server: string;
    tool: string;
    args: unknown;
    caller: Caller;
  }) => Promise<boolean>;
  /** For a read that has something to tell: runs once it has answered, and never for a background read. */
  readonly afterwards: (work: Work<Tables, Published, unknown>) => void;
}

export type Work<Tables extends TableSet, Published extends EventName, Result> = (
  tx: Transaction<Tables, Published>,
) => Result | Promise<Result>;

/** Commits ahead of a call's own transaction. These publish nothing, and no reader may see their rows until that one reveals them. */
export interface Staging<Tables extends TableSet> {
  readonly write: <Result>(work: Work<Tables, never, Result>) => Promise<Result>;
  /** As `nextId`. If the call fails, the ids stay unused. */
  readonly reserve: Transaction['nextId'];
  /** A commit for each slice. The caller hears of its progress, and may cancel. */
  readonly writeInSlices: <Item>(
    items: readonly Item[],
    work: (tx: Transaction<Tables>, slice: Item[]) => Promise<unknown>,
  ) => Promise<void>;
  /** Repeats a commit until it says that nothing is left: now, for what a killed call left, and again once this call has ended. */
  readonly sweep: (work: (tx: Transaction<Tables>, size: number) => Promise<boolean>) => Promise<void>;
}

export interface BulkSignature<State extends z.ZodObject = z.ZodObject> {
  /** Unique within its server. */
  readonly name: string;
  /** Where its next slice begins. It is stored as JSON. */
  readonly state: State;
}

export interface BulkEditor {
  /** Has one of the server's kinds of bulk work go on once this has committed. A project's run in the order that they began. */
  readonly begin: <State extends z.ZodObject>(
    work: BulkSignature<State>,
    projectId: string | null,
    state: z.input<State>,
  ) => Promise<void>;
  /** Whether the server has any for that project. */
  readonly isUnderWay: (projectId: string | null) => Promise<boolean>;
}

export interface JobSignature<Input extends z.ZodObject = z.ZodObject> {
  /** Unique within its server. */
  readonly name: string;
  /** It is stored as JSON, and checked again when the job runs. Give it ids, and no secrets. */
  readonly input: Input;
}

export interface JobTiming {
  /** By default at once. */
  readonly at?: Date;
  /** Replaces the job of the same name and key, as moving a timer does. */
  readonly key?: string;
}

export interface Transaction<Tables extends TableSet = NoTables, in Published extends EventName = never> {
  readonly db: Kysely<Tables>;
  readonly projects: ProjectEditor;
  readonly clients: ClientEditor;
  readonly people: PeopleEditor;
  readonly links: LinkEditor;
  readonly actor: Actor;
  /** The same transaction, for what Tutti does in a run's name. Its events name that actor. */
  readonly as: (actor: Actor) => Transaction<Tables, Published>;
  /** Whether this is, or follows from, an import: note what it tells of, and start nothing. */
  readonly isHistory: boolean;
  readonly traceId: string;
  readonly spanId: string;
  readonly history: History;
  /** When the lock was taken; in a reaction, the time of its event. */
  readonly now: Date;
  /** Appends to the log if, and only if, the transaction commits. */
  readonly publish: <E extends Published>(event: E, payload: EventPayload<E>) => void;
  /** Has one of the server's jobs run once this has committed. */
  readonly enqueue: <Input extends z.ZodObject>(
    job: JobSignature<Input>,
    input: z.input<Input>,
    options?: JobTiming,
  ) => Promise<void>;
  readonly bulk: BulkEditor;
  /** Keeps a file that the call has received, for good. Store its `fileId` with whatever says who may have it. */
  readonly keepFile: (file: StoredFile) => Promise<void>;
  /** Drops the job that was enqueued under a key, if it is still there. */
  readonly dequeue: (job: JobSignature, key: string) => Promise<void>;
  /** The next id of a kind: `{ id: 'TASK-40', number: 40 }`. Sort by the number. `count` takes that many, and gives the last. */
  readonly nextId: (kind: string, count?: number) => Promise<{ id: string; number: number }>;
}
