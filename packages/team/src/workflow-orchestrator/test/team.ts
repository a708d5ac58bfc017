import { runTasks } from '@tutti/core';
import { createTestHarness } from '@tutti/testing';
import { expect, onTestFinished, vi } from 'vitest';
import { httpClient } from '../../../../dev-tools/src/http-client/index.ts';
import { projectEconomics } from '../../project-economics/index.ts';
import { scrumBoard } from '../../scrum-board/index.ts';
import { standupNotes } from '../../standup-notes/index.ts';
import { workspace } from '../../workspace/index.ts';
import { workflowOrchestrator } from '../index.ts';

export const servers = [
  workspace,
  scrumBoard,
  projectEconomics,
  standupNotes,
  httpClient,
  workflowOrchestrator,
];
export const board = (tool, args, more = {}) => ({ server: 'scrum-board', tool, arguments: args, ...more });
export const addTask = (title) => board('create-task', { title });

export async function open(options = {}) {
  const tutti = await createTestHarness({ servers, ...options });
  const engine = runTasks(tutti.suite, tutti.suite.log);
  onTestFinished(async () => {
    await engine[Symbol.asyncDispose]();
    await tutti.close();
  });
  await tutti.call('create-project', { name: 'Apollo' });
  await tutti.call('add-person', { userId: 'ada', name: 'Ada' });

  const create = (definition) => tutti.call('create-workflow', { name: 'Flow', ...definition });
  const reaches = (runId, status) =>
    vi.waitFor(async () => {
      const run = await tutti.call('get-workflow-run', { runId });
      expect(run.status, run.error).toBe(status);
      return run;
    }, 15_000);
  async function byHand(steps, status, payload = {}) {
    const { id } = await tutti.call('trigger-workflow', {
      workflowId: (await create({ steps })).id,
      payload,
    });
    return reaches(id, status);
  }
  async function decide(id, args) {
    const caller = await tutti.suite.callerFor({ id, via: 'web' });
    return tutti.suite.call({ server: 'workflow-orchestrator', tool: 'decide-workflow-step', args, caller });
  }
  const titles = async () =>
    (await tutti.call('get-backlog', { projectName: 'Apollo' })).tasks.map(({ title }) => title);
  const runs = async () => (await tutti.call('list-workflow-runs', { limit: 500 })).runs;
  /** The test's clock stands still, so after moving it something must wake the engine. */
  const skip = async (time) => {
    tutti.clock.advance(time);
    await tutti.publish('workflow:updated', { workflowId: 'none', name: 'wake up' });
  };
  return { ...tutti, create, reaches, byHand, decide, titles, runs, skip };
}
