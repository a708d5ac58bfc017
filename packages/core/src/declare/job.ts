import type { EventName } from '@tutti/events';
import type { Kysely } from 'kysely';
import type { z } from 'zod';
import type { JobSignature, NoTables, TableSet, Work } from './context.ts';
import type { SystemContext } from './unattended.ts';
import type { Write } from './write.ts';

export interface JobContext<Tables extends TableSet = NoTables, in Published extends EventName = never>
  extends SystemContext {
  /** The same on every try, for a receiver to tell a repeat by. */
  readonly id: string;
  /** Which try this is, from 1. */
  readonly attempt: number;
  readonly db: Kysely<Tables>;
  readonly now: Date;
  /** Return it from `run`. It commits together with the job's end, and so takes effect once. */
  readonly write: (work: Work<Tables, Published, unknown>) => Write<unknown>;
}

interface Patience {
  /** How often it is tried before it is shown as failed. By default 8, over two and a half hours. */
  readonly attempts: number;
  /** When a try's signal aborts. By default after a minute. */
  readonly timeoutMs: number;
}

export interface JobDefinition<
  Input extends z.ZodObject,
  Tables extends TableSet,
  Published extends EventName,
> extends JobSignature<Input>,
    Partial<Patience> {
  /** Runs at least once. A throw has it tried again later. */
  readonly run: (input: z.output<Input>, ctx: JobContext<Tables, Published>) => Promise<unknown>;
}

export interface Job<Input extends z.ZodObject = z.ZodObject, out Published extends EventName = EventName>
  extends JobSignature<Input>,
    Patience {
  readonly perform: (
    stored: unknown,
    open: <Tables extends TableSet>() => JobContext<Tables, Published>,
  ) => Promise<unknown>;
}

/** Work that cannot be rolled back, such as an e-mail, or that is due later. `tx.enqueue` asks for it. */
export function defineJob<
  Input extends z.ZodObject,
  Tables extends TableSet = NoTables,
  Published extends EventName = never,
>({ run, ...declared }: JobDefinition<Input, Tables, Published>): Job<Input, Published> {
  return {
    attempts: 8,
    timeoutMs: 60_000,
    ...declared,
    perform: async (stored, open) => run(declared.input.parse(stored), open<Tables>()),
  };
}
