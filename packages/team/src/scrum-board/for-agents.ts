import { definePrompt, defineResource } from '@tutti/core';

export const board = defineResource({
  name: 'board',
  description:
    "The project's active sprint, or else its work in no sprint: its points, its stories, and its tasks by status.",
  tool: 'sprint-board',
  changesOn: 'scrum:{sprint,story,task,backlog,wip}-*',
});

export const backlog = defineResource({
  name: 'backlog',
  description: "The project's stories and tasks that are in no sprint, in rank order.",
  tool: 'get-backlog',
  changesOn: 'scrum:{story,task,backlog}-*',
});

export const planningPrompt = definePrompt({
  name: 'plan-sprint',
  description: 'Propose the next sprint from the backlog and past velocity.',
  instructions: `Help me plan the next sprint.

1. Take the average velocity as its size; with no history, ask me for one. Ask who is away.
2. Propose a goal, and stories from the top of the backlog that fit. Count what will carry over from the active sprint.
3. Point out stories that have no estimate or no acceptance criteria, and any too large for one sprint.
4. Once I agree, call create-sprint with planned: true and move each story in with move-story. Call start-sprint only if I ask.`,
  gather: async ({ projectName }, read) => ({
    backlog: await read('scrum-board', 'get-backlog', { projectName }),
    activeSprint: await read('scrum-board', 'sprint-board', { projectName }),
    velocity: await read('agile-metrics', 'calculate-velocity', { projectName }),
  }),
});
