import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { connect } from './mcp-clients.ts';
import { startTutti } from './tutti-process.ts';

// Two clients share a workspace. All of Zeus's text has its name in it, and its amounts are like no other number.

const ZEUS = /zeus/i;
/** The budget, the rate, a cost, the sum spent and what remains, in euros or in cents. */
const AMOUNT = /\b(86753\.?09|4242\.?42|13371\.?37|17613\.?79|69139\.?30?)\b/;
const today = new Date().toISOString().slice(0, 10);

let tutti, tools, zeus, keys;

/** Gives the ids of all that it made, by the name of the argument that takes each. */
async function fill(projectName, userId) {
  const call = (tool, args) => tutti.call(tools.find(({ name }) => name === tool).server, tool, args);
  const add = (tool, args) => call(tool, { ...args, projectName });
  const text = `About ${projectName}`;

  const project = await call('create-project', { name: projectName, client: text });
  await call('add-person', { userId, name: text, projects: [projectName] });
  const sprint = await add('create-sprint', { name: text, startDate: today, endDate: today, goals: [text] });
  const sprintId = sprint.id;
  const story = await add('create-story', { title: text, storyPoints: 3, sprintId });
  const task = await add('create-task', { title: text, storyId: story.id, assignee: userId, labels: [text] });
  const taskId = task.id;
  await add('update-task-status', { taskId, status: 'in_progress', note: text });
  const comment = await add('add-comment', { taskId, text });
  await add('set-budget', { totalBudget: 86753.09, thresholds: [10] });
  const rate = await add('set-rate', { hourlyRate: 4242.42, userId });
  const entry = await add('log-time', { taskId, durationMinutes: 60, description: text, userId });
  await add('start-timer', { taskId, description: text, userId });
  const cost = await add('log-cost', { category: text, amount: 13371.37 });
  const { alerts } = await add('list-budget-alerts');
  const retro = await add('create-retro', { format: 'mad-sad-glad', title: text, sprintId });
  const item = await add('add-retro-item', { retroId: retro.id, category: 'mad', content: text });
  await add('log-standup', { yesterday: text, today: text, blockers: text, userId });
  const { blockers } = await add('list-blockers');
  const steps = [{ type: 'approval', message: text }];
  const workflow = await call('create-workflow', { name: text, steps });
  const run = await call('trigger-workflow', { workflowId: workflow.id });
  const { events } = await tutti.get(`/api/events?about=${taskId}`);

  return {
    projectName: project.id,
    sprintId,
    sprintIds: [sprintId],
    moveTo: sprintId,
    storyId: story.id,
    featureId: story.id,
    taskId,
    blockedBy: [taskId],
    afterId: taskId,
    id: taskId,
    commentId: comment.id,
    entryId: entry.id,
    rateId: rate.id,
    costId: cost.id,
    alertId: alerts[0].id,
    retroId: retro.id,
    itemId: item.id,
    withItemId: item.id,
    blockerId: blockers[0].id,
    workflowId: workflow.id,
    runId: run.runId,
    traceIds: [events[0].traceId],
    eventSeq: events[0].seq,
    userId,
    assignee: userId,
  };
}

function sampleOf(name, schema) {
  if (/date$|^until$/i.test(name)) return today;
  const { type, enum: choices, anyOf } = schema;
  return (
    choices?.[0] ?? (anyOf ? sampleOf(name, anyOf[0]) : { string: 'x', boolean: true, array: [] }[type]) ?? 5
  );
}

/** Each tool with one's own things, then with each of its arguments in turn pointing at the other's. */
function probes(own, other) {
  return tools.flatMap(({ server, name, inputSchema: { properties = {}, required = [] } }) => {
    const plain = Object.fromEntries(
      [...required, ...('projectName' in properties ? ['projectName'] : [])].map((argument) => [
        argument,
        own[argument] ?? sampleOf(argument, properties[argument]),
      ]),
    );
    const { projectName: _, ...unplaced } = plain;
    const pointed = Object.keys(properties)
      .filter((argument) => argument in other)
      .flatMap((argument) => [plain, unplaced].map((args) => ({ ...args, [argument]: other[argument] })));
    return [plain, unplaced, ...pointed].map((args) => ({ path: `/api/tools/${server}/${name}`, args }));
  });
}

