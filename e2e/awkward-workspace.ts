import type { RunningTutti } from '../apps/server/test/tutti-process.ts';
import { hire } from './crew.ts';
import { dayFromNow } from './planning.ts';

export const MARKUP = '<img src=x onerror=alert(1)>';

const NAME = `${MARKUP} 支払い画面の改修 مرحبا بالعالم Überweisungsbestätigungsseitenumgestaltung 🎻`;
const TEXT = `${NAME} https://example.com/${'a-link-with-no-spaces'.replaceAll('-', '').repeat(4)}`;

/** Gives every page something to show, in which each name is markup, long, and in several scripts. */
export async function fillAwkwardly(tutti: RunningTutti) {
  const { call } = tutti;
  const on = (server: string) => (tool: string, input: object) => call(server, tool, input);
  const [workspace, board, time, money, retro] = [
    'workspace',
    'scrum-board',
    'time-tracking',
    'project-economics',
    'retrospective-manager',
  ].map(on);

  await workspace('create-project', { name: NAME, client: NAME });
  await workspace('add-person', { userId: 'ada', name: NAME });
  await workspace('create-api-key', { userId: 'ada', name: NAME });
  await money('set-budget', { projectName: NAME, totalBudget: 123_456_789 });
  await money('set-rate', { hourlyRate: 90, userId: 'ada' });
  await money('log-cost', { category: NAME, amount: 100_000_000, description: TEXT });

  for (const id of [1, 2]) {
    await board('create-sprint', {
      name: `${id} ${NAME}`,
      goals: [TEXT],
      startDate: dayFromNow(-2),
      endDate: dayFromNow(9),
    });
    const { id: storyId } = await board('create-story', {
      title: TEXT,
      description: TEXT,
      acceptanceCriteria: [TEXT],
      storyPoints: 5,
      sprintId: id,
    });
    for (const [status, assignee] of [
      ['done', 'ada'],
      ...(id === 2
        ? [
            ['blocked', 'ada'],
            ['in_review', 'owner'],
          ]
        : []),
    ]) {
      const { id: taskId } = await board('create-task', {
        title: TEXT,
        description: TEXT,
        labels: [NAME.slice(0, 50)],
        storyId,
        assignee,
        status: 'in_progress',
      });
      await board('update-task-status', { taskId, status, note: TEXT });
      await board('add-comment', { taskId, text: TEXT });
      await time('log-time', { taskId, durationMinutes: 90, description: TEXT, userId: assignee });
    }
    if (id === 1) await board('close-sprint', { sprintId: 1 });
  }
  await time('start-timer', { activity: NAME });

  const agent = await hire(tutti, NAME);
  await agent.board('claim-task', { taskId: (await board('create-task', { title: TEXT, sprintId: 2 })).id });
  await agent.run('report-progress', { text: TEXT });
  await agent.run('report-usage', { model: NAME });
  await agent.run('ask-person', { question: TEXT, options: [NAME] });

  await retro('add-retro-item', { retroId: 1, category: 'sad', content: TEXT });
  await retro('add-action-item', { retroId: 1, description: TEXT, assignee: 'ada' });
  await call('standup-notes', 'log-standup', { userId: 'ada', yesterday: TEXT, today: TEXT, blockers: TEXT });
  await call('workflow-orchestrator', 'create-workflow', {
    name: NAME,
    description: TEXT,
    steps: [{ type: 'approval', message: TEXT }],
  });
  await call('workflow-orchestrator', 'trigger-workflow', { workflowId: 1 });
}
