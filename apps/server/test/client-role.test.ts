import { once } from 'node:events';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { fill, findRoutes } from './fuzz/routes.ts';
import { connect } from './mcp-clients.ts';
import { peers, startGateway } from './peers/index.ts';

// All that is the team's own, or another client's, holds the marker. Nothing that a client can fetch may.

const MARK = 'zq7internal';
const MONTH = { startDate: '2026-03-01', endDate: '2026-03-31' };
let tutti, ines, tools, socket;
const frames = [];

const call = (name, args = {}) => tutti.call(tools.find((tool) => tool.name === name).server, name, args);
const asInes = (path, init = {}) =>
  tutti.request(path, { ...init, headers: { Authorization: `Bearer ${ines.token}` } });
const leaksIn = (texts) =>
  texts.filter((text) => text.toLowerCase().includes(MARK)).map((text) => text.slice(0, 600));

async function plant() {
  const apollo = { projectName: 'Apollo' };
  const sprint = { name: MARK, goals: [MARK], startDate: '2026-03-02', endDate: '2099-01-01' };
  await call('create-sprint', { ...apollo, ...sprint });
  await call('create-epic', { ...apollo, title: MARK });
  await call('create-story', { ...apollo, title: 'Checkout', acceptanceCriteria: [MARK], epicId: 1 });
  await call('create-story', { ...apollo, title: MARK, description: MARK });
  await call('create-task', {
    ...apollo,
    title: MARK,
    storyId: 2,
    labels: [MARK],
    links: [MARK],
    assignee: MARK,
  });
  await call('update-task', { taskId: 1, title: 'Pay by card' });
  await call('create-task', { ...apollo, title: MARK, description: `@ines ${MARK}` });
  await call('create-task', { projectName: `${MARK} project`, title: MARK });
  for (const work of [{ taskId: 1 }, { storyId: 1 }, { taskId: 3 }]) {
    await call('share-item', work);
    await call('add-comment', { ...work, text: `@ines ${MARK}` });
    await call('add-attachment', { ...work, name: `${MARK}.txt`, text: MARK });
  }
  await call('add-comment', { taskId: 3, text: MARK, shared: true });
  await call('update-task-status', { taskId: 1, status: 'in_progress', note: MARK });
  const { url } = await call('add-attachment', { taskId: 1, name: 'plan.txt', text: 'The plan' });
  await call('add-comment', { taskId: 1, text: `See [the plan](${url})`, shared: true });
  await call('log-standup', { ...apollo, yesterday: MARK, today: MARK });
  await call('create-retro', { ...apollo, format: 'mad-sad-glad' });
  await call('add-retro-item', { retroId: 1, category: 'sad', content: MARK });

  for (const projectName of ['Apollo', `${MARK} project`]) {
    await call('set-rate', { projectName, hourlyRate: 100, kind: 'bill' });
    await call('log-time', {
      projectName,
      activity: MARK,
      description: MARK,
      durationMinutes: 60,
      date: '2026-03-02',
    });
    const cost = await call('log-cost', { projectName, category: MARK, amount: 5, date: '2026-03-02' });
    await call('attach-cost-receipt', { costId: cost.id, name: `${MARK}.txt`, text: MARK });
  }
  const travel = await call('log-cost', {
    ...apollo,
    category: 'Travel',
    amount: 8,
    billable: true,
    date: '2026-03-02',
  });
  await call('attach-cost-receipt', { costId: travel.id, name: 'train.txt', text: 'Kiel and back' });
  for (const client of ['Acme', `${MARK} client`]) {
    const { id: statementId } = await call('issue-statement', { client, ...MONTH });
    await call('record-payment', { statementId, amount: 1, note: MARK });
    await call('comment-on-statement', { statementId, text: MARK });
    await call('comment-on-statement', { statementId, text: `For ${client}`, shared: true });
  }
}

beforeAll(async () => {
  tutti = await startGateway({ mcpServers: { [MARK]: peers.toy } });
  tools = (await tutti.get('/api/servers')).servers.flatMap(({ name: server, tools: own }) =>
    own.map((tool) => ({ ...tool, server })),
  );
  await call('create-project', { name: 'Apollo', client: 'Acme' });
  await call('create-project', { name: `${MARK} project`, client: `${MARK} client` });
  await call('link-to-project', { projectName: 'Apollo', kind: 'server', name: MARK });
  await call('add-person', { userId: MARK, email: `${MARK}@example.com` });
  await call('update-person', { userId: 'owner', email: `${MARK}.owner@example.com` });
  await call('add-person', { userId: 'ines', role: 'client', client: 'Acme' });
  ines = { url: tutti.url, token: (await call('create-api-key', { userId: 'ines', name: 'Hers' })).key };

  socket = new WebSocket(`${tutti.url.replace('http', 'ws')}/ws?after=0&spans=true`, {
    headers: { Authorization: `Bearer ${ines.token}` },
  }).on('message', (frame: Buffer) => frames.push(String(frame)));
  await once(socket, 'open');
  await plant();
}, 90_000);

