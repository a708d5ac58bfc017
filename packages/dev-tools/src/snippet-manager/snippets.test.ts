import { expect, it } from 'vitest';
import { workspace } from '../../../team/src/workspace/index.ts';
import { inFolder } from '../shared/test/in-folder.ts';
import { snippetManager } from './index.ts';

const tutti = await inFolder([workspace, snippetManager]);
const { call, refusal } = tutti;

for (const [title, code, language, tags] of [
  ['Retry with backoff', '  await sleep(2 ** n);\n', 'ts', ['HTTP', 'async', 'http']],
  ['Fetch JSON', 'const data ??= fetchWithRetry(url, { backOff: true })', 'TypeScript', 'http'],
  ['Café menu, 100% done', 'print("重试请求")', 'py', []],
]) {
  await call('save-snippet', { title, code, language, tags });
}
const found = async (args) =>
  (await call('search-snippets', args)).snippets.map(({ id }) => Number(id.slice(8)));

it.each([
  [{ keyword: 'backoff retry' }, [1, 2]],
  [{ keyword: 'retries with a BACKOFF' }, [1, 2]],
  [{ keyword: 'fetchwith' }, [2]],
  [{ keyword: 'retry menu' }, []],
  [{ keyword: 'cafe' }, [3]],
  [{ keyword: '请求' }, [3]],
  [{ keyword: '??=' }, [2]],
  [{ keyword: '_' }, []],
  [{ keyword: 'retry', tag: 'Async' }, [1]],
  [{ language: 'typescript' }, [2, 1]],
])('finds by %j', async (args, ids) => {
  expect(await found(args)).toEqual(ids);
});

it('pages a search, and counts tags', async () => {
  const { nextCursor: cursor, total } = await call('search-snippets', { limit: 2 });

  expect([total, await found({ cursor })]).toEqual([3, [1]]);
  expect((await call('list-tags')).tags).toEqual([
    { tag: 'http', count: 2 },
    { tag: 'async', count: 1 },
  ]);
});

it('keeps code as it is, and lets its author or an admin delete it', async () => {
  await call('add-person', { userId: 'ann' });
  const ann = await tutti.as('ann');
  const { id } = await ann.call('save-snippet', {
    title: 'Mine',
    code: '\tx\r\n',
    language: 'go',
    tags: ['gone'],
  });

  expect((await call('get-snippet', { id: 4 })).code).toBe('\tx\r\n');
  expect(await ann.refusal('delete-snippet', { id: 1 })).toContain("owner's");
  await ann.call('delete-snippet', { id });
  expect(await refusal('get-snippet', { id })).toContain('no snippet SNIPPET-4');
  expect([await found({ keyword: 'mine' }), (await call('list-tags')).total]).toEqual([[], 2]);
  expect((await tutti.events('snippet:deleted'))[0].payload).toMatchObject({ snippetId: id });
});
