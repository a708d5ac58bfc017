import { defineTool, defineUndo, idOf, keyOf, Label, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Context, Db, Tx } from '../context.ts';
import type { Tables } from '../tables.ts';
import { checkDefinition, Definition } from './definition.ts';

type Report = Tables['economics_reports'];

const MOST = 100;
const Saved = z.object({ id: z.string(), name: z.string(), definition: Definition });
const present = (report: Report) => ({
  ...report,
  definition: Definition.parse(JSON.parse(report.definition)),
});

const reportsOf = (db: Db, userId: string) =>
  db
    .selectFrom('economics_reports')
    .selectAll()
    .where((eb) => eb.and({ userId, deleted: 0 }))
    .orderBy('number')
    .execute();

const findReport = (db: Db, id: string) =>
  db.selectFrom('economics_reports').selectAll().where('id', '=', id).executeTakeFirst();

async function store(tx: Tx, old: Report | undefined, changed: Omit<Report, 'version'>): Promise<Report> {
  const report = { ...changed, version: (old?.version ?? 0) + 1 };
  await tx.db
    .insertInto('economics_reports')
    .values(report)
    .onConflict((taken) => taken.column('id').doUpdateSet(report))
    .execute();
  const [before = null, after = null] = [old, report].map((each) =>
    each && !each.deleted ? { name: each.name, definition: each.definition } : null,
  );
  const { id: reportId, userId, name, version } = report;
  tx.publish(after ? 'economics:report-saved' : 'economics:report-deleted', {
    reportId,
    userId,
    name,
    version,
    before,
    after,
  });
  return report;
}

export const saveReport = defineTool({
  name: 'save-report',
  description:
    "Save get-report's arguments under a name, for yourself. That replaces your report of the same name.",
  effect: 'changes',
  audience: 'dashboard',
  input: Definition.extend({ name: Label }),
  output: Saved,
  async run({ name, client, projectName, ...rest }, ctx: Context) {
    checkDefinition(rest);
    // Ids outlast a change of name.
    const projects = await ctx.projects.list();
    const definition = JSON.stringify({
      ...rest,
      client:
        client &&
        (projects.find((project) => keyOf(project.client ?? '') === keyOf(client))?.clientId ?? client),
      projectName: projectName && (await ctx.projects.find(projectName))?.id,
    });
    return ctx.write(async (tx) => {
      const userId = tx.actor.id;
      const own = await reportsOf(tx.db, userId);
      const old = own.find((report) => keyOf(report.name) === keyOf(name));
      if (!old && own.length >= MOST)
        throw new ToolError('too_large', `You have ${MOST} saved reports. Delete one first.`);
      const { id, number } = old ?? (await tx.nextId('REPORT'));
      return present(await store(tx, old, { id, number, userId, name, definition, deleted: 0 }));
    });
  },
});

export const listReports = defineTool({
  name: 'list-reports',
  description: 'List your saved reports. Each definition is the arguments for get-report.',
  effect: 'reads',
  audience: 'dashboard',
  input: z.strictObject({}),
  output: z.object({ reports: z.array(Saved) }),
  run: async (_input, ctx: Context) => ({
    reports: (await reportsOf(ctx.db, ctx.caller.actor.id)).map(present),
  }),
});

export const deleteReport = defineTool({
  name: 'delete-report',
  description: 'Delete one of your saved reports.',
  effect: 'deletes',
  audience: 'dashboard',
  input: z.strictObject({ reportId: idOf('REPORT') }),
  output: Saved,
  async run({ reportId }, ctx: Context) {
    return ctx.write(async (tx) => {
      const old = (await reportsOf(tx.db, tx.actor.id)).find(({ id }) => id === reportId);
      if (!old)
        throw new ToolError('not_found', `reportId: you have no report ${reportId}.`, {
          advice: 'list-reports lists them.',
        });
      return present(await store(tx, old, { ...old, deleted: 1 }));
    });
  },
});

export const reportUndo = defineUndo({
  name: 'undo-report',
  on: ['economics:report-saved', 'economics:report-deleted'],
  thing: ({ payload }) => payload.reportId,
  describe: ({ payload }) => `${payload.after ? 'saved' : 'deleted'} the report "${payload.name}"`,
  version: async ({ payload }, { db }: Pick<Tx, 'db'>) => (await findReport(db, payload.reportId))?.version,
  async run({ payload: { reportId, before } }, tx: Tx) {
    const report = await findReport(tx.db, reportId);
    return report ? store(tx, report, { ...report, ...before, deleted: Number(!before) }) : 'nothing';
  },
});
