import { defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { analyzeCoverage, explainModule, findEdgeCases, generateUnitTests } from './tools.ts';

export const testGenerator = defineServer({
  name: 'test-generator',
  description: 'Writes unit tests from types and branches, finds edge cases, and reads coverage.',
  group: 'dev',
  publishes,
  calls: [explainModule],
  tools: [generateUnitTests, findEdgeCases, analyzeCoverage],
});
