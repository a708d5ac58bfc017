import type { Kysely } from 'kysely';
import { z } from 'zod';
import type { TableSet, ToolContext } from '../declare/context.ts';
import { defineTool } from '../declare/tool.ts';
import { defineTask, type Task } from '../declare/unattended.ts';

const HOUR_MS = 3_600_000;

interface Leftovers<Tables extends TableSet> {
  readonly name: string;
  /** Gives a row, if any is staged. */
  readonly find: (db: Kysely<Tables>) => Promise<unknown>;
  /** As for a staging's `sweep`. */
  readonly sweep: (db: Kysely<Tables>, size: number) => Promise<boolean>;
}

/** A task that deletes what a killed call had staged, as `serve` starts and then hourly. */
export function defineSweeper<Tables extends TableSet>({ name, find, sweep }: Leftovers<Tables>): Task {
  const tool = defineTool({
    name,
    description: 'Delete what a killed call had staged.',
    effect: 'deletes',
    input: z.strictObject({}),
    output: z.object({}),
    async run(_input, ctx: ToolContext<Tables>) {
      const staging = await ctx.openStaging();
      await staging.sweep(({ db }, size) => sweep(db, size));
      return {};
    },
  });
  return defineTask({
    name,
    everyMs: () => HOUR_MS,
    async run({ suite, call }) {
      if (await find(suite.store.db.withTables<Tables>())) await call(tool, {});
    },
  });
}
