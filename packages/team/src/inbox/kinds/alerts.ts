import { shortened } from '@tutti/core';
import type { Board } from '../context.ts';
import { everyone, holdersOf } from './audiences.ts';
import type { Audience, Kind } from './kind.ts';

export const budgetAlert: Kind = {
  name: 'budget-alert',
  tells: {
    'economics:budget-alert': ({ payload: { projectId, project, alertId, threshold, periodStart } }) => ({
      to: everyone('admin'),
      about: {
        type: 'project',
        id: projectId,
        title: `${project}'s budget`,
        path: `/budget?project=${projectId}${periodStart ? `&date=${periodStart}` : ''}`,
      },
      says: `${threshold}% is spent${periodStart ? ` in the period from ${periodStart}` : ''}`,
      topic: alertId,
      isImpersonal: true,
    }),
  },
  ends: {
    'economics:alert-acknowledged': ({ payload }) =>
      payload.after?.acknowledgedBy && { topic: payload.alertId },
  },
};

const SHARED_BRANCH = /^(main|master|trunk|develop)$/;

const branchOf = ({ repo, branch }: { repo?: string | undefined; branch: string }) =>
  shortened(repo ? `${branch} of ${repo}` : branch, 400);

/** Whoever has the task that a branch names. A shared branch is everyone's concern, and any other the admins'. */
async function mindersOf(branch: string, board: Board): Promise<Audience> {
  const taskId = /\btask-\d+/i.exec(branch)?.[0].toUpperCase();
  const task = taskId ? await board?.involvedIn(taskId) : undefined;
  if (task?.assignee || task?.agent) return holdersOf(task);
  return everyone(SHARED_BRANCH.test(branch) ? 'member' : 'admin');
}

export const buildFailed: Kind = {
  name: 'build-failed',
  tells: {
    'cicd:build-failed': async ({ payload, traceId }, board) =>
      !payload.overruled && {
        to: await mindersOf(payload.branch, board),
        about: {
          type: 'branch',
          id: branchOf(payload),
          title: branchOf(payload),
          path: payload.url ?? `/events?trace=${traceId}`,
        },
        says: `The build failed at ${payload.stage}`,
        text: payload.error,
        isImpersonal: true,
      },
  },
  ends: {
    'cicd:pipeline-completed': ({ payload }) =>
      payload.status === 'success' && !payload.overruled && { about: branchOf(payload) },
  },
};
