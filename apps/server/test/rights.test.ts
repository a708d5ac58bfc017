import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { startScriptedModel } from '../../../packages/assistant/src/test/scripted-model.ts';
import { connect } from './mcp-clients.ts';
import { peers, startGateway } from './peers/index.ts';

// Every tool, for every role, through every door. Each call has an argument that is wrong, so that a caller
// who is let in hears about the argument, and nothing is changed.

const FOR_ADMINS_OF_ALL = [
  /^(gateway|webhooks)\//,
  /\/(create-project|(add|update|invite)-person|.*-parked-events?|.*-jobs?)$/,
  /\/(create-client|update-client|set-billing-details|set-timesheet-approval)$/,
  /\/(link-to-project|unlink-from-project|list-links)$/,
  /\/(benchmark-compare|scaffold-.*|.*-model-prices?)$/,
];
const FOR_ADMINS = [
  /^project-economics\/(?!get-budget-status|list-budget-alerts|.*-reports?$)/,
  /\/(update|lock)-project$/,
  /\/(list-imports|revert-import)$/,
  /\/review-timesheet$/,
  /\/list-clients$/,
];
const FOR_MEMBERS = [
  /^workflow-orchestrator\//,
  /\/(list-(api-keys|deleted-items|agents)|who-am-i|wait-for-answer)$/,
];
const FOR_EVERYONE = [/^inbox\//, /\/update-profile$/];
/** Named one by one, so that a new tool is closed to them here too. */
const FOR_CLIENTS = [
  ['workspace', 'update-profile'],
  ['scrum-board', 'get-client-progress list-shared-items get-shared-item add-comment get-attachment'],
  ['project-economics', 'list-statements get-statement get-cost-receipt'],
  ['project-economics', 'list-statement-comments comment-on-statement'],
  ['inbox', 'list-inbox get-inbox-item mark-read get-inbox-mail set-inbox-mail'],
].flatMap(([server, names]) => names.split(' ').map((name) => `${server}/${name}`));

/** The policy as the manual states it, and not as the tools declare it. */
function isAllowed({ id, group, annotations }, { role, projects }) {
  if (role === 'client') return FOR_CLIENTS.includes(id);
  const among = (patterns) => patterns.some((pattern) => pattern.test(id));
  if (among(FOR_EVERYONE)) return true;
  if (among(FOR_ADMINS_OF_ALL)) return role === 'admin' && projects === null;
  if (among(FOR_ADMINS)) return role === 'admin';
  const isForMembers = among(FOR_MEMBERS) || ['dev', 'outside'].includes(group) || !annotations.readOnlyHint;
  return !isForMembers || role !== 'viewer';
}

const REFUSAL =
  /needs the role|not open to the role client|There is no server|concerns the whole workspace|There is no tool .* that you may use/;
const WRONG = { wrong: true };

let tutti, model, tools, ada, workflows;

const inParts = (list, size) =>
  Array.from({ length: Math.ceil(list.length / size) }, (_, n) => list.slice(n * size, (n + 1) * size));

const post = (path, body) =>
  tutti.request(path, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { Authorization: `Bearer ${ada.token}` },
  });

/** Saving checks arguments, so the wrong value arrives only with the run. */
function stepFor({ server, name, inputSchema: { properties = {}, required = [] } }) {
  const given = required.length > 0 ? required : Object.keys(properties).slice(0, 1);
  return {
    server,
    tool: name,
    arguments: Object.fromEntries(given.map((argument) => [argument, '{{payload.value}}'])),
    fallback: [{ type: 'condition', conditions: { 'payload.value': { exists: true } } }],
  };
}

beforeAll(async () => {
  model = await startScriptedModel();
  tutti = await startGateway(
    { mcpServers: { toy: peers.toy }, assistant: { maxSteps: 100 } },
    { env: { OLLAMA_HOST: model.url } },
  );
  await vi.waitFor(
    async () => expect(await tutti.stateOf('toy')).toMatchObject({ status: 'running' }),
    25_000,
  );
  tools = (await tutti.get('/api/servers')).servers.flatMap(({ name: server, group, tools: own }) =>
    own
      .filter(({ name }) => group !== 'outside' || name === 'echo')
      .map((tool) => ({ ...tool, server, group, id: `${server}/${tool.name}` })),
  );

  await tutti.call('workspace', 'create-project', { name: 'Apollo', client: 'Acme' });
  await tutti.call('workspace', 'link-to-project', { kind: 'server', name: 'toy' });
  await tutti.call('workspace', 'add-person', { userId: 'ada', role: 'admin' });
  const { key } = await tutti.call('workspace', 'create-api-key', { userId: 'ada', name: 'Agent' });
  ada = { url: tutti.url, token: key };

  workflows = [];
  for (const part of inParts(tools, 25)) {
    const answer = await post('/api/tools/workflow-orchestrator/create-workflow', {
      name: part[0].id,
      steps: part.map(stepFor),
    });
    expect(answer.status, await answer.clone().text()).toBe(200);
    workflows.push((await answer.json()).id);
  }
}, 90_000);

