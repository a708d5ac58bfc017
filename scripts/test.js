import { readdirSync } from 'node:fs';
import { ensureChromium } from './chromium.js';
import { runTogether } from './run.js';
import { SLOW } from './slow-tests.js';
import { build, install } from './steps.js';

const FROM_SOURCE = ['packages/', 'apps/web/', 'apps/bench/', 'apps/server/src/'];

/** The tests in these folders start Tutti, or a browser too. `npm test` has those named here, and `--long` the others. */
const MAIN_PATHS = {
  'apps/server/test': /^(releases|mcp|http-api|stream|suite|crash|client-doors)\b/,
  e2e: /^(main-job|first-run|agents|board|time|budget|weight)\b/,
};

/** @param {boolean} isLong */
function share(isLong) {
  const started = Object.entries(MAIN_PATHS).flatMap(([folder, main]) =>
    readdirSync(new URL(`../${folder}`, import.meta.url), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(test|spec)\.ts$/.test(file) && main.test(file) !== isLong)
      .map((file) => `${folder}/${file}`),
  );
  return isLong
    ? [...SLOW, ...started]
    : [...FROM_SOURCE, '--project=sharing', '--project=apart', ...started];
}

const paths = process.argv.slice(2).filter((argument) => argument !== '--long');
const wanted = paths.length > 0 ? paths : share(process.argv.includes('--long'));
const inBrowser = wanted.filter((path) => path.startsWith('e2e'));
const inNode = wanted.filter((path) => !inBrowser.includes(path));

// The packages' tests run from source, and all others run the built command.
if (wanted.some((path) => /^(e2e|apps)/.test(path))) build();
else install();

/** @type {Parameters<typeof runTogether>[0]} */
const runners = [];
if (inNode.length > 0) runners.push(['vitest', 'run', ...inNode]);
if (inBrowser.length > 0) {
  await ensureChromium();
  runners.push(['playwright', 'test', ...inBrowser]);
}
await runTogether(runners);
