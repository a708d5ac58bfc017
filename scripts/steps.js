import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fail, root, run, say } from './run.js';

const PNPM = 'pnpm@12.31.0';

/** Installs the dependencies, unless they are those of this lockfile already. */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Tutti needs Node 20.19 or later, not ${process.version}.`);

  once('node_modules/.installed', ['pnpm-lock.yaml'], () => {
    say('Installing dependencies.');
    const env = { CI: 'true', TUTTI_INSTALLING: 'true' };
    run('npx', ['--yes', PNPM, 'install', '--frozen-lockfile'], { env, toStderr: true });
  });
}

/** Builds the command and the dashboard into dist/, unless nothing has changed since the last build. */
export function build() {
  install();
  const inputs = [
    'package.json',
    'pnpm-lock.yaml',
    'tsdown.config.ts',
    'tsconfig.types.json',
    ...filesIn('apps'),
    ...filesIn('packages'),
  ];
  once('dist/.built', inputs, () => {
    say('Building Tutti.');
    run('tsdown', ['--log-level', 'error'], { toStderr: true });
    writeTypes();
    run('npm', ['run', '--silent', '--prefix', 'apps/web', 'build'], { toStderr: true });
  });
}

/** The types of the package's exports. Its workspace packages are not installed with it, so paths stand in. */
function writeTypes() {
  run('tsc', ['-p', 'tsconfig.types.json'], { toStderr: true });
  for (const file of filesIn('dist/types')) {
    const packages = relative(dirname(file), 'dist/types/packages').replaceAll(sep, '/');
    const text = readFileSync(join(root, file), 'utf8');
    writeFileSync(
      join(root, file),
      text.replaceAll(
        /(?<=['"])@tutti\/(\w+)(?:\/(\w+))?(?=['"])/g,
        (_whole, name, entry = 'index') => `${packages}/${name}/src/${entry}.ts`,
      ),
    );
  }
}

/**
 * Runs `step` unless `stamp` shows that it has already succeeded on the same inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} step
 */
function once(stamp, inputs, step) {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(input).update(readFileSync(join(root, input)));
  const digest = hash.digest('hex');
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  step();
  writeFileSync(path, digest);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !/\.(test|cluster)\.ts$/.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}
