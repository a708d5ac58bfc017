import { OWNER } from '@tutti/core';
import type { Player } from './stage.ts';

// What the demo's agents do. They are scripts: no model is asked, and their usage is made up.

export const AGENTS = [
  { name: 'Claude Code', userId: OWNER, client: 'claude-code', model: 'claude-sonnet-4-5', maxRunUsd: 5 },
  { name: 'Codex', userId: 'maya', client: 'codex-mcp-client', model: 'gpt-5', maxRunUsd: 1.5 },
  { name: 'Gemini CLI', userId: 'jonas', client: 'gemini-cli', model: 'gemini-2.5-pro', maxRunUsd: 5 },
];

export interface Job {
  title: string;
  /** Each is a line of progress, and perhaps a call of a developer tool. */
  steps: readonly (readonly [progress: string, call?: (agent: Player) => Promise<unknown>])[];
  /** Asked after the first step. */
  question?: { question: string; options: string[] };
  /** Whether it goes round its last step until its limit stops it. */
  loops?: boolean;
  summary: string;
}

const BASKET = { filePath: 'src/basket.ts' };

/** The agents take these in turn, so the first three are what the demo opens with. */
export const JOBS: readonly Job[] = [
  {
    title: 'Fix rounding in the basket total',
    steps: [
      ['Reading the basket code', (agent) => agent('explain-module', BASKET)],
      ['Listing the edge cases', (agent) => agent('find-edge-cases', BASKET)],
      ['Writing tests for half cents', (agent) => agent('generate-unit-tests', BASKET)],
      ['Reviewing my own change', (agent) => agent('suggest-improvements', BASKET)],
    ],
    question: {
      question:
        'VAT can be rounded on each line or once on the total. They differ by a cent on some orders. Which one?',
      options: ['Once, on the total', 'On each line'],
    },
    summary: 'The total is now worked out in cents, with tests for half cents and an empty basket.',
  },
  {
    title: 'Stop the checkout test from flaking',
    steps: [
      ['Looking for the test', (agent) => agent('search-code', { directory: '.', pattern: 'basket' })],
      ['Reading the staging log', (agent) => agent('tail-log', { filePath: 'logs/staging.log' })],
      ['Running the test again'],
    ],
    loops: true,
    summary: 'The test raced the basket request. It now waits for the total to appear.',
  },
  {
    title: 'Retry failed receipts',
    steps: [
      ['Grouping the errors', (agent) => agent('find-error-patterns', { filePath: 'logs/staging.log' })],
      [
        'Matching order numbers in bounces',
        (agent) =>
          agent('test-regex', { pattern: String.raw`order (\d+)`, testStrings: ['order 1042 bounced'] }),
      ],
      [
        'Making test orders',
        (agent) => agent('generate-mock-data', { schema: [{ name: 'email', type: 'email' }], count: 5 }),
      ],
      ['Adding the retry, with a pause that doubles'],
    ],
    summary: 'A receipt that bounces is tried three more times, and then flagged for the staff.',
  },
  {
    title: 'Document the basket API',
    steps: [
      ['Finding the routes', (agent) => agent('extract-endpoints', { filePath: 'src' })],
      ['Looking for missing docs', (agent) => agent('find-undocumented', { filePath: 'src' })],
      [
        'Adding an example request',
        (agent) => agent('generate-curl', { method: 'POST', url: 'https://shop.example/basket/total' }),
      ],
    ],
    summary: 'Both routes are described, each with an example.',
  },
  {
    title: 'Shrink the production image',
    steps: [
      ['Checking the Dockerfile', (agent) => agent('analyze-dockerfile', { filePath: 'Dockerfile' })],
      ['Looking for unused packages', (agent) => agent('find-unused', { projectPath: '.' })],
      ['Pinning Node, and building in two stages'],
    ],
    question: { question: 'Nothing imports left-pad. May I remove it?', options: ['Yes', 'No, keep it'] },
    summary: 'The image is built in two stages, on a pinned Node.',
  },
  {
    title: 'Speed up merging saved baskets',
    steps: [
      ['Looking for slow code', (agent) => agent('find-bottlenecks', BASKET)],
      ['Looking for a helper of ours', (agent) => agent('search-snippets', { keyword: 'index by' })],
      ['Replacing the inner search with a set', (agent) => agent('check-complexity', BASKET)],
    ],
    summary: 'Merging is linear now.',
  },
  {
    title: 'Check the staging settings',
    steps: [
      [
        'Comparing them with the template',
        (agent) => agent('validate-env', { envFilePath: '.env', templateFilePath: '.env.example' }),
      ],
      ['Adding a check at start-up'],
    ],
    summary: 'CARRIER_URL was missing. The shop now refuses to start without it.',
  },
];

/** Runs the developer servers over each task that an agent hands in, and tells its reviewer. */
export const CHECK_FINISHED_RUNS = {
  name: "Check an agent's finished work",
  triggerEvent: 'agent:run-finished',
  triggerConditions: { taskId: { exists: true } },
  steps: [
    { server: 'code-review', tool: 'suggest-improvements', arguments: BASKET },
    { server: 'performance-profiler', tool: 'find-bottlenecks', arguments: BASKET },
    { server: 'api-documentation', tool: 'find-undocumented', arguments: { filePath: 'src' } },
    { server: 'dependency-manager', tool: 'find-unused', arguments: { projectPath: '.' } },
    { server: 'log-analyzer', tool: 'find-error-patterns', arguments: { filePath: 'logs/staging.log' } },
  ],
};