/** Every export and the preview of every kind of file, aimed at one's own project, at the other's, and at none. */
function transfers(own, other) {
  const tables = [own.userId, 'owner', other.userId].flatMap((person) => [
    `Date,Person,Hours,Task\n${today},${person},1,${other.taskId}`,
    `Key,Title,Assignee,Parent,Blocked by\n${other.taskId},Mine,${person},${other.storyId},${other.taskId}`,
  ]);
  const files = [...tables, `Date,Category,Amount\n${today},hosting,1`];
  return ['', own.projectName, other.projectName].flatMap((project) => [
    ...['timesheet', 'costs', 'backlog'].map((what) => ({
      path: `/api/exports/${what}.csv?projectName=${project}`,
    })),
    { path: `/api/exports/timesheet.csv?projectName=${project}&userId=${other.userId}` },
    ...files.map((file) => ({ path: `/api/imports?dryRun=true&project=${project}`, file })),
  ]);
}

async function ask(key, { path, args, file }) {
  const body = file ?? JSON.stringify(args);
  const init = body && { method: 'POST', body };
  const answer = await tutti.request(path, { ...init, headers: { Authorization: `Bearer ${key}` } });
  return `${path} ${JSON.stringify(args)}: ${answer.status} ${await answer.text()}`;
}

const history = () =>
  [
    '/api/events?limit=1000',
    '/api/spans?limit=1000',
    '/api/traces',
    '/api/trace-ids',
    '/api/network',
    '/api/me',
    '/api/servers',
    '/api/health',
    `/api/traces/${zeus.traceIds[0]}`,
    `/api/events?about=${zeus.taskId}`,
  ].map((path) => ({ path }));

/** All that a key can read. With `writes`, also what it is told when it tries to change things. */
async function allHeardBy(key, own, { writes = false } = {}) {
  const reading = new Set(tools.filter((tool) => tool.annotations.readOnlyHint).map(({ name }) => name));
  const isRead = ({ path }) => reading.has(path.split('/').at(-1));
  const calls = probes(own, zeus);
  const heard = await Promise.all([...calls.filter(isRead), ...history()].map((call) => ask(key, call)));
  for (const call of transfers(own, zeus)) heard.push(await ask(key, call));
  // What points at Zeus goes first, while one's own things are still there to be linked to it.
  const isPointed = ({ args }) => Object.entries(args).some(([name, value]) => value === zeus[name]);
  const changes = writes ? calls.filter((call) => !isRead(call) && isPointed(call)) : [];
  for (const call of changes) heard.push(await ask(key, call));

  const client = await connect({ url: tutti.url, token: key }, 'http-2026', { endpoint: '' });
  const { resources } = await client.listResources();
  const { resourceTemplates } = await client.listResourceTemplates();
  const uris = [
    ...resources.map(({ uri }) => uri),
    ...resourceTemplates.flatMap(({ uriTemplate }) =>
      [zeus.projectName, zeus.sprintId, zeus.taskId, own.projectName].map((id) =>
        uriTemplate.replace(/{.*?}/, id),
      ),
    ),
  ];
  for (const uri of uris) heard.push(JSON.stringify(await client.readResource({ uri }).catch(String)));

  const socket = new WebSocket(`${tutti.url}/ws?after=0&pattern=*`, {
    headers: { Authorization: `Bearer ${key}` },
  });
  socket.on('message', (frame) => heard.push(`stream: ${JSON.stringify(JSON.parse(frame))}`));
  await once(socket, 'open');
  const last = await tutti.call('scrum-board', 'create-task', {
    title: 'Last',
    projectName: own.projectName,
  });
  await vi.waitFor(
    () => expect(heard).toContainEqual(expect.stringMatching(`^stream: .*"${last.id}"`)),
    20_000,
  );
  socket.terminate();
  return [...heard, JSON.stringify(resources)];
}

