import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { post } from '../load.ts';
import { createFolder, startTutti } from '../tutti.ts';
import { daysAgo } from '../years.ts';

const ENTRIES = 100_000;
const PEOPLE = 70;
const ROWS_IN_A_FILE = 250_000;

export type Call = (tool: string, args?: object) => Promise<string>;
export type Workspace = Awaited<ReturnType<typeof openWorkspace>>;

export const csv = (heading: string, count: number, row: (index: number) => string) =>
  [heading, ...Array.from({ length: count }, (_, index) => row(index))].join('\n');

/** Seventy people's time at 100,000 entries a year, on ten entries a ticket, ending `skipped` entries ago. */
export function timeFile(project: string, count: number, skipped = 0): string {
  return csv('Date,Person,Project,Task,Description,Minutes', count, (index) => {
    const age = skipped + count - index;
    const day = daysAgo(7 + Math.floor((365 * age) / ENTRIES));
    return `${day},dev${age % PEOPLE},${project},OLD-${Math.floor(age / 10)},Part ${age},45`;
  });
}

/** The owner has `scale` years of priced time in Shop. Ada, with a key of her own, has a board of 100 tasks in Blog. */
export async function openWorkspace(scale: number, env: NodeJS.ProcessEnv) {
  const root = await createFolder();
  const tutti = await startTutti({
    env,
    args: ['--root', root.path],
    prepare: (dataDir) =>
      writeFile(join(dataDir, 'config.jsonc'), JSON.stringify({ requestsPerMinute: 1e9 })),
  });
  const callWith =
    (token: string): Call =>
    (tool, args = {}) =>
      post(`${tutti.url}/api/tools/${tool}`, args, { Authorization: `Bearer ${token}` });
  const owner = callWith(tutti.token);

  async function bring(body: string | Buffer<ArrayBuffer>): Promise<void> {
    const lines = await (await tutti.request('/api/imports', { method: 'POST', body })).text();
    if (!lines.includes('"type":"report"')) throw new Error(`The import failed: ${lines.slice(-500)}`);
  }

  await owner('project-economics/set-rate', { projectName: 'Shop', hourlyRate: 60 });
  const entries = ENTRIES * scale;
  for (let left = entries; left > 0; left -= ROWS_IN_A_FILE)
    await bring(timeFile('Shop', Math.min(left, ROWS_IN_A_FILE), Math.max(0, left - ROWS_IN_A_FILE)));

  const blog = { projectName: 'Blog' };
  await owner('project-economics/set-budget', { ...blog, totalBudget: 1e6 });
  await owner('project-economics/set-rate', { ...blog, hourlyRate: 60 });
  await owner('workspace/add-person', { userId: 'ada' });
  const made = async (tool: string, args: object) =>
    z.object({ id: z.string(), key: z.string().nullish() }).parse(JSON.parse(await owner(tool, args)));
  const sprint = await made('scrum-board/create-sprint', {
    ...blog,
    name: 'Now',
    startDate: daysAgo(6),
    endDate: daysAgo(-7),
  });
  let taskId = '';
  for (let count = 0; count < 100; count++)
    ({ id: taskId } = await made('scrum-board/create-task', { title: 'A task', sprintId: sprint.id }));
  const { key } = await made('workspace/create-api-key', { userId: 'ada', name: 'Laptop' });

  return {
    scale,
    entries,
    root: root.path,
    owner,
    ada: callWith(key ?? ''),
    taskId,
    bring,
    get: tutti.get,
    /** Shop's spend, once it is repriced. It waits on the log, since a call would count as someone to give way to. */
    repricedSpend: async (): Promise<number> => {
      const Page = z.object({ events: z.array(z.unknown()) });
      while (Page.parse(await tutti.get('/api/events?pattern=economics:repriced')).events.length === 0)
        await sleep(250);
      const status = await owner('project-economics/get-budget-status', { projectName: 'Shop' });
      return z.object({ totalSpent: z.number() }).parse(JSON.parse(status)).totalSpent;
    },
    async [Symbol.asyncDispose]() {
      await tutti.stop();
      await root[Symbol.asyncDispose]();
    },
  };
}
