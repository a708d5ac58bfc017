import { defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { migrations } from './migrations.ts';
import { standupPrompt } from './prompts.ts';
import { clearBuildBlocker, followTask, raiseBuildBlocker } from './reactions.ts';
import { listBlockers, resolveBlocker } from './tools/blockers.ts';
import { generateStatusReport, sprintBoard } from './tools/generate-status-report.ts';
import { draftStandup, getStandupHistory, logStandup } from './tools/standups.ts';

export const standupNotes = defineServer({
  name: 'standup-notes',
  description: 'Daily standups, drafted from the board, with open blockers and a status report.',
  group: 'team',
  transactional: true,
  publishes,
  migrations,
  reactions: [followTask, raiseBuildBlocker, clearBuildBlocker],
  calls: [sprintBoard],
  prompts: [standupPrompt],
  tools: [draftStandup, logStandup, getStandupHistory, listBlockers, resolveBlocker, generateStatusReport],
});
