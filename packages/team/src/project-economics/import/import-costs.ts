import { defineSteps, defineTool, insertRows, ToolError } from '@tutti/core';
import { fingerprints } from '@tutti/transfer/fingerprints';
import { type CostRow, HERE_ALREADY } from '@tutti/transfer/model';
import { z } from 'zod';
import {
  homesFor,
  type Reserve,
  settleProject,
  sortIntoProjects,
  type Target,
  whyClosed,
} from '../../shared/importing/projects.ts';
import { recordImport } from '../../shared/importing/record.ts';
import {
  type Import,
  Imported,
  importing,
  importOf,
  nothingImported,
} from '../../shared/importing/schemas.ts';
import { toMinor } from '../../shared/money.ts';
import type { Context, Tx } from '../context.ts';
import { spellCategory, storeCost } from '../costs/costs.ts';
import { changeSpend, judgeSpend } from '../costs/spend.ts';
import { cellsKeyOf, knownCosts } from './known-costs.ts';

const NewCost = z.object({
  identity: z.string(),
  cells: z.string(),
  source: z.string(),
  category: z.string(),
  amount: z.int(),
  description: z.string(),
  date: z.string(),
});

export const costSteps = defineSteps({
  name: 'add-imported-costs',
  meanwhile: 'Imported costs are being added, so amounts are not final yet.',
  step: NewCost,
  async take(costs, tx: Tx, projectId) {
    const project = await tx.projects.get(projectId);
    await changeSpend(tx, project, async () => {
      for (const { identity, cells, source, category, ...cost } of costs) {
        const { id, number } = await tx.nextId('COST');
        await storeCost(tx, project, null, {
          ...cost,
          id,
          number,
          projectId,
          category: await spellCategory(tx, project, category),
          currency: project.currency,
          billable: 0,
          receipt: '',
          taxPercent: null,
          deleted: 0,
          deletedAt: null,
          version: 1,
        });
        const names = [identity, cells].map((name) => ({ projectId, identity: name, source, costId: id }));
        await insertRows(tx.db, 'economics_imports', names, { replacing: ['projectId', 'identity'] });
      }
    });
  },
  whenDone: judgeSpend,
});

export const importCosts = defineTool({
  name: 'import-costs',
  description: "Add a file's direct costs, but none that it has brought before.",
  ...importing,
  input: importOf<CostRow>(),
  output: Imported,
  async run(input, ctx: Context) {
    if (input.dryRun) return (await plan(ctx, null, input)).report;
    const staging = await costSteps.open(ctx);
    const { report, arrivals } = await plan(ctx, staging.reserve, input);
    const staged = new Map<Target, (tx: Tx) => Promise<void>>();
    for (const [project, costs] of arrivals) staged.set(project, await staging.stage(costs, project.id));

    return ctx.write(async (tx) => {
      for (const [target, makeDue] of staged) {
        const days = arrivals.get(target)?.map(({ date }) => date) ?? [];
        const project = await settleProject(tx, target, days);
        if (days.length > 0) await tx.projects.update(project, { hasAmounts: true });
        await makeDue(tx);
      }
      return recordImport(tx, 'economics:import-finished', input, [...staged.keys()], report);
    });
  },
});

async function plan(ctx: Context, reserve: Reserve, input: Import<CostRow>) {
  const report = nothingImported();
  const identify = fingerprints();
  const arrivals = new Map<Target, z.infer<typeof NewCost>[]>();
  const { twins, idOf } = await knownCosts(ctx, input, await homesFor(ctx, input));
  for (const [project, rows] of await sortIntoProjects(
    ctx,
    reserve,
    input,
    report,
    (row) => twins.get(row)?.projectId,
  )) {
    const costs = [];
    for await (const slice of ctx.inSlices(rows)) {
      for (const row of slice) {
        const { date, category, description } = row;
        const identity = row.reference || identify(row.project, date, category, row.amount, description);
        const twin = twins.get(row)?.costId ?? idOf(project.id, identity);
        const amount = twin
          ? `${HERE_ALREADY} ${twin}.`
          : (whyClosed(project, date) ?? amountIn(project, row));
        if (typeof amount === 'string') report.skipped.push({ row: row.row, reason: amount });
        else
          costs.push({
            identity,
            cells: cellsKeyOf(row),
            source: input.format,
            category,
            amount,
            description,
            date,
          });
      }
    }
    arrivals.set(project, costs);
    report.created += costs.length;
  }
  report.added.costs = report.created;
  return { report, arrivals };
}

/** In minor units, or why it has none. */
function amountIn({ name, currency }: Target, row: CostRow): number | string {
  if (row.currency && row.currency !== currency)
    return `It is in ${row.currency}, and ${name} is in ${currency}.`;
  try {
    return toMinor(row.amount, currency, 'Amount');
  } catch (error) {
    if (error instanceof ToolError) return error.message;
    throw error;
  }
}
