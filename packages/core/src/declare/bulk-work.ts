import type { EventName } from '@tutti/events';
import type { z } from 'zod';
import type { Asker, BulkSignature, NoTables, TableSet, Transaction } from './context.ts';

interface Description {
  /** What the server's answers say in `degraded` until it is done. */
  readonly meanwhile: string;
  /** The fewest items that are worth a commit. */
  readonly least: number;
}

export interface Slice extends Asker {
  /** How many items to take. */
  readonly size: number;
}

/** Gives where the next slice begins, or null after the last. */
type Commit<Tables extends TableSet, Published extends EventName, State> = (
  tx: Transaction<Tables, Published>,
) => Promise<State | null>;

export type WhenDone<Tables extends TableSet, Published extends EventName> = (
  tx: Transaction<Tables, Published>,
  projectId: string,
) => Promise<unknown>;

type Open<Published extends EventName> = <Tables extends TableSet>() => Transaction<Tables, Published>;

export interface BulkDefinition<
  State extends z.ZodObject,
  Tables extends TableSet,
  Published extends EventName,
> extends BulkSignature<State>,
    Description {
  /** Runs in the last slice's transaction, once the work no longer counts as under way. */
  readonly whenDone?: WhenDone<Tables, Published> | undefined;
  /** Does any asking, and gives what commits together with the next state, and so takes effect once. */
  readonly slice: (
    state: z.output<State>,
    slice: Slice,
  ) => Promise<Commit<Tables, Published, z.input<State>>>;
}

export interface BulkWork<
  State extends z.ZodObject = z.ZodObject,
  out Published extends EventName = EventName,
> extends BulkSignature<State>,
    Description {
  readonly prepare: (stored: unknown, slice: Slice) => Promise<(open: Open<Published>) => Promise<unknown>>;
  readonly finish: (open: Open<Published>, projectId: string) => Promise<unknown>;
}

/** Changes to rows that are too many for one transaction. Unlike a job it runs in any process, and is never given up. */
export function defineBulkWork<
  State extends z.ZodObject,
  Tables extends TableSet = NoTables,
  Published extends EventName = never,
>({ slice, whenDone, ...declared }: BulkDefinition<State, Tables, Published>): BulkWork<State, Published> {
  return {
    ...declared,
    finish: async (open, projectId) => whenDone?.(open<Tables>(), projectId),
    async prepare(stored, given) {
      const commit = await slice(declared.state.parse(stored), given);
      return (open) => commit(open<Tables>());
    },
  };
}
