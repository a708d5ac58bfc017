import { visibleEvents } from '@tutti/core';
import { expect, it } from 'vitest';
import { openBoard } from '../test/board.ts';

const names = async (who) => (await who.call('list-filters')).filters.map(({ name }) => name);

it("keeps a filter to its person until it is shared, and then from others' changes", async () => {
  await using tutti = await openBoard();
  const [ada, bo] = [await tutti.as('ada'), await tutti.as('bo')];
  const settings = { label: 'bug', assignee: 'ada', group: 'priority' };
  const { id: filterId } = await ada.call('save-filter', { name: 'My bugs', settings });

  expect([await names(ada), await names(bo), await names(tutti)]).toEqual([['My bugs'], [], []]);
  const asBo = await tutti.suite.access.current({ actor: { id: 'bo', via: 'web' } });
  expect(JSON.stringify(visibleEvents(asBo, await tutti.events('scrum:filter-*')))).not.toContain('bug');
  expect(await bo.refusal('delete-filter', { filterId })).toContain('there is no filter');
  expect(await ada.refusal('save-filter', { name: 'my BUGS', settings })).toContain('saved already');

  await ada.call('update-filter', { filterId, shared: true });
  expect((await bo.call('list-filters')).filters).toMatchObject([{ page: 'list', userId: 'ada', settings }]);
  expect(await bo.refusal('update-filter', { filterId, name: 'Mine' })).toContain('Only whoever saved');

  await tutti.call('create-project', { name: 'Zeus' });
  await tutti.call('add-person', { userId: 'zed', projects: ['Zeus'] });
  expect(await names(await tutti.as('zed'))).toEqual([]);
});

it('takes back saving, changing and deleting one', async () => {
  await using tutti = await openBoard();
  const ada = await tutti.as('ada');
  const saved = await ada.call('save-filter', {
    name: 'Bugs',
    page: 'board',
    settings: { label: 'bug', q: '' },
  });
  const renamed = await ada.call('update-filter', { filterId: saved.id, name: 'Faults', settings: {} });
  const deleted = await ada.call('delete-filter', { filterId: saved.id });

  const seen = [];
  for (const { traceId } of [deleted, renamed, saved]) {
    await ada.call('revert', { traceIds: [traceId] });
    seen.push(await names(ada));
  }
  expect(seen).toEqual([['Faults'], ['Bugs'], []]);
});
