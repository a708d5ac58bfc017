import { defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { migrations } from './migrations.ts';
import { polling } from './polling.ts';
import { linkable, settings } from './settings.ts';
import { getBuildLogs } from './tools/get-build-logs.ts';
import { getFlakyTests } from './tools/get-flaky-tests.ts';
import { getPipelineStatus, listPipelines } from './tools/pipelines.ts';
import { githubWebhook } from './webhook.ts';

export const cicdMonitor = defineServer({
  name: 'cicd-monitor',
  description:
    'Follows GitHub Actions: runs, their logs and flaky tests. Failed builds reach the retro and the standup.',
  group: 'dev',
  publishes,
  migrations,
  settings,
  linkable,
  tasks: [polling],
  webhooks: [githubWebhook],
  tools: [listPipelines, getPipelineStatus, getBuildLogs, getFlakyTests],
});
