import { spawnSync } from 'node:child_process';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createTestFolder } from '@tutti/testing';
import { expect, it } from 'vitest';
import { servers } from '../src/setup/servers.ts';

const root = join(import.meta.dirname, '../../..');

const FORBIDDEN = {
  'packages/core/src/uses-app.ts': "import { x } from '../../../apps/server/src/main.ts';",
  'apps/web/src/uses-core.ts': "import { x } from '@tutti/core';",
  ...Object.fromEntries(
    servers.map(({ name }) => [
      `packages/servers/src/other/tools/uses-${name}.ts`,
      `import { x } from '../../${name}/index.ts';`,
    ]),
  ),
};

const ALLOWED = {
  'apps/web/src/uses-events.ts': "import { x } from '@tutti/events';",
  'apps/web/src/uses-types.ts': "import type { x } from '@tutti/core';",
  'packages/servers/src/other/tools/uses-own.ts': "import { x } from '../ledger.ts';",
};

it('has the linter keep apps, packages and servers apart', async () => {
  await using folder = await createTestFolder();
  await cp(join(root, '.oxlintrc.json'), join(folder.path, '.oxlintrc.json'));
  for (const [file, line] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
    await mkdir(dirname(join(folder.path, file)), { recursive: true });
    await writeFile(join(folder.path, file), `${line}\nexport { x };\n`);
  }

  const { stdout } = spawnSync(join(root, 'node_modules/.bin/oxlint'), ['--format', 'json'], {
    cwd: folder.path,
    encoding: 'utf8',
  });

  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes('no-restricted-imports'));
  expect(new Set(refused.map(({ filename }) => filename))).toEqual(new Set(Object.keys(FORBIDDEN)));
});
