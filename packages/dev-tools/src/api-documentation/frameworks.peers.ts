import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { apiDocumentation } from './index.ts';
import { LAYOUTS } from './test/layouts.ts';

const { tutti, root, write } = await openWorkbench([apiDocumentation]);
const here = (path) => join(import.meta.dirname, path);
symlinkSync(here('../../node_modules'), join(root, 'node_modules'));

it.each(Object.keys(LAYOUTS))('lists the routes that the framework itself does for %s', async (name) => {
  const { files, entry } = LAYOUTS[name];
  await write(name, files);

  const listed = execFileSync(
    here('../../../../node_modules/.bin/tsx'),
    [here('test/list-routes.js'), join(root, name, entry)],
    { cwd: join(root, name), encoding: 'utf8', env: { PATH: process.env.PATH } },
  );
  const { endpoints } = await tutti.call('extract-endpoints', { filePath: name });

  expect(endpoints.map(({ method, path }) => `${method} ${path}`).toSorted()).toEqual(
    JSON.parse(listed).toSorted(),
  );
});
