import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { connect } from './mcp-clients.ts';
import { startGateway } from './peers/index.ts';
import { runTutti, startTutti } from './tutti-process.ts';

const PASSWORD = 'correct horse battery';
const REQUESTS_PER_MINUTE = 200;

let tutti;
beforeAll(async () => {
  tutti = await startGateway({ requestsPerMinute: REQUESTS_PER_MINUTE });
  await workspace('create-project', { name: 'Apollo' });
});
afterAll(() => tutti.stop());

const workspace = (tool, args) => tutti.call('workspace', tool, args);
const bearer = (key) => ({ Authorization: `Bearer ${key}` });
const me = (headers) => fetch(`${tutti.url}/api/me`, { headers });

async function send(method, path, body, headers = {}) {
  const answer = await fetch(`${tutti.url}/api${path}`, {
    method,
    body: JSON.stringify(body),
    headers: { 'Content-Type': 'application/json', Origin: tutti.url, ...headers },
  });
  return {
    status: answer.status,
    text: await answer.text(),
    retryAfter: answer.headers.get('retry-after'),
    browser: { Origin: tutti.url, Cookie: answer.headers.get('set-cookie')?.split(';')[0] ?? '' },
  };
}

const accept = (link, password = PASSWORD) =>
  send('PUT', '/session/invitation', { token: /#invitation=(\S+)/.exec(link)[1], password });
const signIn = (name, password = PASSWORD) => send('POST', '/session/password', { name, password });
const callWith = (key, tool, args = {}) => send('POST', `/tools/${tool}`, args, bearer(key));

async function enrol(userId, details = {}) {
  await workspace('add-person', { userId, ...details });
  return (await accept((await workspace('invite-person', { userId })).path)).browser;
}

const keyOf = (userId, limits = {}) =>
  workspace('create-api-key', { userId, name: 'Night shift', ...limits });

/** Gives the promise of the code with which the stream will be closed. */
async function openStream(headers) {
  const socket = new WebSocket(`${tutti.url}/ws`, { headers });
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  return { socket, closed: once(socket, 'close').then(([code]) => code) };
}

describe('an invitation', () => {
  it('lets a person choose a password once, and then sign in by handle or e-mail', async () => {
    await workspace('add-person', { userId: 'ada', email: 'Ada@example.com' });
    const replaced = await workspace('invite-person', { userId: 'ada' });
    const { path } = await workspace('invite-person', { userId: 'ada' });

    expect(await accept(replaced.path)).toMatchObject({ status: 404 });
    expect(await accept(path, 'short')).toMatchObject({ status: 400, text: expect.stringContaining('10') });
    const { browser } = await accept(path);

    expect(await (await me(browser)).text()).toContain('"ada"');
    expect(await accept(path, 'another password')).toMatchObject({ status: 404 });
    expect(await signIn('ada@EXAMPLE.com')).toMatchObject({ status: 204 });
    expect((await signIn('ada', 'not her password')).text).toBe((await signIn('nobody')).text);
  });

  it('is refused an address that would give a dead link', async () => {
    expect(await runTutti(['invite', '--url', 'tutti.example.com:443', ...tutti.flags])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--url must be an address such as https://'),
    });
  });

  it('from the command line recovers an account, and shuts out whoever had it', async () => {
    const browser = await enrol('bob');
    const stream = await openStream(browser);

    const { stdout } = await runTutti(['invite', 'bob', ...tutti.flags]);
    await accept(stdout, 'a new password');

    expect(await stream.closed).toBe(1008);
    expect(await me(browser)).toMatchObject({ status: 401 });
    expect(await signIn('bob')).toMatchObject({ status: 401 });
    expect(await signIn('bob', 'a new password')).toMatchObject({ status: 204 });
  });
});

describe('signing in', () => {
  it('waits after five wrong passwords, also when they come together', async () => {
    await enrol('cy');

    const guesses = await Promise.all(Array.from({ length: 7 }, (_, n) => signIn('cy', `guess number ${n}`)));

    expect(guesses.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
      401, 401, 401, 401, 401, 429, 429,
    ]);
    expect(await signIn('cy')).toMatchObject({ status: 429, retryAfter: expect.stringMatching(/^\d+$/) });
  });

  it('answers alike for an unknown name and a wrong password, and names its own size limit', async () => {
    await enrol('known');

    expect(await signIn('unknown', 'wrong')).toEqual(await signIn('known', 'wrong'));
    expect(await signIn('known', 'x'.repeat(5_000))).toMatchObject({
      status: 413,
      text: expect.stringContaining('4 kB is the most'),
    });
  });

  it('ends with signing out, and elsewhere with a change of password', async () => {
    const [laptop, phone] = [await enrol('di'), (await signIn('di')).browser];
    const change = (current) =>
      send('PUT', '/session/password', { current, password: 'a new password' }, laptop);

    expect(await change('not her password')).toMatchObject({ status: 401 });
    const { browser } = await change(PASSWORD);
    expect([(await me(phone)).status, (await me(browser)).status]).toEqual([401, 200]);

    await send('DELETE', '/session', undefined, browser);
    expect(await me(browser)).toMatchObject({ status: 401 });
  });
});

