import { ensureChromium } from './chromium.js';
import { runTogether } from './run.js';
import { build, install } from './steps.js';

const wanted = process.argv.slice(2);
const inBrowser = wanted.filter((path) => path.startsWith('e2e'));
const inNode = wanted.filter((path) => !inBrowser.includes(path));
const isAll = wanted.length === 0;

// The packages' tests run from source, and all others run the built command.
if (isAll || wanted.some((path) => /^(e2e|apps)/.test(path))) build();
else install();

/** @type {Parameters<typeof runTogether>[0]} */
const runners = [];
if (isAll || inNode.length > 0) runners.push(['vitest', 'run', ...inNode]);
if (isAll || inBrowser.length > 0) {
  await ensureChromium();
  runners.push(['playwright', 'test', ...inBrowser]);
}
await runTogether(runners);
