import { defineServer } from '@tutti/core';
import { undoChange } from './changes/records.ts';
import { publishes } from './context.ts';
import { migrations } from './migrations.ts';
import { polling } from './polling/task.ts';
import { linkable, settings } from './settings.ts';
import { getBuildLogs } from './tools/get-build-logs.ts';
import { getFlakyTests } from './tools/get-flaky-tests.ts';
import { getPipelineStatus, listPipelines } from './tools/pipelines.ts';
import { githubWebhook } from './webhook.ts';

export const cicdMonitor = defineServer({
  name: 'cicd-monitor',
  description:
    'Follows GitHub: runs, their logs and flaky tests. Failed builds reach the retro and the standup, and pull requests the board.',
  group: 'dev',
  publishes,
  migrations,
  undo: [undoChange],
  settings,
  linkable,
  tasks: [polling],
  webhooks: [githubWebhook],
  tools: [listPipelines, getPipelineStatus, getBuildLogs, getFlakyTests],
});
