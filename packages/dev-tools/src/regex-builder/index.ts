import { defineServer } from '@tutti/core';
import { buildRegex, convertRegex, explainRegex, optimizeRegex, testRegex } from './tools.ts';

export const regexBuilder = defineServer({
  name: 'regex-builder',
  description: 'Builds, tests, explains, checks and converts regular expressions.',
  group: 'dev',
  tools: [buildRegex, testRegex, explainRegex, optimizeRegex, convertRegex],
});
