import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { dependencyManager } from './index.ts';
import { lockfileOf, nodeModulesOf, PROJECTS } from './test/projects.ts';

const { tutti, root, write } = await openWorkbench([dependencyManager]);

async function look(projectPath, files) {
  await write(projectPath, files);
  const { unusedDependencies, unusedDevDependencies, skipped } = await tutti.call('find-unused', {
    projectPath,
  });
  return { unused: unusedDependencies.concat(unusedDevDependencies).toSorted(), skipped };
}

describe.each(Object.entries(PROJECTS))('a project with %s', (name, project) => {
  const { files, unused } = project;

  it('has the same unused packages when it is installed, locked or bare, and says when it guessed', async () => {
    expect(await look(`${name}/installed`, { ...files, ...nodeModulesOf(project) })).toEqual({
      unused,
      skipped: [],
    });
    expect(await look(`${name}/locked`, { ...files, ...lockfileOf(project) })).toEqual({
      unused,
      skipped: [],
    });
    expect(await look(`${name}/bare`, files)).toMatchObject({ unused, skipped: [{ file: 'node_modules' }] });
  });
});

it("takes peers from pnpm's lockfile", async () => {
  const found = await look('pnpm', {
    'package.json': { dependencies: { host: '1', guest: '1', idle: '1' } },
    'pnpm-lock.yaml':
      "lockfileVersion: '9.0'\npackages:\n  host@1.0.0:\n    peerDependencies:\n      guest: '*'\n  guest@1.0.0: {}\nsnapshots:\n  host@1.0.0(guest@1.0.0): {}\n",
    'a.js': "import 'host';",
  });

  expect(found).toEqual({ unused: ['idle'], skipped: [] });
});

it('reads commands, components and polyfills, names a computed import, and runs no config', async () => {
  const names = ['debug', 'pug', 'sass', 'buffer', 'pino-pretty', 'idle'];
  const found = await look('ways', {
    'package.json': { dependencies: Object.fromEntries(names.map((name) => [name, '1'])) },
    'bin/www': '#!/usr/bin/env node\nrequire(\'debug\'); app.set("view engine", "pug");',
    'A.vue': "<script>import 'buffer';\n// import 'idle'\n</script><style lang=\"scss\"></style>",
    'log.js': "const transports = ['pino-pretty'];\nrequire(name);",
    'README.md': "```js\nimport 'idle';\n```",
    'vite.config.js': `require('fs').writeFileSync(${JSON.stringify(join(root, 'ran'))}, '');`,
  });

  expect(found.unused).toEqual(['idle']);
  expect(found.skipped).toContainEqual({
    file: 'log.js',
    reason: expect.stringContaining('line 2 is named at run time'),
  });
  expect(existsSync(join(root, 'ran'))).toBe(false);
});
