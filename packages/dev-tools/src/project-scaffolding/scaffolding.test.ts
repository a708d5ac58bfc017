import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { workspace } from '../../../team/src/workspace/index.ts';
import { Source } from '../shared/syntax/source.ts';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { COMPONENT_TYPES } from './components.ts';
import { projectScaffolding } from './index.ts';

const { tutti, root, write } = await openWorkbench([projectScaffolding, workspace]);
const project = { template: 'express-api', projectName: 'shop' };

it('writes the files that it lists, and keeps a description as text', async () => {
  const description = 'A "shop", $& more';
  const { templates } = await tutti.call('list-templates');
  const { files } = await tutti.call('scaffold-project', {
    ...project,
    outputDir: 'new',
    options: { description },
  });

  expect(files).toEqual(
    templates.find(({ name }) => name === 'express-api').files.map((file) => `new/shop/${file}`),
  );
  expect(JSON.parse(readFileSync(join(root, 'new/shop/package.json'), 'utf8'))).toMatchObject({
    name: 'shop',
    description,
  });
});

it('refuses a folder with a package.json, a way out of the root, and a member', async () => {
  await write('.', { 'taken/package.json': '{}', 'parent/shop/package.json': '{}' });
  await tutti.call('add-person', { userId: 'mia' });

  expect(await tutti.refusal('scaffold-project', { ...project, outputDir: 'taken' })).toMatch(
    /already has a package.json/,
  );
  expect(await tutti.refusal('scaffold-project', { ...project, outputDir: 'parent' })).toMatch(
    /overwrite parent.shop.package.json/,
  );
  expect(
    await tutti.refusal('scaffold-component', {
      type: 'hook',
      name: 'cart',
      outputDir: 'taken/package.json',
    }),
  ).toMatch(/a file is in the way/);
  expect(await tutti.refusal('scaffold-project', { ...project, outputDir: '..' })).toMatch(/outside/);
  expect(await (await tutti.as('mia')).refusal('scaffold-project', { ...project, outputDir: 'mia' })).toMatch(
    /admin/,
  );
  expect(readdirSync(join(root, 'parent/shop'))).toEqual(['package.json']);
});

it.each(['typescript', 'javascript'])(
  'names user-card for each kind of component in %s',
  async (language) => {
    const names = [];
    for (const type of COMPONENT_TYPES) {
      const { name, files, code } = await tutti.call('scaffold-component', {
        type,
        name: 'user-card',
        outputDir: language,
        language,
      });
      expect(new Source(code, files[0]).parsed.errors).toEqual([]);
      names.push(name);
    }

    expect(names).toEqual(['UserCard', 'useUserCard', 'UserCardService', 'UserCardController', 'UserCard']);
  },
);
