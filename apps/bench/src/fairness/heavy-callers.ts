import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { timedCalls } from '../load.ts';
import { print, timed } from '../measure.ts';
import { daysAgo } from '../years.ts';
import { csv, timeFile, type Workspace } from './workspace.ts';

/** How long a caller that loops keeps at it. */
const LOOP_MS = 8_000;
const SPRINT_TASKS = 2_000;

/** Prepares, unmeasured, and gives the heavy work. */
type HeavyCaller = (workspace: Workspace) => Promise<() => Promise<unknown>>;

function looping(calls: readonly (() => Promise<unknown>)[]) {
  return () => {
    const until = performance.now() + LOOP_MS;
    return Promise.all(
      calls.map(async (call) => {
        while (performance.now() < until) await call();
      }),
    );
  };
}

const times = (count: number, call: () => Promise<unknown>) => Array.from({ length: count }, () => call);

const importing =
  (fileFor: (scale: number) => string): HeavyCaller =>
  async ({ bring, scale }) => {
    // Encoding it would stall this process, and with it the other person's calls.
    const file = Buffer.from(fileFor(scale));
    return () => bring(file);
  };

/** In the order that they run: the workflows stay, and so come last. */
export const HEAVY_CALLERS: Record<string, HeavyCaller> = {
  async totals({ owner }) {
    const shop = { projectName: 'Shop' };
    return looping([
      () => owner('time-tracking/summarize-time', { groupBy: 'task' }),
      () => owner('time-tracking/detect-anomalies', { days: 366 }),
      () =>
        owner('project-economics/get-client-statement', {
          ...shop,
          startDate: '2000-01-01',
          endDate: daysAgo(0),
        }),
    ]);
  },

  rate:
    async ({ owner, repricedSpend, entries }) =>
    async () => {
      await owner('project-economics/update-rate', { rateId: 1, hourlyRate: 80 });
      const spent = await repricedSpend();
      if (spent !== entries * 60) throw new Error(`Repriced to ${spent}, not ${entries * 60}.`);
    },

  'import-time': importing((scale) => timeFile('Archive', 50_000 * scale)),

  'import-issues': importing((scale) =>
    csv(
      'Title,Project,Status,Assignee',
      2_000 * scale,
      (index) => `Issue ${index},Tracker,Done,dev${index % 70}`,
    ),
  ),

  async 'revert-import'({ owner, bring, scale }) {
    await bring(csv('Title,Project', 2_000 * scale, (index) => `Issue ${index},Mistake`));
    const Imports = z.object({ imports: z.array(z.object({ importId: z.string() })) });
    const [latest] = Imports.parse(JSON.parse(await owner('workspace/list-imports'))).imports;
    return async () => {
      await owner('workspace/revert-import', { ...latest, dryRun: true });
      await owner('workspace/revert-import', { ...latest });
    };
  },

  async undo({ owner, get, scale }) {
    const since = new Date().toISOString();
    await timedCalls(1_000 * scale, 32, () =>
      owner('time-tracking/log-time', { projectName: 'Shop', activity: 'Mistake', durationMinutes: 1 }),
    );
    const { traceIds } = z
      .object({ traceIds: z.array(z.string()) })
      .parse(await get(`/api/trace-ids?tool=log-time&since=${since}`));
    return async () => {
      await owner('workspace/revert', { traceIds, dryRun: true });
      await owner('workspace/revert', { traceIds });
    };
  },

  'import-costs': importing((scale) =>
    csv(
      'Date,Project,Category,Amount',
      2_000 * scale,
      (index) => `${daysAgo(index % 365)},Invoices,hosting,${1 + index}`,
    ),
  ),

  writes: async ({ owner }) =>
    looping(
      times(32, () =>
        owner('time-tracking/log-time', { projectName: 'Shop', activity: 'Loop', durationMinutes: 1 }),
      ),
    ),

  async workers({ owner, ada, root }) {
    const line = '2026-03-02T09:00:00Z ERROR Payment 42 failed\n';
    await writeFile(join(root, 'large.log'), line.repeat(200_000));
    await writeFile(join(root, 'small.log'), line);
    const flood = looping(times(12, () => owner('log-analyzer/analyze-log-file', { filePath: 'large.log' })));
    return async () => {
      const flooding = flood();
      await sleep(1_000);
      const ms = await timed(() => ada('log-analyzer/analyze-log-file', { filePath: 'small.log' }));
      print(`    Ada's own analysis, with a worker to start, took ${Math.round(ms)} ms.`);
      await flooding;
    };
  },

  async sprint({ owner, bring }) {
    const rows = csv(
      'Title,Project,Type,Key,Parent,Sprint',
      SPRINT_TASKS,
      (index) => `Task ${index},Large,Sub-task,BIG-${index + 2},BIG-1,One`,
    );
    await bring(`${rows}\nStory,Large,Story,BIG-1,,One`);
    const Sprints = z.object({ sprints: z.array(z.object({ id: z.string() })) });
    const sprintId = Sprints.parse(
      JSON.parse(await owner('scrum-board/list-sprints', { projectName: 'Large' })),
    ).sprints[0]?.id;
    await owner('scrum-board/start-sprint', { sprintId });
    return async () => {
      await sleep(1_000);
      const ms = await timed(() => owner('scrum-board/close-sprint', { sprintId }));
      print(`    Closing a sprint of ${SPRINT_TASKS} open tasks took ${Math.round(ms)} ms.`);
      await sleep(LOOP_MS);
    };
  },

  async workflows({ owner }) {
    const steps = [{ server: 'workspace', tool: 'list-projects' }];
    // They are made after the idle seconds, since Ada's own writes set them off.
    return async () => {
      for (let count = 0; count < 100; count++)
        await owner('workflow-orchestrator/create-workflow', {
          name: `Flow ${count}`,
          triggerEvent: '*',
          steps,
        });
      await sleep(LOOP_MS);
    };
  },
};