afterAll(() => {
  socket.terminate();
  return tutti.stop();
});

/** For each id that a tool takes, every value that stands for something. */
function triesOf({ inputSchema: { properties = {}, required = [] } }) {
  const rest = Object.fromEntries(required.filter((name) => name === 'text').map((name) => [name, 'Hello']));
  const ids = Object.keys(properties).filter((name) => name.endsWith('Id'));
  const named = ['projectName', 'client'].filter((name) => name in properties);
  return [
    rest,
    ...ids.flatMap((name) => [1, 2, 3, 4, 5].map((id) => ({ ...rest, [name]: id }))),
    ...named.flatMap((name) =>
      ['PROJECT-2', 'CLIENT-2', MARK.slice(0, -1)].map((value) => ({ ...rest, [name]: value })),
    ),
  ];
}

it('finds the marker through no tool', async () => {
  const answers = [];
  for (const tool of tools.filter(({ server }) => server !== MARK)) {
    for (const args of tool.openToClients ? triesOf(tool) : [{}]) {
      const post = { method: 'POST', body: JSON.stringify(args) };
      const response = await asInes(`/api/tools/${tool.server}/${tool.name}`, post);
      if (!tool.openToClients) expect([tool.name, response.status]).toEqual([tool.name, 403]);
      answers.push(`${tool.name} ${await response.text()}`);
    }
  }

  expect(leaksIn(answers)).toEqual([]);
  for (const theirs of ['Pay by card', 'Checkout', 'See [the plan]', 'The plan', 'For Acme', 'Kiel and back'])
    expect(answers.join()).toContain(theirs);
});

it('finds it through no route, and is refused by all that are not open', async () => {
  const routes = (await findRoutes(tutti)).filter(({ path }) => !path.startsWith('/api/session'));
  const files = [1, 2, 3, 4].flatMap((id) =>
    [`attachments/${id}`, `receipts/${id}`, `statements/${id}.csv`, `statements/${id}.pdf`].map(
      (path) => `/api/${path}`,
    ),
  );
  const near = `/api/tools/${MARK.slice(0, -1)}/echo`;
  const [served, texts] = [[], []];
  for (const { method, path } of [
    ...routes,
    ...files.map((file) => ({ method: 'GET', path: file })),
    { method: 'POST', path: near },
  ]) {
    const response = await asInes(fill(path, { tool: 'update-profile' }), {
      method,
      body: method === 'GET' ? undefined : '{}',
    });
    texts.push(await response.text());
    if (response.ok) served.push(path);
  }

  expect(routes.length).toBeGreaterThan(20);
  expect(leaksIn(texts)).toEqual([]);
  expect(served.toSorted((a, b) => a.localeCompare(b))).toEqual([
    '/api/attachments/4',
    '/api/me',
    '/api/receipts/3',
    '/api/servers',
    '/api/statements/:id.:type',
    '/api/statements/1.csv',
    '/api/statements/1.pdf',
    '/api/tools/:server/:tool',
    '/healthz',
  ]);
});

it('finds it nowhere in MCP', async () => {
  const client = await connect(ines, 'http-2025', { endpoint: '' });
  const near = MARK.slice(0, -1);
  const said = (asking) => asking.then(JSON.stringify, String);
  const template = { type: 'ref/resource', uri: 'tutti://projects/{projectId}/board' };
  const answers = await Promise.all(
    [
      client.listTools(),
      client.callTool({ name: 'find-tools', arguments: { query: 'echo' } }),
      client.callTool({ name: 'find-tools', arguments: { server: near } }),
      client.callTool({ name: 'call-tool', arguments: { server: near, tool: 'echo' } }),
      client.readResource({ uri: 'tutti://projects/PROJECT-1/board' }),
      client.getPrompt({ name: 'sprint-planning', arguments: { projectName: 'Apollo' } }),
      client.complete({ ref: template, argument: { name: 'projectName', value: '' } }),
      connect(ines, 'http-2025', { endpoint: near }),
    ].map(said),
  );

  expect(leaksIn([...answers, client.getInstructions()])).toEqual([]);
  expect(answers[0]).toContain('get-shared-item');
  expect(await client.listResources()).toEqual({ resources: [] });
  expect(await client.listPrompts()).toEqual({ prompts: [] });
  await expect(connect(ines, 'http-2025', { endpoint: MARK })).rejects.toThrow('There is no server');
});

it('hears on the stream only that something has changed', () => {
  const kinds = new Set(frames.map((frame) => JSON.parse(frame).type));
  kinds.delete('heartbeat');

  expect([...kinds]).toEqual(['hello', 'changed']);
});
