import { ensureChromium } from './chromium.js';
import { startPostgres } from './postgres.js';
import { attempt, fail, findOnPath } from './run.js';
import { build } from './steps.js';

const MAIN_FLOWS = ['e2e/main-job', 'e2e/board.spec', 'e2e/time.spec', 'e2e/budget.spec'];

const firefox = process.env.TUTTI_FIREFOX || findOnPath(['firefox-esr', 'firefox']);
if (!firefox) fail('Install Firefox, and put it on the PATH or name it in TUTTI_FIREFOX.');
build();
await ensureChromium();

const only = process.argv.slice(2);
const flows = ['test', ...(only.length > 0 ? only : MAIN_FLOWS)];
const postgres = await startPostgres();
// Ctrl-C ends the tests; this process stays to stop the database.
process.on('SIGINT', () => {});
const passed = [{ TUTTI_TEST_DATABASE_URL: postgres.url, TUTTI_FIREFOX: '' }, { TUTTI_FIREFOX: firefox }].map(
  (env) => attempt('playwright', flows, { env }),
);
await postgres.stop();
process.exitCode = passed.every(Boolean) ? 0 : 1;
