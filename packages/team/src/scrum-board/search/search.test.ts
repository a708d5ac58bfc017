import { join } from 'node:path';
import { layoutOf } from '@tutti/core';
import { createTestDatabase, createTestFolder, createTestHarness } from '@tutti/testing';
import { expect, it } from 'vitest';
import { backUp, restore } from '../../../../store/src/index.ts';
import { traceOf } from '../../agent-runs/test/crew.ts';
import { workspace } from '../../workspace/index.ts';
import { scrumBoard } from '../index.ts';
import { openBoard } from '../test/board.ts';

const finder =
  (who) =>
  async (query, args = {}) =>
    (await who.call('search', { query, ...args })).results.map(({ id }) => id);

it('finds every kind by its words, and puts the best first', async () => {
  await using tutti = await openBoard();
  const find = finder(tutti);
  await tutti.call('create-epic', { title: 'Invoice overhaul' });
  await tutti.call('update-sprint', { sprintId: 1, goals: ['Send invoices'] });
  await tutti.call('create-story', { title: 'Billing', acceptanceCriteria: ['The invoice has a number'] });
  for (const title of ['Invoice', 'Old invoice', 'Mail the invoices out', 'Invoiced hours', 'Other'])
    await tutti.call('create-task', { title });
  await tutti.call('update-task-status', { taskId: 2, status: 'done' });
  await tutti.call('add-comment', { taskId: 5, text: 'An invoice is late' });
  await tutti.call('add-comment', { storyId: 1, text: 'Ask Zoë' });

  expect(await find('invoice')).toEqual([
    'TASK-1',
    'EPIC-1',
    'TASK-3',
    'TASK-2',
    'TASK-4',
    'STORY-1',
    'SPRINT-1',
    'COMMENT-1',
  ]);
  expect(await find('late invoices')).toEqual(['COMMENT-1']);
  expect(await find('invoice', { kinds: ['story', 'sprint'] })).toEqual(['STORY-1', 'SPRINT-1']);
  expect(await tutti.call('search', { query: 'zoe' })).toMatchObject({
    results: [
      {
        kind: 'comment',
        title: 'Billing',
        parentId: 'STORY-1',
        excerpt: 'Ask Zoë',
        highlights: [{ start: 4, end: 7 }],
      },
    ],
    hasMore: false,
  });
  for (const query of ['TASK-4', 'task 4', '#4']) expect(await find(query)).toEqual(['TASK-4']);
});

it('takes a prefix, a plural, an accent and any script, and no syntax', async () => {
  await using tutti = await openBoard();
  const find = finder(tutti);
  await tutti.call('create-task', {
    title: 'Résumé stories: box, caches and status',
    description: 'Straße Łódź 請求書を送る Счёт cafe\u0301 APIs',
    labels: ['near'],
  });

  const found = [
    'resume',
    'RÉSUMÉS',
    'res',
    'story',
    'stori',
    'boxes',
    'cache',
    'statuses',
    'strasse',
    'lodz',
    '請求',
    'счет',
    'café',
    'api',
    'NEAR(box',
    '"box',
    "box' & !cache:*",
    '-box AND ^status*',
  ];
  for (const query of found) expect(await find(query), query).toEqual(['TASK-1']);
  for (const query of [
    'esume',
    'box OR cat',
    'terms:box',
    '*',
    '"',
    '\\',
    'r',
    'task',
    'project',
    'x'.repeat(200),
  ])
    expect(await find(query), query).toEqual([]);
});

it('gives the stretch with most of the words, as the text that it is', async () => {
  await using tutti = await openBoard();
  const filler = 'and so on '.repeat(40);
  await tutti.call('create-task', {
    title: 'Long',
    description: `A refund. ${filler}🎻 <b>Refunds</b>\nfail ${filler}`,
  });

  const [{ excerpt, highlights }] = (await tutti.call('search', { query: 'refund fail' })).results;

  expect(excerpt).toMatch(/^….{0,30}🎻 <b>Refunds<\/b> fail and so on .{50,130}…$/u);
  expect(highlights.map(({ start, end }) => excerpt.slice(start, end))).toEqual(['Refunds', 'fail']);
});

