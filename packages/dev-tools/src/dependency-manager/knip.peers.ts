import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { dependencyManager } from './index.ts';
import { nodeModulesOf, PROJECTS } from './test/projects.ts';

const { tutti, root, write } = await openWorkbench([dependencyManager]);
const knip = join(import.meta.dirname, '../../../../node_modules/.bin/knip');

it.each(Object.keys(PROJECTS))('agrees with knip on %s', async (projectPath) => {
  await write(projectPath, { ...PROJECTS[projectPath].files, ...nodeModulesOf(PROJECTS[projectPath]) });

  const { stdout } = spawnSync(knip, ['--dependencies', '--reporter', 'json'], {
    cwd: join(root, projectPath),
    encoding: 'utf8',
  });
  const theirs = JSON.parse(stdout).issues.find(({ file }) => file === 'package.json');
  const namesOf = (issues) => issues.map(({ name }) => name).toSorted();

  expect(await tutti.call('find-unused', { projectPath })).toMatchObject({
    unusedDependencies: namesOf(theirs.dependencies),
    unusedDevDependencies: namesOf(theirs.devDependencies),
  });
});
