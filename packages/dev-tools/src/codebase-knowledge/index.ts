import { defineServer } from '@tutti/core';
import { migrations } from './migrations.ts';
import { rememberReview } from './reactions.ts';
import { architectureMap, dependencyGraph, explainModule, searchCode, trackChanges } from './tools.ts';

export const codebaseKnowledge = defineServer({
  name: 'codebase-knowledge',
  description: 'Finds its way around a codebase: search, modules, imports, layout and history.',
  group: 'dev',
  migrations,
  reactions: [rememberReview],
  tools: [searchCode, explainModule, architectureMap, dependencyGraph, trackChanges],
});
