import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { print } from '../measure.ts';
import { check, named } from './checker.ts';
import { Dice } from './dice.ts';
import { oneFolder } from './one-folder.ts';
import { threeNodes } from './three-nodes.ts';

const SCENARIOS = [
  { name: 'sqlite', run: oneFolder, full: 200, short: 12 },
  { name: 'cluster', run: threeNodes, full: 60, short: 6 },
];

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string' }, short: { type: 'boolean' } },
  allowPositionals: true,
});
const seed = Number(values.seed ?? randomInt(1, 1e6));
const chosen = SCENARIOS.filter(({ name }) => positionals.length === 0 || positionals.includes(name));
if (!Number.isSafeInteger(seed) || chosen.length < positionals.length) {
  process.stderr.write('Usage: npm run faults -- [sqlite] [cluster] [--short] [--seed NUMBER]\n');
  process.exit(2);
}

for (const { name, run, full, short } of chosen) {
  print(`\n# ${name}, seed ${seed}`);
  const began = performance.now();
  const { evidence, tally } = await run({
    dice: new Dice(seed),
    faults: values.short ? short : full,
  });

  const figures = new Map([
    ...tally,
    ['writes answered', evidence.answered.length],
    ["agents' runs", evidence.jobs.length],
    ['events', evidence.events.length],
    ['budget alerts', named(evidence.events, 'economics:budget-alert').length],
    ['seconds', Math.round((performance.now() - began) / 1_000)],
  ]);
  for (const [what, count] of figures) print(`${count.toLocaleString('en').padStart(8)}  ${what}`);

  for (const [promise, breaches] of Object.entries(check(evidence))) {
    print(`${(breaches.length === 0 ? 'held' : 'BROKEN').padStart(8)}  ${promise}`);
    for (const breach of breaches.slice(0, 5)) print(`            ${breach}`);
    if (breaches.length > 5) print(`            and ${breaches.length - 5} more`);
    if (breaches.length > 0) process.exitCode = 1;
  }
}
