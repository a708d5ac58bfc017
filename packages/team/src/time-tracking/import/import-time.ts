import { batches, defineReaction, defineTool, ToolError } from '@tutti/core';
import type { ImportedTime } from '@tutti/events';
import { fingerprints } from '@tutti/transfer/fingerprints';
import { HERE_ALREADY, ownIdIn, type TimeRow } from '@tutti/transfer/model';
import { group } from 'd3-array';
import { groupInSlices } from '../../shared/importing/grouping.ts';
import { instants, workDayOf } from '../../shared/importing/instants.ts';
import { Roster } from '../../shared/importing/people.ts';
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
import { approvalLocks } from '../approval/lock.ts';
import type { Context, Db, Tx } from '../context.ts';
import { hideNext, reveal, storedEntries, sweepHidden } from '../hidden.ts';
import { findOverlaps } from './overlaps.ts';
import { addDraft, announceEntries, importedBefore, writeEntries } from './store.ts';
import { subjectsIn } from './subjects.ts';
import { Tally } from './tally.ts';
import { cellsKeyOf, type Twin, twinsByCells, twinsOfOld } from './twins.ts';

export const importTime = defineTool({
  name: 'import-time',
  description: "Add a file's time entries, but none that it has brought before.",
  ...importing,
  input: importOf<TimeRow>(),
  output: Imported,
  async run(input, ctx: Context) {
    if (input.dryRun) return (await plan(ctx, null, input)).report;
    const source = input.format;
    const staging = await ctx.openStaging();
    await staging.sweep(({ db }, size) => sweepHidden(db, size));
    const { report, roster, tallies, arriving } = await plan(ctx, staging.reserve, input);

    const firstNumber = await staging.write((tx) => hideNext(tx, arriving.length));
    let next = firstNumber;
    await staging.writeInSlices(arriving, async ({ db }, slice) => {
      for (const [projectId, own] of group(slice, ({ projectId }) => projectId)) {
        await writeEntries(
          db,
          { projectId, source, first: next },
          own.map(({ entry }) => entry),
        );
        next += own.length;
      }
    });

    return ctx.write(async (tx) => {
      for (const [project, { days }] of tallies) await settleProject(tx, project, days);
      await roster.admit(tx.people);
      await reveal(tx.db);
      let first = firstNumber;
      for (const [{ id: projectId }, tally] of tallies) {
        await announceEntries(tx, { projectId, source, first }, tally);
        first += tally.count;
      }
      return recordImport(tx, 'time:import-finished', input, [...tallies.keys()], report);
    });
  },
});

export const addWorklogs = defineReaction({
  on: ['scrum:worklogs-imported'],
  effect: "Logs the time that came with a tracker's issues",
  async run({ payload }, tx: Tx) {
    const { projectId, worklogs } = payload;
    const project = await tx.projects.get(projectId);
    const known = await importedBefore(
      tx.db,
      projectId,
      worklogs.map(({ identity }) => identity),
    );
    const whyApproved = await approvalLocks(tx.db);
    const news = group(
      worklogs.filter(({ identity }) => !known.has(identity)),
      (worklog) => whyApproved({ ...worklog, projectId }) !== undefined,
    );
    // The import has been reported already, so time for an approved week is kept, as a timer's is.
    for (const worklog of news.get(true) ?? []) await addDraft(tx, projectId, payload.source, worklog);
    const fresh = news.get(false) ?? [];
    // The project was open when the issues came. If it no longer is, the event waits until it is again.
    const obstacle = fresh.map(({ date }) => whyClosed(project, date)).find(Boolean);
    if (obstacle) throw new ToolError('conflict', obstacle);
    if (fresh.length === 0) return;

    const last = await tx.nextId('ENTRY', fresh.length);
    const run = { projectId, source: payload.source, first: last.number - fresh.length + 1 };
    const tally = new Tally(projectId);
    for (const entry of fresh) tally.add(entry);
    await writeEntries(tx.db, run, fresh);
    await announceEntries(tx, run, tally);
  },
});

