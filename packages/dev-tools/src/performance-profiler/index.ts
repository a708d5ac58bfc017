import { defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { analyzeBundle, benchmarkCompare, findBottlenecks } from './tools.ts';

export const performanceProfiler = defineServer({
  name: 'performance-profiler',
  description: 'Weighs bundles, finds slow code, and benchmarks one snippet against another.',
  group: 'dev',
  publishes,
  tools: [analyzeBundle, findBottlenecks, benchmarkCompare],
});
