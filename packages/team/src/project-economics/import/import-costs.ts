import { defineTool, ToolError } from '@tutti/core';
import { fingerprints } from '@tutti/transfer/fingerprints';
import { type CostRow, HERE_ALREADY, referenceTo } from '@tutti/transfer/model';
import { Pace } from '../../shared/importing/pace.ts';
import { sortIntoProjects, type Target, whyClosed } from '../../shared/importing/projects.ts';
import {
  type Import,
  Imported,
  importing,
  importOf,
  nothingImported,
} from '../../shared/importing/schemas.ts';
import type { Context, Db, Tx } from '../context.ts';
import { saveCost, spellCategory } from '../costs/costs.ts';
import { toMinor } from '../money.ts';
import { projectForAmount } from '../revisions.ts';

export const importCosts = defineTool({
  name: 'import-costs',
  description: "Add a file's direct costs, but none that it has brought before.",
  ...importing,
  input: importOf<CostRow>(),
  output: Imported,
  async run(input, ctx: Context) {
    if (input.dryRun) return (await plan(ctx, null, input)).report;
    return ctx.write(async (tx) => {
      const { report, arrivals } = await plan(tx, tx, input);
      for await (const batch of new Pace(ctx, arrivals.length).over(arrivals, 100)) {
        for (const { projectId, identity, amount, row } of batch) {
          const project = await projectForAmount(tx, projectId);
          const { id: costId } = await saveCost(tx, project, null, {
            ...(await tx.nextId('COST')),
            projectId,
            category: await spellCategory(tx, project, row.category),
            amount,
            currency: project.currency,
            description: row.description,
            date: row.date,
            deleted: 0,
            deletedAt: null,
            version: 1,
          });
          const origin = { projectId, identity, source: input.format, costId };
          await tx.db.insertInto('economics_imports').values(origin).execute();
        }
      }
      return report;
    });
  },
});

async function plan(
  world: Pick<Context, 'db' | 'projects' | 'people'>,
  tx: Tx | null,
  input: Import<CostRow>,
) {
  const report = nothingImported();
  const identify = fingerprints();
  const arrivals = [];
  for (const [project, rows] of await sortIntoProjects(world, tx?.projects ?? null, input, report)) {
    const known = await knownCosts(world.db, project.id, input.workspaceTag);
    for (const row of rows) {
      const identity =
        row.reference || identify(row.project, row.date, row.category, row.amount, row.description);
      const twin = known.get(identity);
      const amount = twin
        ? `${HERE_ALREADY} ${twin}.`
        : (whyClosed(project, row.date) ?? amountIn(project, row));
      if (typeof amount === 'string') report.skipped.push({ row: row.row, reason: amount });
      else arrivals.push({ projectId: project.id, identity, amount, row });
    }
  }
  report.created = arrivals.length;
  report.added.costs = arrivals.length;
  return { report, arrivals };
}

async function knownCosts(db: Db, projectId: string, workspaceTag: string): Promise<Map<string, string>> {
  const own = await db
    .selectFrom('economics_costs')
    .select('id')
    .where('projectId', '=', projectId)
    .execute();
  const imported = await db
    .selectFrom('economics_imports')
    .selectAll()
    .where('projectId', '=', projectId)
    .execute();
  return new Map([
    ...own.map(({ id }) => [referenceTo(id, workspaceTag), id] as const),
    ...imported.map(({ identity, costId }) => [identity, costId] as const),
  ]);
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
