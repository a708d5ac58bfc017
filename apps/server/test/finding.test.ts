import { join } from 'node:path';
import { createTestFolder } from '@tutti/testing';
import { expect, it, vi } from 'vitest';
import {
  deliveryOf,
  pullRequestOf,
  REPO,
} from '../../../packages/dev-tools/src/cicd-monitor/test/github-stand-in.ts';
import { runTutti, startTutti } from './tutti-process.ts';

const issue = (repo, number, title) => ({
  number,
  title,
  state: 'OPEN',
  url: `https://github.example/${repo}/issues/${number}`,
});

it('finds imported work by its words and keys, and lets pull requests name it so', async () => {
  await using folder = await createTestFolder({
    'jira.csv':
      'Summary,Issue key,Issue id,Issue Type,Status,Project name\nRefund orders,SHOP-2,1,Task,To Do,Shop\n',
    'github.json': JSON.stringify([issue(REPO, 40, 'Ours'), issue('acme/other', 41, 'Theirs')]),
  });
  await using tutti = await startTutti({ env: { TUTTI_GITHUB_WEBHOOK_SECRET: 'secret' } });
  for (const file of ['jira.csv', 'github.json'])
    expect(await runTutti(['import', join(folder.path, file), '--data', tutti.dataDir])).toMatchObject({
      code: 0,
    });
  const find = async (query) =>
    (await tutti.call('scrum-board', 'search', { query, kinds: ['task'] })).results.map(
      ({ title, status }) => `${title}: ${status}`,
    );
  for (const query of ['shop-2', 'refunds order']) expect(await find(query)).toEqual(['Refund orders: todo']);

  const merged = {
    action: 'closed',
    pull_request: pullRequestOf(7, 'shop-2: fixes #40 and #41', 'merged', 1),
  };
  await fetch(`${tutti.url}/api/hooks/github`, deliveryOf('pull_request', merged, 'secret'));

  await vi.waitFor(async () => expect(await find('SHOP-2')).toEqual(['Refund orders: done']), 10_000);
  expect([await find('#40'), await find('#41')]).toEqual([['Ours: done'], ['Theirs: todo']]);
});