describe('an API key', () => {
  it('is shown once and stored hashed, and its work shows as its person, through its name', async () => {
    await enrol('eve');
    const { key } = await keyOf('eve');

    await callWith(key, 'scrum-board/create-task', { title: 'By the agent' });

    const { events } = await tutti.get('/api/events?pattern=scrum:task-created&latest=true&limit=1');
    expect(events[0].actor).toEqual({ id: 'eve', via: 'api', key: 'Night shift' });
    const shown = [await workspace('list-api-keys'), await tutti.get('/api/spans?limit=1000')];
    const stored = ['tutti.db', 'tutti.db-wal'];
    const files = await Promise.all(stored.map((name) => readFile(join(tutti.dataDir, name), 'latin1')));
    for (const text of [JSON.stringify(shown), tutti.log(), ...files])
      expect([key, PASSWORD].filter((secret) => text.includes(secret))).toEqual([]);
  });

  it('keeps to its role and servers, and cannot make a key with more', async () => {
    const { key } = await keyOf('owner', { role: 'member', servers: ['scrum-board', 'workspace'] });

    expect(await callWith(key, 'scrum-board/get-backlog')).toMatchObject({ status: 200 });
    for (const [tool, args] of [
      ['time-tracking/get-timesheet', {}],
      ['workspace/add-person', { userId: 'mole' }],
      ['workspace/create-api-key', { name: 'More' }],
    ])
      expect(await callWith(key, tool, args)).toMatchObject({ status: 403 });
  });

  it('lends its workflows no more than it has', async () => {
    const { key, id } = await keyOf('owner', { role: 'member' });
    const create = (server, tool, args) =>
      callWith(key, 'workflow-orchestrator/create-workflow', {
        name: tool,
        steps: [{ server, tool, arguments: args }],
      });
    expect(await create('project-economics', 'list-rates', {})).toMatchObject({ status: 403 });
    const workflow = JSON.parse((await create('scrum-board', 'create-task', { title: 'Late' })).text);

    await workspace('revoke-api-key', { id });
    const { runId } = await tutti.call('workflow-orchestrator', 'trigger-workflow', {
      workflowId: workflow.id,
    });

    await vi.waitFor(async () => {
      const run = await tutti.call('workflow-orchestrator', 'get-workflow-run', { runId });
      expect(run).toMatchObject({ status: 'failed', error: expect.stringContaining(`${id} has no access`) });
    }, 20_000);
  });

  it('is held to the rate limit, and slows no one else', async () => {
    const [busy, calm] = [await keyOf('owner'), await keyOf('owner')];

    const answers = await Promise.all(
      Array.from({ length: REQUESTS_PER_MINUTE + 1 }, () => me(bearer(busy.key))),
    );

    const refused = answers.filter(({ ok }) => !ok);
    expect(refused).toMatchObject([{ status: 429 }]);
    expect(await refused[0].text()).toContain(`The limit is ${REQUESTS_PER_MINUTE} requests a minute`);
    expect(await me(bearer(calm.key))).toMatchObject({ status: 200 });
  });
});

describe("the owner's browser", () => {
  const byLink = async () => (await send('POST', '/session', { token: tutti.token })).browser;

  it('is shut out by Sign out, with its stream, while their others stay in', async () => {
    const [browser, other] = [await byLink(), await byLink()];
    const stream = await openStream(browser);

    await send('DELETE', '/session', undefined, browser);

    expect([(await me(browser)).status, (await me(other)).status]).toEqual([401, 200]);
    expect(await stream.closed).toBe(1008);
  });

  it('is let in only by a process with the token that it came by', async () => {
    const browser = await byLink();
    const statusUnder = async (TUTTI_TOKEN) => {
      await using other = await startTutti({ args: ['--data', tutti.dataDir], env: { TUTTI_TOKEN } });
      return (await fetch(`${other.url}/api/me`, { headers: { Cookie: browser.Cookie } })).status;
    };

    expect([await statusUnder(tutti.token), await statusUnder('a-new-token')]).toEqual([200, 401]);
  });
});

