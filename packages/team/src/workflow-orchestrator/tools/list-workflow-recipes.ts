import { defineTool } from '@tutti/core';
import { z } from 'zod';
import { ShownDefinition } from '../definition.ts';

const RECIPES: z.input<typeof ShownDefinition>[] = [
  {
    name: 'Budget alert → task',
    description: 'When spend reaches 80% of a budget or more, add a task to review it.',
    triggerEvent: 'economics:budget-alert',
    triggerConditions: { threshold: { gte: 80 } },
    steps: [
      {
        server: 'scrum-board',
        tool: 'create-task',
        arguments: {
          title: 'Review the budget: {{payload.threshold}}% is spent',
          labels: ['budget'],
        },
      },
    ],
  },
  {
    name: 'Failed build → task',
    description: 'When a build fails on main, add a task to fix it.',
    triggerEvent: 'cicd:build-failed',
    triggerConditions: { branch: { in: ['main', 'master'] } },
    steps: [
      {
        server: 'scrum-board',
        tool: 'create-task',
        arguments: {
          title: 'Fix the build on {{payload.branch}}',
          description: 'Run {{payload.pipelineId}} failed at {{payload.stage}}: {{payload.error}}',
          links: ['{{payload.url}}'],
          labels: ['build'],
        },
      },
    ],
  },
  {
    name: 'Vulnerable dependency → story',
    description:
      'When an audit finds a high or critical advisory, add a story. With several projects, name one in projectName.',
    triggerEvent: 'code:dependency-alert',
    triggerConditions: { severity: { in: ['high', 'critical'] } },
    steps: [
      {
        server: 'scrum-board',
        tool: 'create-story',
        arguments: {
          title: 'Update {{payload.package}}',
          description: '{{payload.advisory}}',
          priority: '{{payload.severity}}',
        },
      },
    ],
  },
  {
    name: 'Sprint closed → status report',
    description: "When a sprint closes, post its status report to a webhook. Put in your webhook's address.",
    triggerEvent: 'scrum:sprint-completed',
    steps: [
      {
        server: 'standup-notes',
        tool: 'generate-status-report',
        arguments: { sprintId: '{{payload.sprintId}}', days: 14 },
      },
      {
        server: 'http-client',
        tool: 'send-request',
        arguments: {
          method: 'POST',
          url: 'https://hooks.example.com/your-webhook',
          body: { text: '{{steps.0.result.report}}' },
        },
      },
    ],
  },
];

export const listWorkflowRecipes = defineTool({
  name: 'list-workflow-recipes',
  description: 'Ready-made workflows. Pass one to create-workflow, as it is or changed.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({}),
  output: z.object({ recipes: z.array(ShownDefinition) }),
  run: async () => ({ recipes: RECIPES }),
});
