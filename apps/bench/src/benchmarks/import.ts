import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import { compare, timed } from '../measure.ts';
import { baseline } from '../programs.ts';
import { createFolder, runTutti } from '../tutti.ts';

const HEADER =
  'User,Email,Client,Project,Task,Description,Billable,Start date,Start time,End date,End time,Duration,Tags';
const PEOPLE = 20;
const HOURLY_RATE = 60;

const Status = z.object({ totalSpent: z.number(), unpricedMinutes: z.number() });

/** A Toggl export of twenty people who each log five entries a day. At the rate, a minute costs 1. */
async function writeExport(folder: string, rows: number) {
  const lines = [HEADER];
  let cost = 0;
  for (let row = 0; row < rows; row++) {
    const [person, slot] = [row % PEOPLE, Math.floor(row / PEOPLE)];
    const day = new Date(Date.UTC(2023, 0, 1 + Math.floor(slot / 5))).toISOString().slice(0, 10);
    const [hour, minutes] = [10 + (slot % 5), 10 + ((row * 7) % 50)];
    const when = `${day},${hour}:00:00,${day},${hour}:${minutes}:00,00:${minutes}:00`;
    lines.push(`dev${person},dev${person}@example.com,,Shop,,"Card form, part ${row}",Yes,${when},ui`);
    cost += minutes;
  }
  const path = join(folder, `${rows}.csv`);
  await writeFile(path, lines.join('\n'));
  return { path, cost };
}

type Export = Awaited<ReturnType<typeof writeExport>>;

async function bare({ path }: Export): Promise<number> {
  await using folder = await createFolder();
  return await timed(() =>
    promisify(execFile)(process.execPath, [baseline('import'), path, join(folder.path, 'bare.db')]),
  );
}

async function imported({ path, cost }: Export): Promise<number> {
  await using folder = await createFolder();
  const tutti = async (...args: string[]) => {
    const { code, stdout, stderr } = await runTutti([...args, '--data', folder.path]);
    if (code !== 0) throw new Error(stderr);
    return stdout;
  };

  const rate = { projectName: 'Shop', hourlyRate: HOURLY_RATE };
  await tutti('call', 'project-economics', 'set-rate', JSON.stringify(rate));
  const ms = await timed(() => tutti('import', path));
  // Without time-tracking to ask, the next command cannot finish a pricing that the import left undone.
  const answer = await tutti('call', 'project-economics', 'get-budget-status', '--without', 'time-tracking');
  const { totalSpent, unpricedMinutes } = Status.parse(JSON.parse(answer));
  if (totalSpent !== cost || unpricedMinutes > 0) throw new Error(`Priced at ${totalSpent}, not ${cost}.`);
  return ms;
}

/** `tutti import`, from its start until all is priced, against a program that only parses and inserts. */
export default async function importTime(): Promise<void> {
  await using folder = await createFolder();
  const [small, large] = [await writeExport(folder.path, 10_000), await writeExport(folder.path, 100_000)];

  await compare('100,000 time entries (the target is × 5 at most)', 'ms', {
    'bare parse and insert': () => bare(large),
    'tutti import': () => imported(large),
  });
  await compare('Ten times the rows (the target is × 12 at most)', 'ms', {
    '10,000 entries': () => imported(small),
    '100,000 entries': () => imported(large),
  });
}
