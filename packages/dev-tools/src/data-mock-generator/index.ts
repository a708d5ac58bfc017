import { defineServer } from '@tutti/core';
import { exploreSchema } from './table/gathering.ts';
import { generateCsv, generateJson, generateMockData, listGenerators } from './tools.ts';

export const dataMockGenerator = defineServer({
  name: 'data-mock-generator',
  description: 'Makes lifelike test data that fits a list of fields, a JSON Schema or a real table.',
  group: 'dev',
  calls: [exploreSchema],
  tools: [generateMockData, generateJson, generateCsv, listGenerators],
});
