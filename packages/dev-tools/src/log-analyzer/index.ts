import { defineServer } from '@tutti/core';
import { analyzeLogFile, findErrorPatterns, generateSummary, tailLog } from './tools.ts';

export const logAnalyzer = defineServer({
  name: 'log-analyzer',
  description: 'Reads log files of any size: levels, recurring errors, the last lines and a summary.',
  group: 'dev',
  tools: [analyzeLogFile, findErrorPatterns, tailLog, generateSummary],
});
