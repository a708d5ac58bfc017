import { join } from 'node:path';
import { createTestFolder, createTestHarness } from '@tutti/testing';
import { expect, it, onTestFinished } from 'vitest';
import { servers } from '../src/setup/servers.ts';

/** Mia works on Apollo alone. An empty file is an empty SQLite database. */
async function open(role = 'member') {
  const folder = await createTestFolder({ 'zeus/.env': 'ZEUS=1', 'apollo/.env': 'APOLLO=1', 'shop.db': '' });
  const [zeus, apollo, shop] = ['zeus', 'apollo', 'shop.db'].map((name) => join(folder.path, name));
  const tutti = await createTestHarness({
    servers,
    host: { roots: [zeus, apollo], settings: { databases: { shop } } },
  });
  onTestFinished(() => folder[Symbol.asyncDispose]());
  onTestFinished(() => tutti.close());
  for (const name of ['Apollo', 'Zeus']) await tutti.call('create-project', { name });
  await tutti.call('add-person', { userId: 'mia', role, projects: ['Apollo'] });
  const link = (kind, name, projectName = 'Apollo') =>
    tutti.call('link-to-project', { projectName, kind, name });
  const unlink = (kind, name) => tutti.call('unlink-from-project', { projectName: 'Apollo', kind, name });
  return { tutti, mia: await tutti.as('mia'), link, unlink, zeus, apollo };
}

const snippet = (title) => ({ title, code: 'retry()', language: 'ts', tags: [title] });

it('gives a limited person only the roots of their projects, for as long as they are linked', async () => {
  const { mia, link, unlink, zeus, apollo } = await open();
  await link('root', zeus, 'Zeus');
  expect(await mia.refusal('get-env-vars', { filePath: '.env' })).toContain(
    'No folder is linked to your projects',
  );

  await link('root', apollo);

  expect(JSON.stringify(await mia.call('get-env-vars', { filePath: '.env' }))).toContain('APOLLO');
  for (const filePath of [join(zeus, '.env'), '../zeus/.env'])
    expect(await mia.refusal('get-env-vars', { filePath })).toContain('Ask an admin to link its root');
  await unlink('root', apollo);
  expect(await mia.refusal('get-env-vars', { filePath: '.env' })).toContain('No folder is linked');
});

it('keeps a database, and its name, from them until it is linked', async () => {
  const { mia, link } = await open();
  expect(await mia.refusal('explore-schema', { dbPath: 'other' })).not.toContain('shop');
  expect(await mia.refusal('explore-schema', { dbPath: 'shop' })).toContain('Ask an admin');

  await link('database', 'Shop');

  expect(await mia.call('explore-schema', { dbPath: 'shop' })).toMatchObject({ tables: [] });
});

it('shows them the snippets that are linked and their own, in searches and tags too', async () => {
  const { tutti, mia, link } = await open();
  for (const title of ['secret', 'shared']) await tutti.call('save-snippet', snippet(title));
  await mia.call('save-snippet', snippet('own'));

  await link('snippet', 'SNIPPET-2');

  expect(await mia.call('search-snippets', { keyword: 'retry' })).toMatchObject({
    total: 2,
    snippets: [{ title: 'own' }, { title: 'shared' }],
  });
  expect((await mia.call('list-tags')).tags.map(({ tag }) => tag)).toEqual(['own', 'shared']);
  for (const tool of ['get-snippet', 'delete-snippet'])
    expect(await mia.refusal(tool, { id: 1 })).toContain('there is no snippet SNIPPET-1');

  await tutti.call('delete-snippet', { id: 2 });
  expect((await tutti.call('list-links', { kind: 'snippet' })).items).toEqual([
    { kind: 'snippet', name: 'SNIPPET-1', title: 'secret', projects: [] },
    { kind: 'snippet', name: 'SNIPPET-3', title: 'own', projects: [] },
  ]);
});

it('holds a limited key to the links, though its person is not limited', async () => {
  const { tutti } = await open();
  await tutti.call('save-snippet', snippet('secret'));
  const { key } = await tutti.call('create-api-key', { name: 'Bot', projects: ['Apollo'] });
  const caller = await tutti.suite.access.byKey(key, 'api');
  const call = (tool, args) => tutti.suite.call({ server: 'snippet-manager', tool, args, caller });

  await call('save-snippet', snippet('own'));

  expect((await call('search-snippets', {})).result.snippets).toMatchObject([{ title: 'own' }]);
});

it('is undone, but is no way for the admin of one project to widen their reach', async () => {
  const { tutti, mia, link, unlink } = await open('admin');
  await link('database', 'shop');
  await link('database', 'shop');
  await unlink('database', 'shop');
  const [added, removed, ...more] = await tutti.events('workspace:link-*');
  const projects = async () => (await tutti.call('list-links', { kind: 'database' })).items[0].projects;
  expect(more).toEqual([]);

  expect(await mia.refusal('link-to-project', { kind: 'database', name: 'shop' })).toContain('limited');
  expect(await mia.call('revert', { traceIds: [removed.traceId] })).toMatchObject({ reverted: [] });
  expect(await projects()).toEqual([]);

  await tutti.call('revert', { traceIds: [removed.traceId] });
  expect(await projects()).toEqual(['PROJECT-1']);
  await tutti.call('revert', { traceIds: [added.traceId] });
  expect(await projects()).toEqual([]);
});

it("does not give access back against a colleague's later word, or to a thing that has gone", async () => {
  const { tutti, link, unlink } = await open();
  await tutti.call('save-snippet', snippet('gone'));
  for (const change of [link, unlink]) await change('snippet', 'SNIPPET-1');
  await tutti.call('delete-snippet', { id: 1 });
  for (const change of [link, unlink, link, unlink]) await change('database', 'shop');
  const traceIds = (await tutti.events('workspace:link-removed')).slice(0, 2).map(({ traceId }) => traceId);

  expect(await tutti.call('revert', { traceIds })).toMatchObject({ reverted: [], conflicts: [{}, {}] });
});

it('refuses to link what is not there', async () => {
  const { tutti } = await open();
  const refusal = (kind, name) => tutti.refusal('link-to-project', { projectName: 'Apollo', kind, name });

  expect(await refusal('database', 'shopp')).toBe('name: there is no database "shopp". Choose shop.');
  expect(await refusal('root', '/')).toContain('there is no root');
  expect(await refusal('repository', 'shop')).toContain('must be owner/name');
});
