import { OWNER } from '@tutti/core';
import { recordCheck, recordPullRequest } from '@tutti/dev-tools';
import type { Stage } from './stage.ts';

const repo = 'harbour/shop';
const EACH = 2;

/** Saved filters, and pull requests for some of the sprint's tasks. Their repository is made up, so they link nowhere. */
export async function addFiltersAndPullRequests(stage: Stage): Promise<void> {
  const owner = stage.as(OWNER);
  await owner('save-filter', { name: 'Mine', page: 'board', settings: { assignee: OWNER } });
  await owner('save-filter', {
    name: 'Up for grabs',
    settings: { assignee: '(none)', group: 'priority' },
    shared: true,
  });

  const { columns } = await owner('sprint-board', { limit: 200 });
  const states = [
    ['done', 'merged'],
    ['in_review', 'open'],
    ['in_progress', 'draft'],
  ] as const;
  let number = 210;
  for (const [column, state] of states) {
    for (const { id, title, assignee } of columns[column].slice(0, EACH)) {
      const head = `commit-${++number}`;
      const facts = { url: '', updatedAt: 0 };
      for (const [at, name] of ['Tests', 'Lint'].entries()) {
        const status = state === 'draft' && at === 0 && number % 2 ? 'failed' : 'success';
        const check = {
          kind: 'check',
          id: number * 10 + at,
          attempt: 1,
          series: name,
          name,
          commit: head,
          status,
          ...facts,
        } as const;
        await stage.github(recordCheck, { repo, check });
      }
      const about = { number, title, body: '', author: assignee ?? OWNER, branch: id.toLowerCase() };
      const pullRequest = { ...about, ...facts, head, state, isFromOutside: false, closedAt: 0 };
      await stage.github(recordPullRequest, { repo, action: 'opened', pullRequest, inCommits: [] });
    }
  }
}
