import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { createFolder } from '../tutti.ts';
import { check } from './checker.ts';
import { Dice } from './dice.ts';
import { withDatabase } from './one-folder.ts';
import { Agent, Node } from './processes.ts';
import { Trial } from './trial.ts';

/** A short run of two processes with no faults, after `sabotage` has been done to their database. */
async function evidenceAfter(sabotage = '') {
  await using folder = await createFolder();
  const crashes = [];
  const launch = { dataDir: folder.path, onCrash: (report) => crashes.push(report) };
  await using node = new Node(launch);
  await using agent = new Agent(launch);
  using trial = await Trial.begin([node], [agent], new Dice(1));
  withDatabase(join(folder.path, 'tutti.db'), (db) => db.exec(sabotage));
  await trial.workload.progress(80);
  return (await trial.end(crashes, () => [])).evidence;
}

const brokenIn = (evidence) =>
  Object.entries(check(evidence)).flatMap(([promise, breaches]) => (breaches.length > 0 ? [promise] : []));

it('catches processes whose cursor check has been broken', async () => {
  // The saved cursors stand still, so the check in a reaction's transaction lets every process through.
  const evidence = await evidenceAfter(
    'create trigger stuck before insert on cursors begin select raise(ignore); end',
  );

  expect(brokenIn(evidence)).toContain('each reaction took effect once');
});

describe('with the evidence of a sound run', () => {
  let sound;
  beforeAll(async () => {
    sound = await evidenceAfter();
  });

  const first = (events, name) => events.find((event) => event.name === name);
  const loseAlert = ({ events }) => events.splice(events.indexOf(first(events, 'economics:budget-alert')), 1);
  const doubleCost = ({ events }) =>
    events.push(events.find(({ payload, causeId }) => payload.category === 'labour' && causeId));

  const RUNS = "each agent's job is one finished run, with its task and its usage once";

  it('finds nothing broken', () => {
    expect(brokenIn(sound)).toEqual([]);
  });

  it.each([
    ['a lost write', ({ rows }) => rows.pop(), 'every answered write is there once'],
    ['a doubled write', ({ rows }) => rows.push(rows[0]), 'every answered write is there once'],
    ['a doubled cost', doubleCost, 'each entry has exactly one cost'],
    ['a cent too many', ({ totals }) => totals.spentCents++, 'totals equal an independent sum'],
    ['doubled usage', ({ runs: [run] }) => (run.costUsd *= 2), RUNS],
    ['a run too many', ({ runs }) => runs.push({ ...runs[0], summary: null }), RUNS],
    [
      'a lost answer',
      ({ jobs: [job] }) => (job.heard = ''),
      'each question was asked once, and its answer heard',
    ],
    ['a lost alert', loseAlert, 'each threshold crossing has one alert'],
    [
      'a skipped event',
      ({ sightings }) => sightings[1].splice(5, 1),
      'each watcher saw each seq once and in order',
    ],
    [
      'a repeated event',
      ({ sightings: [seen] }) => seen.push(seen.at(-1)),
      'each watcher saw each seq once and in order',
    ],
  ])('catches %s', (_fault, spoil, promise) => {
    const evidence = structuredClone(sound);

    spoil(evidence);

    expect(brokenIn(evidence)).toContain(promise);
  });
});