it('is right after an edit, a deletion, a move and their undoing, within what a person may see', async () => {
  await using tutti = await openBoard();
  await tutti.call('create-story', { title: 'Walrus story' });
  await tutti.call('create-task', { title: 'Walrus task', storyId: 1 });
  await tutti.call('add-comment', { taskId: 1, text: 'Walrus' });
  await tutti.call('add-comment', { storyId: 1, text: 'Walrus' });
  await tutti.call('create-project', { name: 'Zeus' });
  await tutti.call('add-person', { userId: 'zed', projects: ['Zeus'] });
  const [find, asZed] = [finder(tutti), finder(await tutti.as('zed'))];
  const seen = async () => [
    (await find('walrus', { projectName: 'Apollo' })).length,
    (await asZed('walrus')).length,
  ];

  for (const [tool, args, expected] of [
    ['update-task', { taskId: 1, title: 'Seal' }, [3, 0]],
    ['update-comment', { commentId: 1, text: 'Seal' }, [3, 0]],
    ['delete-comment', { commentId: 2 }, [3, 0]],
    ['delete-task', { taskId: 1 }, [2, 0]],
    ['delete-story', { storyId: 1 }, [0, 0]],
    ['move-to-project', { storyIds: [1], projectName: 'Zeus' }, [0, 4]],
  ]) {
    const traceId = await traceOf(tutti, tool, args);
    expect(await seen(), tool).toEqual(expected);
    await tutti.call('revert', { traceIds: [traceId] });
    expect(await seen(), `undoing ${JSON.stringify(tool)}`).toEqual([4, 0]);
  }
  expect(await asZed('TASK-1')).toEqual([]);
});

it('finds all the words that begin alike, be they few or many', async () => {
  await using tutti = await openBoard();
  for (let count = 0; count < 40; count++) await tutti.call('create-task', { title: `build${count}x` });

  const counts = [];
  for (const query of ['bu', 'build', 'build3', 'build39', 'builder'])
    counts.push((await finder(tutti)(query, { limit: 50 })).length);
  expect(counts).toEqual([40, 40, 11, 1, 0]);
});

it('finds an old title among many newer texts', async () => {
  await using tutti = await openBoard();
  for (const title of ['Login', 'Login with a passkey']) await tutti.call('create-task', { title });
  for (let count = 0; count < 60; count++) await tutti.call('add-comment', { taskId: 1, text: 'login' });

  expect(await tutti.call('search', { query: 'login', limit: 3 })).toMatchObject({
    results: [{ id: 'TASK-1' }, { id: 'TASK-2' }, { id: 'COMMENT-60' }],
    hasMore: true,
  });
});

// With a PostgreSQL to test on, this goes from SQLite to that and back.
it('goes through backups from one database to another', async () => {
  const servers = [workspace, scrumBoard];
  await using folder = await createTestFolder();
  await using middle = await createTestDatabase({ shared: true });
  const inFolder = (name) => ({ location: { kind: 'sqlite', dataDir: join(folder.path, name) } });
  const databases = [inFolder('first'), middle, inFolder('last')];

  for (const [step, database] of databases.entries()) {
    if (step > 0) {
      const path = join(folder.path, `backup-${step}`);
      await (await createTestHarness({ servers, database })).close();
      await backUp(databases[step - 1].location, layoutOf({ servers }), { path });
      await restore(database.location, layoutOf({ servers }), path);
    }
    await using tutti = await createTestHarness({ servers, database });
    await tutti.call('create-task', { title: 'Crème brûlée' });
    await tutti.call('update-task', { taskId: 1, title: `Crème step${step}` });
    expect([(await finder(tutti)('cremes')).length, await finder(tutti)('step0')]).toEqual([
      step + 1,
      step ? [] : ['TASK-1'],
    ]);
  }
});
