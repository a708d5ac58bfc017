import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { startScriptedModel } from '../../../packages/assistant/src/test/scripted-model.ts';
import { connect } from './mcp-clients.ts';
import { peers, startGateway } from './peers/index.ts';
import { runTutti } from './tutti-process.ts';

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

let model;
let tutti;
let key;
beforeAll(async () => {
  model = await startScriptedModel();
  const config = {
    mcpServers: { everything: peers.everything },
    groups: { mixed: ['scrum-board', 'everything'] },
  };
  tutti = await startGateway(config, { env: { OLLAMA_HOST: model.url } });
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });
  await tutti.call('workspace', 'add-person', { userId: 'mia', projects: ['Apollo'] });
  ({ key } = await tutti.call('workspace', 'create-api-key', { userId: 'mia', name: 'Bot' }));
  await tutti.call('everything', 'echo', { message: 'up' });
});
afterAll(() => Promise.all([tutti.stop(), model.close()]));

const LINK = { kind: 'server', name: 'everything' };
const ECHO = { message: 'hello' };
const asMia = (path, body) =>
  tutti.request(`/api${path}`, {
    headers: { Authorization: `Bearer ${key}` },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
const mcp = (endpoint, door = 'http-2026') => connect({ url: tutti.url, token: key }, door, { endpoint });
const workflow = { name: 'Echo', steps: [{ server: 'everything', tool: 'echo', arguments: ECHO }] };
const succeeds = (attempt) =>
  attempt.then(
    (result) => !result.isError,
    () => false,
  );

/** Whether each way to the outside server leads there. */
async function doors() {
  const [sole, group, whole] = [await mcp('everything'), await mcp('mixed'), await mcp('')];
  const owners = await connect(tutti, 'http-2026', { endpoint: 'everything' });
  const [{ uri }] = (await owners.listResources()).resources;
  const [{ name: prompt }] = (await owners.listPrompts()).prompts;
  const mentions = (answer) => JSON.stringify(answer).includes('everything');
  model.script.splice(0, Infinity, [{ call: 'everything__echo', with: ECHO }], ['I may not.']);
  return {
    api: (await asMia('/tools/everything/echo', ECHO)).ok,
    servers: (await (await asMia('/servers')).json()).servers.some(({ name }) => name === 'everything'),
    cli:
      (
        await runTutti(['call', 'everything', 'echo', JSON.stringify(ECHO), ...tutti.flags], {
          env: { TUTTI_API_KEY: key },
        })
      ).code === 0,
    tools: (await sole.listTools()).tools.length > 0,
    groupTools: (await group.listTools()).tools.some(({ name }) => name === 'everything__echo'),
    call: await succeeds(sole.callTool({ name: 'echo', arguments: ECHO })),
    findTools: mentions(await whole.callTool({ name: 'find-tools', arguments: { query: 'echo' } })),
    callTool: await succeeds(
      whole.callTool({
        name: 'call-tool',
        arguments: { server: 'everything', tool: 'echo', arguments: ECHO },
      }),
    ),
    resources: (await sole.listResources()).resources.length > 0,
    resource: await succeeds(group.readResource({ uri })),
    prompts: mentions(await group.listPrompts()),
    prompt: await succeeds(sole.getPrompt({ name: prompt })),
    workflow: (await asMia('/tools/workflow-orchestrator/create-workflow', workflow)).ok,
    assistant: (await (await asMia('/assistant/messages', { text: 'echo' })).text()).includes('"waiting"'),
  };
}

const thoseThatAre = (isOpen, found) => Object.keys(found).filter((door) => found[door] === isOpen);

it('keeps an outside server from a limited person at every door, but while it is linked', async () => {
  expect(thoseThatAre(true, await doors())).toEqual([]);
  expect(await (await asMia('/tools/xyz/echo', ECHO)).text()).not.toContain('everything');

  await tutti.call('workspace', 'link-to-project', LINK);
  expect(thoseThatAre(false, await doors())).toEqual([]);
  const session = await mcp('everything', 'http-2025');

  await tutti.call('workspace', 'unlink-from-project', LINK);
  expect(await succeeds(session.callTool({ name: 'echo', arguments: ECHO }))).toBe(false);
  await expect.poll(() => succeeds(session.listResources())).toBe(false);
  const { id: runId } = await (
    await asMia('/tools/workflow-orchestrator/trigger-workflow', { workflowId: 1 })
  ).json();
  await expect
    .poll(() => tutti.call('workflow-orchestrator', 'get-workflow-run', { runId }), { timeout: 20_000 })
    .toMatchObject({ status: 'failed', error: expect.stringContaining('not linked') });
});
