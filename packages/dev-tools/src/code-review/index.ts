import { defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { analyzeDiff, checkComplexity, suggestImprovements } from './tools.ts';

export const codeReview = defineServer({
  name: 'code-review',
  description: 'Reviews diffs and files by their syntax trees, and measures complexity.',
  group: 'dev',
  publishes,
  tools: [analyzeDiff, checkComplexity, suggestImprovements],
});