const found = (heard, pattern) =>
  heard
    .filter((line) => pattern.test(line))
    .map((line) => `${line.slice(0, 150)} … ${line.substr(Math.max(0, line.search(pattern) - 80), 120)}`);

beforeAll(async () => {
  tutti = await startTutti();
  const { servers } = await tutti.get('/api/servers');
  tools = servers
    .filter(({ group }) => group !== 'dev')
    .flatMap(({ name: server, tools: own }) => own.map((tool) => ({ ...tool, server })));
  zeus = await fill('Zeus', 'zoe');
  const file = `Date,Person,Hours\n${today},Imported for Zeus,1\n${today},owner,1`;
  expect(await ask(tutti.token, { path: '/api/imports?project=Zeus', file })).toContain('"created":2');
  keys = async (args) => (await tutti.call('workspace', 'create-api-key', { name: 'Agent', ...args })).key;
}, 60_000);
afterAll(() => tutti.stop());

describe('someone who is limited to a project', { timeout: 90_000 }, () => {
  it.each(['viewer', 'member', 'admin'])(
    'learns and changes nothing of another, in the role %s',
    async (role) => {
      const own = await fill(`Apollo ${role}`, role);
      await tutti.call('workspace', 'update-person', { userId: role, role });
      const key = await keys({ userId: role });
      const { head } = await tutti.get('/api/events?limit=1');

      const heard = await allHeardBy(key, own, { writes: true });

      expect(found(heard, ZEUS)).toEqual([]);
      expect(found(heard, new RegExp(`About Apollo ${role}`)).length).toBeGreaterThan(20);
      expect(found(heard, /: 500 |"code":"internal"|owner's time on/)).toEqual([]);
      const { events } = await tutti.get(`/api/events?after=${head}&limit=1000`);
      expect(events.filter(({ projectId }) => projectId === zeus.projectName)).toEqual([]);
      expect(found([JSON.stringify(events)], /"zoe"/)).toEqual([]);
    },
  );

  it("is held to it by their key alone, even if it is the owner's", async () => {
    const own = await fill('Hermes', 'hal');

    const heard = await allHeardBy(await keys({ projects: ['Hermes'] }), own, { writes: true });

    expect(found(heard, ZEUS)).toEqual([]);
  });

  it("cannot tell another project's things from those that do not exist", async () => {
    const own = await fill('Vesta', 'val');
    const key = await keys({ userId: 'val' });
    const { userId, assignee, traceIds, eventSeq, ...ids } = zeus;
    const absent = JSON.parse(JSON.stringify(ids).replaceAll(/-1"/g, '-9001"'));
    const [real, unreal] = [probes(own, ids), probes(own, absent)];

    for (const [n, call] of real.entries()) {
      if (JSON.stringify(call) === JSON.stringify(unreal[n])) continue;
      expect.soft(await ask(key, call)).toBe((await ask(key, unreal[n])).replaceAll('-9001', '-1'));
    }
  });
});

describe('rates and amounts', { timeout: 90_000 }, () => {
  it('reach no member', async () => {
    expect(found(await allHeardBy(await keys({ role: 'member' }), zeus), AMOUNT)).toEqual([]);
  });

  it('reach an admin, so these searches can find what they look for', async () => {
    const heard = await allHeardBy(await keys({}), zeus);

    expect(found(heard, AMOUNT).length).toBeGreaterThan(10);
    expect(heard.filter((line) => line.startsWith('/api/exports/costs')).join()).toMatch(AMOUNT);
    expect(found(heard, /owner's time on/)).not.toEqual([]);
    expect(found(heard, ZEUS).length).toBeGreaterThan(50);
  });
});
