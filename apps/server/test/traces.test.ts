import { afterAll, beforeAll, expect, it } from 'vitest';
import { connect } from './mcp-clients.ts';
import { peers, startGateway } from './peers/index.ts';
import { startTutti } from './tutti-process.ts';

const TRACE = '4bf92f3577b34da6a3ce929d0e0e4736';
let tutti;
const get = async (path) => (await tutti.request(path)).json();
const createTask = (title, traceparent) =>
  tutti.request('/api/tools/scrum-board/create-task', {
    method: 'POST',
    body: JSON.stringify({ title }),
    headers: { traceparent },
  });

beforeAll(async () => {
  tutti = await startTutti({ args: ['--without', 'agile-metrics'] });
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });
  await createTask('Joined', `00-${TRACE}-00f067aa0ba902b7-01`);
  await createTask('', `00-${'0'.repeat(32)}-00f067aa0ba902b7-01`);
});
afterAll(() => tutti.stop());

it('joins the trace of a valid traceparent, and begins its own for a void one', async () => {
  expect((await get(`/api/traces/${TRACE}`)).events).toMatchObject([{ name: 'scrum:task-created' }]);
  expect(await get(`/api/traces/${'0'.repeat(32)}`)).toMatchObject({ error: { code: 'not_found' } });
});

it("passes an MCP client's trace on to an outside server, under the span of the call", async () => {
  await using gateway = await startGateway({ mcpServers: { mirror: peers.mirror } });
  const client = await connect(gateway, 'http-2025', { endpoint: 'mirror' });
  const _meta = { traceparent: `00-${TRACE}-00f067aa0ba902b7-01` };

  const { structuredContent } = await client.callTool({ name: 'meta', arguments: {}, _meta });

  const [span] = (await gateway.get(`/api/traces/${TRACE}`)).spans;
  expect(structuredContent.meta.traceparent).toBe(`00-${TRACE}-${span.id}-01`);
});

it.each([
  ['server=scrum-board', ['create-task', 'create-task']],
  ['tool=create-project', ['create-project']],
  ['server=Scrum-Board&tool=CREATE-TASK&person=Owner', ['create-task', 'create-task']],
  ['outcome=failed', ['create-task']],
  ['published=true', ['create-task', 'create-project']],
  ['person=nobody', []],
  ['since=2999-01-01T00:00:00Z', []],
  ['until=2000-01-01T00:00:00Z', []],
])('finds traces by %s', async (query, tools) => {
  expect((await get(`/api/traces?${query}`)).traces.map(({ call }) => call.name)).toEqual(tools);
});

it("reports each server's calls, and how far one that is off lags", async () => {
  const { servers } = await get('/api/health');
  const healthOf = (name) => servers.find(({ server }) => server === name);
  expect(healthOf('scrum-board')).toMatchObject({ callsPerMinute: 0.4, errorRate: 0.5, behind: 0 });
  expect(healthOf('agile-metrics')).toMatchObject({ errorRate: null, behind: 1 });
});

it('matches event names in any letter case', async () => {
  expect((await get('/api/events?pattern=*Task-Created*')).events).toHaveLength(1);
});

it("tells apart two keys' agents, lists all of one's traces, and marks what is taken back", async () => {
  await using team = await startTutti();
  async function agent(name, entries) {
    const { key } = await team.call('workspace', 'create-api-key', { name });
    const call = (tool, args) =>
      team.request(`/api/tools/time-tracking/${tool}`, {
        method: 'POST',
        body: JSON.stringify(args),
        headers: { Authorization: `Bearer ${key}` },
      });
    for (let entry = 0; entry < entries; entry++) {
      await call('log-time', { activity: name, durationMinutes: 1 });
      await Promise.all([call('list-timers', {}), call('list-timers', {})]);
    }
  }
  await agent('Builder', 40);
  await agent('Reviewer', 1);

  const { traceIds } = await team.get('/api/trace-ids?agent=builder');
  const { reverted } = await team.call('workspace', 'revert', { traceIds });

  expect(reverted).toHaveLength(40);
  const marksOf = async (name) =>
    (await team.get(`/api/traces?tool=log-time&agent=${name}`)).traces.map(({ takenBack }) => takenBack);
  expect(await marksOf('KEY-1')).toEqual(Array(40).fill('all'));
  expect(await marksOf('Reviewer')).toEqual([undefined]);
  expect((await team.get(`/api/traces/${reverted[0].traceId}`)).takenBack).toEqual([reverted[0].seq]);
});
