import { afterAll, beforeAll, expect, it } from 'vitest';
import { connect, DOORS } from '../mcp-clients.ts';
import { runTutti, SMALL_HEAP, startTutti } from '../tutti-process.ts';

let tutti;
beforeAll(async () => {
  tutti = await startTutti({ env: SMALL_HEAP });
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });
});
afterAll(() => tutti.stop());

const post = (path, body, headers = {}) =>
  tutti.request(path, {
    method: 'POST',
    body: typeof body === 'string' ? body : JSON.stringify(body),
    headers,
  });
const fields = (count, prefix = 'a') =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [prefix + n, 1]));
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

it.each(
  [
    ['millions of labels', `{"labels":[${'1,'.repeat(4_500_000)}1]}`, '250,000 values'],
    ['unknown arguments', fields(100_000), 'may have 500'],
    ['deep JSON', `{"title":${nested(5_000)}}`, 'nested 100 deep'],
    ['deep arguments', `{"title":${nested(70)}}`, 'nested 64 deep'],
    ['a long name', fields(1, 'a'.repeat(9_000_000)), '1000 characters'],
    ['a large body', { title: 'a'.repeat(11 * 2 ** 20) }, '10 MB'],
  ].map(([what, body, limit]) => ({ what, body, limit })),
)('refuses $what, and names the limit', async ({ body, limit }) => {
  const response = await post('/api/tools/scrum-board/create-task', body);
  expect([response.status, (await response.json()).error.message]).toEqual([
    413,
    expect.stringContaining(limit),
  ]);
});

it('takes the largest list that a tool declares, and brackets in a text', async () => {
  const task = {
    id: 'a',
    title: `\\"${'['.repeat(150)}`,
    startedAt: '2026-03-01',
    completedAt: '2026-03-02',
  };
  const tasks = Array.from({ length: 10_000 }, () => task);
  expect(await tutti.call('agile-metrics', 'calculate-cycle-time', { tasks })).toMatchObject({
    taskCount: 10_000,
  });
});

it('keeps 16 kB of the arguments of a call', async () => {
  const labels = Array.from({ length: 100 }, () => 'é'.repeat(2_000));
  const response = await post('/api/tools/scrum-board/create-task', {
    labels,
    title: 'Kept',
    ...fields(400, 'a'.repeat(900)),
  });
  const [span] = (await tutti.get(`/api/traces/${response.headers.get('X-Trace-Id')}`)).spans;

  expect(span.arguments).toMatchObject({ labels: '[too long]', title: 'Kept' });
  expect(Buffer.byteLength(JSON.stringify(span.arguments))).toBeLessThanOrEqual(16 * 2 ** 10);
});

it('matches a glob that would backtrack, and refuses one with a NUL', async () => {
  const pattern = `${'{?,?}'.repeat(30)}!`;
  expect(await tutti.get(`/api/events?${new URLSearchParams({ pattern })}`)).toMatchObject({ events: [] });

  const steps = [{ server: 'scrum-board', tool: 'get-backlog' }];
  const response = await post('/api/tools/workflow-orchestrator/create-workflow', {
    name: 'A',
    triggerEvent: 'scrum:*\0',
    steps,
  });
  expect(await response.json()).toMatchObject({ error: { code: 'invalid_argument', field: 'triggerEvent' } });
});

it('does not ask for a runaway pattern to be tried again', async () => {
  const response = await post('/api/tools/regex-builder/test-regex', {
    pattern: '^(a+)+$',
    testStrings: [`${'a'.repeat(50)}!`],
  });
  expect([response.status, (await response.json()).error.message]).toEqual([
    400,
    expect.stringContaining('backtracks'),
  ]);
});

const MCP = { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' };
const initialize = (name) => ({
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name, version: '1' } },
});

it('refuses a huge client name, over HTTP and on stdio', async () => {
  const message = initialize('a'.repeat(9_000_000));
  expect((await post('/mcp', message, MCP)).status).toBe(413);

  const { stdout } = await runTutti(['stdio', ...tutti.flags], { input: `${JSON.stringify(message)}\n` });
  expect(JSON.parse(stdout)).toMatchObject({ id: 1, error: { message: expect.stringContaining('64 kB') } });
});

it("ends only a caller's own idlest session when they have too many", async () => {
  const { key } = await tutti.call('workspace', 'create-api-key', { name: 'Looping' });
  const open = async (token) => {
    const headers = { ...MCP, Authorization: `Bearer ${token}` };
    const response = await post('/mcp/workspace', initialize('a'), headers);
    await response.text();
    const session = { ...headers, 'Mcp-Session-Id': response.headers.get('Mcp-Session-Id') };
    return async () =>
      (await post('/mcp/workspace', { jsonrpc: '2.0', id: 2, method: 'ping' }, session)).status;
  };
  const other = await open(tutti.token);
  const own = [];
  while (own.length <= 200) own.push(await open(key));

  expect([await other(), await own[0](), await own[1](), await own[200]()]).toEqual([200, 404, 200, 200]);
});

it.each(Object.keys(DOORS))('refuses a call that is too large, and takes the next: %s', async (door) => {
  const client = await connect(tutti, door);
  const call = (args) => client.callTool({ name: 'list-projects', arguments: args });

  await expect(call({ a: 'a'.repeat(11 * 2 ** 20) })).rejects.toThrow('10 MB');
  await expect(call({ a: JSON.parse(nested(500)) })).rejects.toThrow('nested 100 deep');
  expect((await call({})).structuredContent.projects).toHaveLength(1);
});
