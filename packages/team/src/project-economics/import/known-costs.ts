import { type CostRow, referenceTo } from '@tutti/transfer/model';
import { recognise } from '../../shared/importing/earlier-readings.ts';
import { takenBackWithImport } from '../../shared/importing/record.ts';
import type { Import } from '../../shared/importing/schemas.ts';
import type { Context } from '../context.ts';

const CELLS = 'cells ';

/** Tells a row however its columns are read. */
export const cellsKeyOf = ({ cells }: CostRow) => CELLS + cells;

/** The costs that rows became: `twins` by their cells or as 0.1.0 read them, and `idOf` by what they say. */
export async function knownCosts(
  ctx: Context,
  { rows, workspaceTag }: Import<CostRow>,
  homes: readonly string[],
) {
  const { db, readLong } = ctx;
  const within = homes.length > 0 ? homes : [''];
  const all = await readLong(
    db
      .selectFrom('economics_costs')
      .select(['id', 'projectId', 'date', 'deleted'])
      .where('projectId', 'in', within),
  );
  const gone = await takenBackWithImport(
    ctx.history,
    'economics:cost-logged',
    all.filter(({ deleted }) => deleted),
  );
  const costs = all.filter(({ id }) => !gone.has(id));
  const names = await readLong(
    db.selectFrom('economics_imports').selectAll().where('projectId', 'in', within),
  );
  const imported = names.filter(({ costId }) => !gone.has(costId));

  const byCells = new Map(
    imported.filter(({ identity }) => identity.startsWith(CELLS)).map((name) => [name.identity, name]),
  );
  const hasCells = new Set([...byCells.values()].map(({ costId }) => costId));
  const days = new Map(costs.map(({ id, date }) => [id, date]));
  const old = imported
    .filter(({ costId }) => !hasCells.has(costId))
    .map((name) => ({
      ...name,
      digest: name.identity,
      day: days.get(name.costId) ?? '',
      origin: name.projectId,
    }));
  const unread = () => '';
  const twins = new Map<CostRow, { costId: string; projectId: string }>(
    await recognise(ctx, rows, old, {
      dayOf: ({ date }) => date,
      parts: [
        [({ project }) => project, unread],
        [({ date }) => date],
        [({ category }) => category, () => 'other'],
        [({ amount }) => amount],
        [({ description }) => description, unread],
      ],
    }),
  );
  for (const row of rows) {
    const twin = byCells.get(cellsKeyOf(row));
    if (twin) twins.set(row, twin);
  }

  const ids = new Map([
    ...costs.map(({ id, projectId }) => [`${projectId} ${referenceTo(id, workspaceTag)}`, id] as const),
    ...imported.map(({ identity, projectId, costId }) => [`${projectId} ${identity}`, costId] as const),
  ]);
  return { twins, idOf: (projectId: string, identity: string) => ids.get(`${projectId} ${identity}`) };
}
