import {
  eventsMatching,
  type Host,
  JobRunner,
  OpenSpan,
  OWNER,
  type Result,
  type Server,
  Suite,
  SYSTEM,
} from '@tutti/core';
import type { Envelope, EventName, EventPayload } from '@tutti/events';
import { eventsHead, readEvents } from '@tutti/store';
import { pino } from 'pino';
import { MockEventBus } from './mock-event-bus.ts';
import { Refusal, TestClient } from './test-client.ts';
import { TestClock } from './test-clock.ts';
import { createTestDatabase, type TestDatabase } from './test-database.ts';

export interface HarnessOptions {
  /** One server alone, or several that then cooperate. */
  servers: readonly Server[];
  /** Those among them to leave off, as `--without` does. */
  without?: readonly string[];
  /** Where the clock starts. By default Monday 2026-03-02, 09:00 UTC. */
  now?: string;
  /** The owner's time zone. By default UTC. */
  timeZone?: string;
  host?: Partial<Host>;
  /** A database that outlives the harness, to test a restart or two processes. By default a private one. */
  database?: TestDatabase;
}

/** @public */
export type TestHarness = Awaited<ReturnType<typeof createTestHarness>>;

/** Runs servers on a real database, behind a real MCP client, with a clock that the test moves. */
export async function createTestHarness(options: HarnessOptions) {
  const { servers, without, now = '2026-03-02T09:00:00Z', timeZone = 'UTC' } = options;
  const database = options.database ?? (await createTestDatabase());
  const clock = new TestClock(now);
  const bus = new MockEventBus();
  /** The suite's log, a JSON line each. */
  const logLines: string[] = [];
  const log = pino({ level: 'warn' }, { write: (line) => logLines.push(line) });
  const address = async () => 'https://tutti.example.com';
  const host = { roots: [], privatePaths: [], allowExec: false, address, ...options.host };

  const { location } = database;
  const suite = await Suite.open({ servers, without, location, log, bus, clock: clock.now, timeZone, host });
  const owner = await TestClient.connect(suite, OWNER);
  const clients = [owner];

  const jobs = new JobRunner(suite, suite.registry.running);
  /** Lets the reactions run, and the jobs that are due by the harness's clock. */
  const settle = async () => {
    do await suite.settle();
    while (await jobs.runDue());
  };
  const settledHead = async () => {
    await settle();
    return eventsHead(suite.store.db);
  };

  const callsBy = (client: TestClient) => ({
    client: client.mcp,

    /** Gives a tool's result, or throws its error. A fault in the tool comes with its log line. */
    call: (tool: string, args?: Result) =>
      client.call(tool, args).catch((error: unknown) => {
        const isFault = error instanceof Refusal && error.message.includes('a fault in Tutti');
        throw isFault ? new Error(`${error.message}\n${logLines.at(-1)}`) : error;
      }),

    /** The message of a call that must be refused. Throws if it succeeds, faults or publishes. */
    refusal: async (tool: string, args?: Result): Promise<string> => {
      const before = await settledHead();
      const outcome = await callsBy(client)
        .call(tool, args)
        .catch((error: unknown) => error);
      if (!(outcome instanceof Error)) throw new Error(`${tool} was not refused: ${JSON.stringify(outcome)}`);
      if (!(outcome instanceof Refusal)) throw outcome;
      if ((await settledHead()) !== before) throw new Error(`${tool} was refused, but published an event.`);
      return outcome.message;
    },
  });

  async function close(): Promise<void> {
    await Promise.all(clients.map((client) => client.mcp.close()));
    await suite.close();
    if (!options.database) await database[Symbol.asyncDispose]();
  }

  return {
    ...callsBy(owner),
    suite,
    clock,
    bus,
    logLines,

    /** `call` and `refusal` on a connection of their own, as another person or as an API key. */
    async as(who: string | { keyId: string }) {
      const client = await TestClient.connect(suite, who);
      clients.push(client);
      return callsBy(client);
    },

    /** Appends an event as if a server that is not here had published it, and lets the reactions run. */
    async publish<E extends EventName>(event: E, payload: EventPayload<E>): Promise<void> {
      const caller = { actor: SYSTEM, role: 'admin', projects: null } as const;
      const span = new OpenSpan({ clock: clock.now, server: 'test-harness', name: 'publish', caller });
      await suite.store.write(async (scope) => span.publish(scope, event, payload));
      await settle();
    },

    /** The log so far, once the reactions have run. `pattern` is a name or a glob. */
    events: async (pattern = '*'): Promise<Envelope[]> => {
      return readEvents(suite.store.db, { names: eventsMatching(pattern), limit: await settledHead() });
    },

    settle,
    close,
    [Symbol.asyncDispose]: close,
  };
}