describe('tries from behind a proxy', () => {
  /** The statuses of a stranger's 61st try, and of a colleague's first. */
  async function afterAStranger({ url }) {
    const tryFrom = async (address) => {
      const headers = { 'Content-Type': 'application/json', 'X-Forwarded-For': address };
      return (
        await fetch(`${url}/api/session/invitation`, { method: 'POST', headers, body: '{"token": "guess"}' })
      ).status;
    };
    for (let count = 0; count < 60; count++) await tryFrom(`203.0.113.${count}, 192.0.2.1`);
    return [await tryFrom('192.0.2.1'), await tryFrom('192.0.2.2')];
  }

  it.each([
    ['for each client if the config names it', { trustedProxies: ['127.0.0.1'] }, {}, [429, 404]],
    [
      'for each client if the environment does',
      {},
      { TUTTI_TRUSTED_PROXIES: '10.1.1.1, 127.0.0.0/8' },
      [429, 404],
    ],
    ['together if it is not named, whatever it forwards', {}, {}, [429, 429]],
  ])('are counted %s', async (_, config, env, statuses) => {
    await using proxied = await startGateway(config, { env });

    expect(await afterAStranger(proxied)).toEqual(statuses);
  });
});

describe('losing access', () => {
  it("by being archived is for good for a person's keys, and no advice makes one the owner", async () => {
    await workspace('add-person', { userId: 'ivy' });
    const { id, key, prefix } = await keyOf('ivy');

    await workspace('update-person', { userId: 'ivy', archived: true });
    await workspace('update-person', { userId: 'ivy', archived: false });

    expect(await me(bearer(key))).toMatchObject({ status: 401 });
    expect((await workspace('list-api-keys', { includeRevoked: true })).keys).toContainEqual(
      expect.objectContaining({ id, prefix: key.slice(0, 10), revokedAt: expect.any(String) }),
    );
    expect(prefix).toMatch(/^tutti_.{4}$/);
    const { stderr } = await runTutti(['stdio', ...tutti.flags], { env: { TUTTI_API_KEY: key } });
    expect(stderr).toMatch(/was revoked\. Make a new one in Settings › Agents\.\n$/);
  });

  it.each([
    ['revoking the key', 'fay', ({ id }) => workspace('revoke-api-key', { id })],
    ['removing its person', 'gus', ({ userId }) => workspace('update-person', { userId, archived: true })],
  ])('by %s ends its streams and MCP sessions', async (_, userId, takeAway) => {
    await workspace('add-person', { userId });
    const created = await keyOf(userId);
    const agent = {
      url: tutti.url,
      token: created.key,
      flags: tutti.flags,
      env: { TUTTI_API_KEY: created.key },
    };
    const [stream, bystander] = [
      await openStream(bearer(created.key)),
      await openStream(bearer(tutti.token)),
    ];
    const clients = await Promise.all(
      ['http-2025', 'sse-2024', 'stdio-2026'].map((door) => connect(agent, door)),
    );
    const ask = (client) => client.callTool({ name: 'list-projects', arguments: {} });
    for (const client of clients) expect(await ask(client)).not.toHaveProperty('isError', true);
    const hungUp = clients.map(
      (client) => new Promise((resolve) => Object.assign(client, { onclose: resolve, onerror: resolve })),
    );

    await takeAway(created);

    expect(await stream.closed).toBe(1008);
    await Promise.all(hungUp);
    for (const client of clients) await expect(ask(client)).rejects.toThrow(/./);
    expect(bystander.socket.readyState).toBe(WebSocket.OPEN);
  });

  it("ends a removed person's browser sessions for good", async () => {
    const browser = await enrol('hal');
    const stream = await openStream(browser);

    await workspace('update-person', { userId: 'hal', archived: true });
    expect(await stream.closed).toBe(1008);
    expect(await signIn('hal')).toMatchObject({ status: 401 });

    await workspace('update-person', { userId: 'hal', archived: false });
    expect(await me(browser)).toMatchObject({ status: 401 });
  });
});
