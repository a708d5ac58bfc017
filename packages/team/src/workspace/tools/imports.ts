import { defineTool, idOf, NextCursor, pageThrough, paging, RevertReport, ToolError } from '@tutti/core';
import { z } from 'zod';
import { IMPORT_ENDS } from '../../shared/importing/record.ts';
import type { Context } from '../context.ts';
import { archiveUnused, unusedSince } from '../import-leftovers.ts';

const forAdmins = { role: 'admin', perProject: true } as const;

export const listImports = defineTool({
  name: 'list-imports',
  description: 'List the files that have been imported, newest first.',
  effect: 'reads',
  ...forAdmins,
  input: z.strictObject(paging()),
  output: z.object({
    imports: z.array(
      z.object({
        importId: z.string(),
        at: z.string(),
        userId: z.string(),
        format: z.string(),
        fileName: z.string().nullable(),
        projectIds: z.array(z.string()),
        created: z.int(),
        updated: z.int(),
        entries: z.int(),
        takenBack: z.boolean().describe('Whether it has been taken back, wholly or in part.'),
      }),
    ),
    nextCursor: NextCursor,
  }),
  async run(input, { history }: Context) {
    const { items, nextCursor } = pageThrough((await history.all(IMPORT_ENDS)).toReversed(), input);
    const takenBack = await history.tracesWithUndoing(items.map(({ traceId }) => traceId));
    const imports = items.map(({ at, actor, payload, traceId }) => ({
      ...payload,
      at,
      userId: actor.id,
      takenBack: takenBack.includes(traceId),
    }));
    return { imports, nextCursor };
  },
});

export const revertImport = defineTool({
  name: 'revert-import',
  description:
    'Take back all that an import brought or changed, so that its file can be imported again. Try it with dryRun first. What has been changed, built on, billed or locked since is a conflict and stays. The projects and people that it added are archived, unless they have been used since.',
  effect: 'deletes',
  peopleOnly: true,
  ...forAdmins,
  input: z.strictObject({
    importId: idOf('IMPORT').describe("From the import's report, or list-imports."),
    dryRun: z.boolean().default(false).describe('Only say what would happen.'),
  }),
  output: RevertReport,
  async run({ importId, dryRun }, ctx: Context) {
    const [finished] = await ctx.history.all(IMPORT_ENDS, { about: [importId] });
    if (!finished)
      throw new ToolError('not_found', `importId: there is no ${importId}.`, { advice: 'See list-imports.' });
    const unused = await unusedSince(ctx, finished);
    return ctx.revert([finished.traceId], {
      dryRun,
      ofAnySize: true,
      finish: async (tx, report) => (report.isPartial ? report : archiveUnused(tx, importId, unused, report)),
    });
  },
});
