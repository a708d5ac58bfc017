import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { connect } from './mcp-clients.ts';
import { startNginx } from './nginx.ts';
import { peers, startGateway } from './peers/index.ts';

let tutti;
let nginx;
let front;

beforeAll(async () => {
  tutti = await startGateway({ mcpServers: { toy: peers.toy }, trustedProxies: ['127.0.0.1'] });
  nginx = await startNginx('nginx.conf', { '127.0.0.1:4870': tutti.url });
  front = { ...tutti, url: nginx.url };
});
afterAll(() => Promise.all([nginx.stop(), tutti.stop()]));

it.each(['http-2026', 'http-2025', 'sse-2024'])(
  'streams progress through nginx as it happens, over %s',
  async (door) => {
    const client = await connect(front, door, { endpoint: 'toy' });
    const giveUp = new AbortController();
    const call = { name: 'work', arguments: { steps: 3, stepMs: 3_000 } };
    // Held back in a buffer, the first report would come with the result, too late to cancel anything.
    const options = { signal: giveUp.signal, onprogress: () => giveUp.abort() };
    const cancellations = async () =>
      (await tutti.outputOf('toy')).filter((line) => line === 'work was cancelled').length;
    const before = await cancellations();

    await expect(
      door.endsWith('2026') ? client.callTool(call, options) : client.callTool(call, undefined, options),
    ).rejects.toThrow(/abort/i);

    await vi.waitFor(async () => expect(await cancellations()).toBe(before + 1), 10_000);
  },
);

it("carries the dashboard's WebSocket, with its Origin checked", async () => {
  const socket = new WebSocket(`${front.url}/ws?pattern=workspace:*`, {
    headers: { Authorization: `Bearer ${tutti.token}`, Origin: front.url },
  });
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');

  const frame = once(socket, 'message');
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });

  expect(JSON.parse((await frame)[0])).toMatchObject({ events: [{ name: 'workspace:project-created' }] });
});

it("counts each client's sign-in tries apart, whoever they claim to be", async () => {
  async function tryFrom(localAddress, claimed) {
    const headers = { 'Content-Type': 'application/json', 'X-Forwarded-For': claimed };
    const sent = request(`${nginx.url}/api/session/invitation`, { method: 'POST', localAddress, headers });
    const [answer] = await once(sent.end('{"token": "guess"}'), 'response');
    return answer.resume().statusCode;
  }
  for (let count = 0; count < 60; count++) await tryFrom('127.0.0.2', `192.0.2.${count}`);

  expect([await tryFrom('127.0.0.2', '127.0.0.3'), await tryFrom('127.0.0.3', '127.0.0.2')]).toEqual([
    429, 404,
  ]);
});
