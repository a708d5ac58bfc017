import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { openSqliteFile, type SqliteFile } from '@tutti/store/sqlite-file';
import { z } from 'zod';
import { createFolder } from '../tutti.ts';
import type { Dice } from './dice.ts';
import { Agent, Node, type TuttiProcess } from './processes.ts';
import { TERMS } from './terms.ts';
import { type Outcome, Trial, type TrialOptions } from './trial.ts';
import { until } from './until.ts';

/** Longer than two heartbeats, so that the server gives up on the watcher. */
const STALL_MS = 32_000;
const project = { projectName: TERMS.project };

/** `serve` and two `stdio` processes on one SQLite file. */
export async function oneFolder({ dice, faults }: TrialOptions): Promise<Outcome> {
  await using folder = await createFolder();
  const file = join(folder.path, 'tutti.db');
  const crashes: string[] = [];
  const launch = { dataDir: folder.path, onCrash: (report: string) => crashes.push(report) };
  await using node = new Node(launch);
  await using first = new Agent(launch);
  await using second = new Agent(launch);
  const all = [node, first, second];
  using trial = await Trial.begin([node], [first, second], dice);

  await withStalledWatcher(trial, async () => {
    await breakReaction(trial, node, file);
    await fillDisk(trial, all, { file, dice });
  });
  for (let kills = 0; kills < faults; kills++) await killOne(trial, dice.pick(all), dice);

  return await trial.end(crashes, () => {
    const findings = withDatabase(file, (db): unknown[] =>
      db.prepare('pragma integrity_check').pluck().all(),
    );
    return findings.map(String).filter((finding) => finding !== 'ok');
  });
}

async function killOne(trial: Trial, victim: TuttiProcess, dice: Dice): Promise<void> {
  // One time in five it may still be starting.
  if (dice.between(1, 5) > 1) await victim.up();
  await trial.workload.rush(dice.between(0, 400));
  if (!victim.isUp) trial.count('of them during start-up');
  await victim.kill();
  trial.count('kills');
  victim.start();
}

async function withStalledWatcher(trial: Trial, meanwhile: () => Promise<void>): Promise<void> {
  const [stalled, ...others] = trial.watchers;
  await until('the watcher is connected', () => stalled.isConnected);
  const { connections } = stalled;
  const resume = stalled.stall();

  await Promise.all([meanwhile(), sleep(STALL_MS)]);
  await until('the other watchers are ahead', () =>
    others.every(({ position }) => position > stalled.position),
  );

  resume();
  await until('the stalled watcher has been dropped, and is back', () => stalled.connections > connections);
  trial.count('watcher that stopped reading');
}

const Parked = z.object({
  parked: z.array(z.object({ server: z.string(), seq: z.int(), attempts: z.int() })),
});

/** A trigger makes project-economics' reaction to every new task throw. Its pricing must go on. */
async function breakReaction(trial: Trial, node: Node, file: string): Promise<void> {
  const parked = async () =>
    Parked.parse(await node.call('workspace', 'list-parked-events', { limit: 1_000 })).parked;
  const trigger =
    "create trigger broken before insert on economics_tasks begin select raise(abort, 'broken'); end";
  withDatabase(file, (db) => db.exec(trigger));

  await until('an event has failed three times', async () =>
    (await parked()).some(({ attempts }) => attempts >= 3),
  );
  const spent = async () =>
    JSON.stringify(Spend.parse(await node.call('project-economics', 'get-budget-status', project)));
  const before = await spent();
  await until('time is still priced', async () => (await spent()) !== before);

  withDatabase(file, (db) => db.exec('drop trigger broken'));
  trial.count('events parked by a reaction that always throws', (await parked()).length);
  await until('no event is parked', async () => {
    const events = await parked();
    for (const { server, seq } of events) await node.call('workspace', 'retry-parked-event', { server, seq });
    return events.length === 0;
  });
}

const Spend = z
  .object({ breakdown: z.array(z.object({ category: z.string(), total: z.number() })) })
  .transform(({ breakdown }) => breakdown.filter(({ category }) => category === 'labour'));

/**
 * Lowers the processes' limit on file size, which needs no privileges. As on a disk that fills, a
 * write is first torn at a random byte, and then every write fails. Reads must still be answered.
 */
async function fillDisk(
  trial: Trial,
  all: readonly TuttiProcess[],
  { file, dice }: { file: string; dice: Dice },
) {
  const { workload } = trial;
  const limitTo = (bytes: number | 'unlimited') =>
    Promise.all(all.map(({ pid }) => promisify(execFile)('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`])));

  for (const bytes of [dice.between(1, statSync(`${file}-wal`).size), 0]) {
    await limitTo(bytes);
    const refused = workload.interruptions + 20;
    await until('writes fail on the full disk', () => workload.interruptions >= refused);
    for (const door of all)
      await until('a read is answered', async () =>
        Boolean(await door.call('scrum-board', 'get-backlog', project)),
      );
  }
  await limitTo('unlimited');
  await workload.progress(20);
  trial.count('full disk');
}

export function withDatabase<Result>(file: string, use: (db: SqliteFile) => Result): Result {
  const db = openSqliteFile(file, { timeout: 60_000 });
  try {
    return use(db);
  } finally {
    db.close();
  }
}