afterAll(async () => {
  await tutti.stop();
  model.close();
});

const textOf = ({ content }) => content.map(({ text }) => text).join('');
const ownName = ({ server, group, name }) => (group === 'outside' ? `${server}__${name}` : name);

/** Each gives what every tool answered, in the order of `tools`. */
const doors = {
  HTTP: () => Promise.all(tools.map(async ({ id }) => (await post(`/api/tools/${id}`, WRONG)).text())),

  async MCP() {
    const answers = [];
    for (const endpoint of new Set(tools.map(({ server }) => server))) {
      const client = await connect(ada, 'http-2026', { endpoint }).catch((error) => ({
        callTool: async () => ({ content: [{ text: error.message }] }),
      }));
      const calls = tools
        .filter(({ server }) => server === endpoint)
        .map(({ name }) => client.callTool({ name, arguments: WRONG }));
      answers.push(...(await Promise.all(calls)).map(textOf));
    }
    return answers;
  },

  async 'call-tool'() {
    const client = await connect(ada, 'http-2025', { endpoint: '' });
    const calls = tools.map(({ server, name }) =>
      client.callTool({ name: 'call-tool', arguments: { server, tool: name, arguments: WRONG } }),
    );
    return (await Promise.all(calls)).map(textOf);
  },

  async 'a workflow'() {
    const flow = (tool, args) => tutti.call('workflow-orchestrator', tool, args);
    const runs = workflows.map(async (workflowId) => {
      const { runId } = await flow('trigger-workflow', { workflowId, payload: { value: [[WRONG]] } });
      const { steps } = await vi.waitFor(
        async () => {
          const run = await flow('get-workflow-run', { runId });
          expect(run.status).toBe('completed');
          return run;
        },
        { timeout: 50_000, interval: 200 },
      );
      return steps.filter(({ path }) => !path.includes('.')).map(({ error = '' }) => error);
    });
    return (await Promise.all(runs)).flat();
  },

  async 'the assistant'() {
    const answers = [];
    for (const part of inParts(tools, 25)) {
      model.script.push(
        part.map((tool) => ({ call: ownName(tool), with: WRONG })),
        ['Done.'],
      );
      const lines = (await (await post('/api/assistant/messages', { text: 'Go' })).text()).trim().split('\n');
      const ended = lines.map((line) => JSON.parse(line).entry).filter((entry) => entry?.outcome);
      answers.push(...ended.map(({ outcome }) => outcome));
    }
    return answers;
  },
};

describe.each([
  ['a client', { role: 'client', client: 'Acme', projects: null }],
  ['a viewer', { role: 'viewer', projects: null }],
  ['a member', { role: 'member', projects: null }],
  ['an admin of one project', { role: 'admin', projects: ['Apollo'] }],
  ['an admin', { role: 'admin', projects: null }],
])('%s', (_, rights) => {
  beforeAll(() => tutti.call('workspace', 'update-person', { userId: 'ada', ...rights }));
  const allowed = () => tools.filter((tool) => isAllowed(tool, rights)).map(({ id }) => id);

  it.each(Object.keys(doors))('gets just their tools through %s', { timeout: 60_000 }, async (door) => {
    if (rights.role === 'client' && door === 'the assistant')
      return expect((await post('/api/assistant/messages', { text: 'Go' })).status).toBe(403);
    const answers = await doors[door]();

    expect(answers).toHaveLength(tools.length);
    expect(tools.filter((_tool, n) => !REFUSAL.test(answers[n])).map(({ id }) => id)).toEqual(allowed());
  });

  it('exports time and the backlog unless a client, but costs and imports only as an admin', async () => {
    const headers = { Authorization: `Bearer ${ada.token}` };
    const exported = async (what) => (await tutti.request(`/api/exports/${what}`, { headers })).status;
    const upload = { method: 'POST', headers, body: 'Date,Hours\n2026-03-02,1' };
    const forTheTeam = rights.role === 'client' ? 403 : 200;
    const forAdmins = rights.role === 'admin' ? 200 : 403;

    for (const type of ['csv', 'xlsx']) {
      expect(await exported(`timesheet.${type}`)).toBe(forTheTeam);
      expect(await exported(`backlog.${type}`)).toBe(forTheTeam);
      expect(await exported(`costs.${type}`)).toBe(forAdmins);
    }
    const preview = await tutti.request('/api/imports?dryRun=true', upload);
    expect(preview.status).toBe(forAdmins);
    expect((await preview.text()).includes('"created":1')).toBe(rights.role === 'admin');
  });

  it('is shown just their tools', async () => {
    const answer = await tutti.request('/api/servers', { headers: { Authorization: `Bearer ${ada.token}` } });
    const shown = (await answer.json()).servers.flatMap(({ name: server, tools: own }) =>
      own.map(({ name }) => `${server}/${name}`),
    );

    expect(shown.filter((id) => tools.some((tool) => tool.id === id))).toEqual(allowed());
  });
});
