import { spawnSync } from 'node:child_process';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createTestFolder } from '@tutti/testing';
import { expect, it } from 'vitest';

const root = join(import.meta.dirname, '../../..');

const FORBIDDEN = {
  'packages/core/src/uses-app.ts': "import { x } from '../../../apps/server/src/main.ts';",
  'apps/web/src/uses-core.ts': "import { x } from '@tutti/core';",
  'packages/team/src/new/uses-other.ts': "import { x } from '../other/index.ts';",
  'packages/team/src/new/tools/uses-other.ts': "import { x } from '../../other/tools/any.ts';",
  'packages/dev-tools/src/new/uses-team.ts': "import { x } from '@tutti/team';",
  'packages/core/src/declare/uses-machinery.ts': "import type { x } from '../dispatch/call.ts';",
  'packages/store/src/egg.ts': "import type { x } from './hen.ts';",
  'packages/store/src/hen.ts': "import type { x } from './egg.ts';",
};

const ALLOWED = {
  'apps/web/src/uses-events.ts': "import { x } from '@tutti/events';",
  'apps/web/src/uses-types.ts': "import type { x } from '@tutti/core';",
  'packages/team/src/new/tools/uses-own.ts': "import { x } from '../records/ledger.ts';",
  'packages/team/src/new/tools/uses-shared.ts': "import { x } from '../../shared/period.ts';",
  'packages/team/src/new/uses-type.ts': "import type { x } from '../other/tools/any.ts';",
};

it('has the linter keep apps, packages and servers apart, and refuse a cycle, also of types', async () => {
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

  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) =>
    /no-restricted-imports|no-cycle/.test(code),
  );
  expect(new Set(refused.map(({ filename }) => filename))).toEqual(new Set(Object.keys(FORBIDDEN)));
});