async function plan(world: Context, reserve: Reserve, input: Import<TimeRow>) {
  const report = nothingImported();
  const homes = await homesFor(world, input);
  const twins: Map<TimeRow, Twin> = await twinsByCells(world, input.rows, homes);
  const others = twins.size === 0 ? input.rows : input.rows.filter((row) => !twins.has(row));
  const named = await groupInSlices(
    world,
    world.projects.includes(null) ? input.rows : others,
    ({ who }) => who,
  );
  const roster = await Roster.of(world, named.keys(), input.people);
  for (const [row, twin] of await twinsOfOld(world, others, homes, roster)) twins.set(row, twin);
  const identify = fingerprints();
  const instantOf = instants();
  // The day comes first, so that a file in order of time fills the index from one end.
  const identityOf = ({ reference, who, start, seconds, project, task, activity, description }: TimeRow) =>
    reference ||
    `${input.format} ${start.day} ${identify(roster.get(who).id, start.day, start.clock, seconds, project, task || activity, description)}`;

  const tallies = new Map<Target, Tally>();
  const arriving: { row: number; projectId: string; entry: ImportedTime & { cells: string } }[] = [];
  const own = new Set<number>();
  const whyApproved = await approvalLocks(world.db);
  const sorted = await sortIntoProjects(world, reserve, input, report, (row) => twins.get(row)?.projectId);
  const hasEarlier = await world.db.selectFrom('time_imports').select('number').limit(1).executeTakeFirst();
  for (const [project, rows] of sorted) {
    const subjectOf = await subjectsIn(world, project.id, input.workspaceTag);
    const tally = new Tally(project.id);
    for await (const batch of world.inSlices(rows)) {
      const identities = batch.map(identityOf);
      const known = await importedBefore(world.db, project.id, hasEarlier ? identities : []);
      for (const [reference, number] of await exportedHere(world.db, project.id, batch, input.workspaceTag)) {
        known.set(reference, number);
      }
      for (const [index, row] of batch.entries()) {
        const identity = identities[index] ?? '';
        const number = twins.get(row)?.number ?? known.get(identity);
        if (number !== undefined) own.add(number);
        const date = workDayOf(row.start, roster.get(row.who).timeZone);
        const reason =
          number === undefined
            ? (whyClosed(project, date) ??
              whyApproved({
                userId: roster.get(row.who).id,
                projectId: project.id,
                date,
                workedBy: row.workedBy,
              }))
            : `${HERE_ALREADY} ENTRY-${number}.`;
        if (reason) {
          report.skipped.push({ row: row.row, reason });
          continue;
        }
        const person = roster.need(row.who, project);
        const { taskId, activity } = subjectOf(row);
        const entry = {
          identity,
          cells: cellsKeyOf(row, world.caller.actor.id),
          userId: person.id,
          taskId,
          activity,
          description: row.description,
          billable: row.billable ?? project.billable,
          date,
          seconds: row.seconds,
          workedBy: row.workedBy,
          startedAt: row.start.clock === null ? null : instantOf(row.start, person.timeZone).toISOString(),
        };
        tally.add(entry);
        arriving.push({ row: row.row, projectId: project.id, entry });
      }
    }
    tallies.set(project, tally);
    report.added.seconds += tally.seconds;
  }

  report.created = arriving.length;
  report.added.entries = arriving.length;
  roster.describeIn(report);
  report.overlaps = await findOverlaps(world, arriving, own);
  return { report, roster, tallies, arriving };
}

/** The rows that are this very project's entries, back from an export. */
async function exportedHere(db: Db, projectId: string, rows: readonly TimeRow[], workspaceTag: string) {
  const references = new Map(
    rows.flatMap(({ reference }) => {
      const id = ownIdIn(reference, workspaceTag);
      return id ? [[id, reference] as const] : [];
    }),
  );
  const found: [reference: string, number: number][] = [];
  for (const ids of batches([...references.keys()])) {
    const entries = storedEntries(db).select(['id', 'number']).where('id', 'in', ids);
    for (const { id, number } of await entries.where('projectId', '=', projectId).execute()) {
      found.push([references.get(id) ?? '', number]);
    }
  }
  return found;
}
