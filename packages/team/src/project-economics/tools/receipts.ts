import { defineTool, FileContent, FileOffset, idOf, incomingFile, ToolError } from '@tutti/core';
import { fileBehind, linkToFile } from '@tutti/events/files';
import { z } from 'zod';
import { Sheet } from '../billing/sheet.ts';
import type { Context } from '../context.ts';
import { openCost, saveCost } from '../costs/costs.ts';

export const attachCostReceipt = defineTool({
  name: 'attach-cost-receipt',
  audience: 'dashboard',
  description:
    "Store a file as a direct cost's receipt, in place of the one that it has. On a statement, the client can open it.",
  effect: 'changes',
  role: 'admin',
  perProject: true,
  input: z.strictObject({ costId: idOf('COST'), ...incomingFile }),
  unrecorded: ['text', 'base64'],
  output: z.object({ id: z.string(), receipt: z.string(), version: z.int() }),
  async run(input, ctx: Context) {
    const file = await ctx.files.receive(input);
    return ctx.write(async (tx) => {
      const [cost, project] = await openCost(tx, { id: input.costId, expectedVersion: undefined });
      const { id } = await tx.nextId('RECEIPT');
      await tx.keepFile(file);
      await tx.db
        .insertInto('economics_receipts')
        .values({ id, projectId: project.id, fileId: file.fileId })
        .execute();
      return saveCost(tx, project, cost, {
        ...cost,
        receipt: linkToFile('receipts', { id, name: file.name }),
      });
    });
  },
});

export const getCostReceipt = defineTool({
  name: 'get-cost-receipt',
  audience: 'dashboard',
  description: "Read a stored receipt, by the id in the link that a cost or a statement's line has.",
  effect: 'reads',
  openToClients: true,
  role: 'admin',
  perProject: true,
  input: z.strictObject({ receiptId: idOf('RECEIPT'), offset: FileOffset }),
  output: z.object({ id: z.string(), file: FileContent }),
  async run({ receiptId: id, offset }, ctx: Context) {
    const receipt = await ctx.db
      .selectFrom('economics_receipts')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    if (!receipt || !ctx.projects.includes(receipt.projectId) || !(await isShownTo(ctx, id)))
      throw new ToolError('not_found', `receiptId: there is no receipt ${id}.`);
    return { id, file: await ctx.files.give(receipt.fileId, offset) };
  },
});

/** A client has only the receipts that are on its statements. */
async function isShownTo(
  { db, readLong, caller: { clientId } }: Context,
  receiptId: string,
): Promise<boolean> {
  if (!clientId) return true;
  const theirs = db.selectFrom('economics_statements').select('sheet').where('clientId', '=', clientId);
  const naming = await readLong(theirs.where('sheet', 'like', `%/${receiptId}%`));
  return naming.some(({ sheet }) =>
    Sheet.parse(JSON.parse(sheet)).lines.some(({ receipt }) => fileBehind(receipt)?.id === receiptId),
  );
}
