import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { createRequire } from 'node:module';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { peers, startGateway } from './peers/index.ts';

const RUNNER = createRequire(import.meta.url).resolve('@modelcontextprotocol/conformance/dist/index.js');
/** The runner needs Node 22 or later. */
const NODE = process.env.TUTTI_CONFORMANCE_NODE ?? process.execPath;

const IN_BOTH = [
  'completion-complete',
  'tools-list',
  'resources-list',
  'prompts-list',
  'server-sse-multiple-streams',
  'dns-rebinding-protection',
];

/** Every scenario that needs none of the runner's own fixture tools, prompts or resources. */
const SCENARIOS = {
  '2025-11-25': [...IN_BOTH, 'server-initialize', 'server-session-lifecycle', 'logging-set-level', 'ping'],
  '2026-07-28': [
    ...IN_BOTH,
    'sep-2164-resource-not-found',
    'caching',
    'http-header-validation',
    'input-required-result-unsupported-methods',
  ],
};

let tutti;
let proxy;
beforeAll(async () => {
  tutti = await startGateway({
    mcpServers: { everything: peers.everything },
    groups: { both: ['scrum-board', 'everything'] },
  });
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });

  // The runner sends no token. This adds one, and leaves Host and Origin as they came.
  proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${tutti.token}` };
    const forwarded = request(tutti.url + incoming.url, { method: incoming.method, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
      answer.pipe(outgoing);
    });
    outgoing.on('close', () => forwarded.destroy());
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
});
afterAll(async () => {
  proxy.close().closeAllConnections();
  await tutti.stop();
});

function runRunner(path, revision, ...selection) {
  const url = `http://127.0.0.1:${proxy.address().port}${path}`;
  const args = [
    RUNNER,
    'server',
    '--url',
    url,
    '--spec-version',
    revision,
    '--timeout',
    '20000',
    ...selection,
  ];
  return new Promise((resolve) =>
    execFile(NODE, args, (_exit, stdout, stderr) => resolve(stripVTControlCharacters(stdout + stderr))),
  );
}

it.each(
  Object.keys(SCENARIOS).flatMap((revision) => [
    ['/mcp', revision],
    ['/mcp/both', revision],
  ]),
)('%s conforms to %s', async (path, revision) => {
  const report = await runRunner(path, revision, '--suite', 'all');

  const passed = [...report.matchAll(/^✓ (\S+): [1-9]\d* passed, 0 failed/gm)].map(
    ([, scenario]) => scenario,
  );
  expect(
    SCENARIOS[revision].filter((scenario) => !passed.includes(scenario)),
    report.slice(-4_000),
  ).toEqual([]);
});

it('passes every check of server-stateless that needs no fixture tool', async () => {
  const report = await runRunner('/mcp', '2026-07-28', '--scenario', 'server-stateless');

  const failures = report.match(/\] FAILURE /g);
  expect(report.match(/\] SUCCESS /g).length).toBeGreaterThan(20);
  expect(report.match(/Error: Not testable: server does not list the diagnostic tool/g)).toHaveLength(
    failures.length,
  );
});
