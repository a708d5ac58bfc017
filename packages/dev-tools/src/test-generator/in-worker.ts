export { coverageByCalls, coverageOfReport } from './coverage/analyze.ts';
export { findEdgeCases } from './edge-cases.ts';
export { generateTests } from './test-file.ts';
