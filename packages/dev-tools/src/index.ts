import { apiDocumentation } from './api-documentation/index.ts';
import { cicdMonitor } from './cicd-monitor/index.ts';
import { codeReview } from './code-review/index.ts';
import { codebaseKnowledge } from './codebase-knowledge/index.ts';
import { dataMockGenerator } from './data-mock-generator/index.ts';
import { dbSchemaExplorer } from './db-schema-explorer/index.ts';
import { dependencyManager } from './dependency-manager/index.ts';
import { dockerCompose } from './docker-compose/index.ts';
import { environmentManager } from './environment-manager/index.ts';
import { httpClient } from './http-client/index.ts';
import { logAnalyzer } from './log-analyzer/index.ts';
import { performanceProfiler } from './performance-profiler/index.ts';
import { projectScaffolding } from './project-scaffolding/index.ts';
import { regexBuilder } from './regex-builder/index.ts';
import { snippetManager } from './snippet-manager/index.ts';
import { testGenerator } from './test-generator/index.ts';

export { recordCheck, recordPullRequest } from './cicd-monitor/deliveries.ts';
export { workers } from './shared/workers.ts';

/** The developer servers. A new server is one folder, and one line here. */
export const devServers = [
  logAnalyzer,
  environmentManager,
  httpClient,
  snippetManager,
  dockerCompose,
  cicdMonitor,
  dbSchemaExplorer,
  dataMockGenerator,
  codeReview,
  codebaseKnowledge,
  testGenerator,
  apiDocumentation,
  performanceProfiler,
  dependencyManager,
  regexBuilder,
  projectScaffolding,
] as const;
