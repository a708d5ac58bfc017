import { existsSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openSqliteFile } from '@tutti/store/sqlite-file';
import { z } from 'zod';
import { timedCalls } from './load.ts';
import { print } from './measure.ts';
import { createFolder, type RunningTutti, runTutti, startTutti } from './tutti.ts';

const A_YEAR = { sprints: 26, stories: 2_000, tasks: 10_000, entries: 100_000, events: 300_000 };
const PEOPLE = 70;
const TASKS_IN_A_SPRINT = Math.round(A_YEAR.tasks / A_YEAR.sprints);
/** Filling ten years takes minutes, so the data is kept here. Delete it to start anew. */
const KEPT = fileURLToPath(new URL('../../../node_modules/.cache/tutti-years', import.meta.url));

export const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

/** Tutti on the data of a team that has worked at one pace for so many years. */
export async function startWithYears(years: number): Promise<RunningTutti> {
  const kept = join(KEPT, `${years}-until-${daysAgo(0).slice(0, 7)}`);
  if (!existsSync(kept)) await fill(kept, years);
  return startTutti({ prepare: (dataDir) => cp(kept, dataDir, { recursive: true }) });
}

async function fill(target: string, years: number): Promise<void> {
  print(`Filling in ${years * A_YEAR.entries} time entries and ${years * A_YEAR.tasks} tasks.`);
  await using tutti = await startTutti();
  await tutti.call('project-economics', 'set-budget', {
    projectName: 'Shop',
    totalBudget: years * 10_000_000,
  });
  await tutti.call('project-economics', 'set-rate', { hourlyRate: 60 });
  await tutti.call('project-economics', 'set-rate', { hourlyRate: 100, kind: 'bill' });
  await tutti.kill('SIGTERM');

  await using files = await createFolder();
  const path = join(files.path, 'year.csv');
  for (let year = 0; year < years; year++) {
    const begin = 365 * (years - year) + 7;
    for (const lines of [issuesOf(year, begin), entriesOf(begin)]) {
      await writeFile(path, [...lines].join('\n'));
      const { code, stderr } = await runTutti(['import', path, '--data', tutti.dataDir]);
      if (code !== 0) throw new Error(stderr);
    }
  }

  await tutti.restart();
  const { head } = z.object({ head: z.int() }).parse(await tutti.get('/api/events?limit=1'));
  await runSprint(tutti);
  await tutti.kill('SIGTERM');
  lengthenLog(tutti.dataDir, head, years * A_YEAR.events);
  await cp(tutti.dataDir, target, { recursive: true });
}

/** A year of Jira's finished stories and their sub-tasks, from `begin` days ago. */
function* issuesOf(year: number, begin: number) {
  yield 'Summary,Issue key,Issue id,Issue Type,Status,Project name,Assignee,Created,Resolved,Sprint,Custom field (Story Points),Parent';
  const family = 1 + A_YEAR.tasks / A_YEAR.stories;
  const rows = A_YEAR.stories + A_YEAR.tasks;
  for (let row = 0; row < rows; row++) {
    const [id, place] = [1 + year * rows + row, row % family];
    const progress = (row - place) / rows;
    const day = daysAgo(begin - Math.floor(365 * progress));
    const sprint = 1 + Math.floor((year + progress) * A_YEAR.sprints);
    const [type, points, parent] = place === 0 ? ['Story', 3, ''] : ['Sub-task', '', id - place];
    yield `Work item ${id},SHOP-${id},${id},${type},Done,Shop,dev${row % PEOPLE},${day} 09:00,${day} 17:00,Sprint ${sprint},${points},${parent}`;
  }
}

/** A year of Toggl's time entries. */
function* entriesOf(begin: number) {
  yield 'User,Email,Client,Project,Task,Description,Billable,Start date,Start time,End date,End time,Duration,Tags';
  for (let row = 0; row < A_YEAR.entries; row++) {
    const day = daysAgo(begin - Math.floor((365 * row) / A_YEAR.entries));
    const hour = 10 + (Math.floor(row / PEOPLE) % 8);
    yield `dev${row % PEOPLE},,,Shop,,Part ${row},Yes,${day},${hour}:00:00,${day},${hour}:45:00,00:45:00,`;
  }
}

/** The active sprint is worked by real calls. */
async function runSprint({ call }: RunningTutti): Promise<void> {
  const Made = z.object({ id: z.string() });
  const board = async (tool: string, args: object) => Made.parse(await call('scrum-board', tool, args));
  const sprint = await board('create-sprint', { name: 'Now', startDate: daysAgo(6), endDate: daysAgo(-7) });
  let made = 0;
  await timedCalls(TASKS_IN_A_SPRINT / 5, 8, async () => {
    const story = await board('create-story', { title: 'A story', storyPoints: 3, sprintId: sprint.id });
    for (let n = 0; n < 5; n++) {
      const userId = `dev${made++ % PEOPLE}`;
      const { id: taskId } = await board('create-task', {
        title: 'A task',
        storyId: story.id,
        assignee: userId,
      });
      for (const status of ['in_progress', 'in_review', 'done'].slice(0, n))
        await board('update-task-status', { taskId, status });
      for (let day = 0; day < 5; day++)
        await call('time-tracking', 'log-time', { taskId, userId, durationMinutes: 45, date: daysAgo(day) });
    }
  });
}

/** An import publishes few events. Copies of the active sprint's, and of its spans, make up the years' number. */
function lengthenLog(dataDir: string, sprintBegan: number, length: number): void {
  const db = openSqliteFile(join(dataDir, 'tutti.db'));
  const headOf = (table: string) => Number(db.prepare(`select max(seq) from ${table}`).pluck().get());
  db.exec(`
    create temp table some_events as select * from events where seq > ${sprintBegan};
    create temp table some_spans as select * from spans where traceId in (select traceId from some_events)`);
  const copy = (table: string, columns: string, round: number) => {
    const [seq, traceId] = [`${headOf(table)} + rowid`, `printf('%06x', ${round}) || substr(traceId, 7)`];
    db.exec(`
      insert into ${table} (seq, traceId, body, ${columns})
      select ${seq}, ${traceId}, json_set(body, '$.seq', ${seq}, '$.traceId', ${traceId}), ${columns} from some_${table};
      update counters set value = (select max(seq) from ${table}) where name = '${table}'`);
  };
  db.transaction(() => {
    for (let round = 1; headOf('events') < length; round++) {
      copy('events', 'name, at, projectId', round);
      copy(
        'spans',
        'server, origin, kind, name, actorId, client, agent, projectId, failed, microseconds, startedAt',
        round,
      );
    }
    // No server is to react to the copies.
    db.exec(`update cursors set seq = ${headOf('events')}`);
  })();
  db.close();
}
