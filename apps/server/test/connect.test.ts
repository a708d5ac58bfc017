import { execFileSync } from 'node:child_process';
import { lstat, readdir, readFile, stat, symlink } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { createTestFolder } from '../../../packages/testing/src/test-folder.ts';
import { json } from '../src/connect/files/json.ts';
import { PASSWORD, postSession } from './lived-in/furnish.ts';
import { placesOf } from './marker.ts';
import { runTutti, startTutti } from './tutti-process.ts';

let tutti;
beforeAll(async () => {
  tutti = await startTutti();
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });
  await tutti.call('workspace', 'add-person', { userId: 'ada', role: 'member' });
});
afterAll(() => tutti.stop());

const keys = async () =>
  (await tutti.call('workspace', 'list-api-keys')).keys.filter(({ kind }) => kind === 'agent');
const agentOf = async ({ id }) =>
  (await tutti.call('agent-runs', 'list-agents')).agents.find(({ keyId }) => keyId === id);

/** A throw-away home. None of the developer's own variables may point a client's settings elsewhere. */
async function homeWith(files = {}) {
  const folder = await createTestFolder(files);
  onTestFinished(() => folder[Symbol.asyncDispose]());
  const own = Object.keys(process.env).filter((name) =>
    /^(XDG_|OTEL_|CLAUDE_|CODEX_|GEMINI_|GIT_)/.test(name),
  );
  const home = { ...Object.fromEntries(own.map((name) => [name, undefined])), HOME: folder.path };
  const run = (args, env = {}) => runTutti(args, { env: { ...home, ...env } });
  return {
    ...folder,
    run,
    connect: (client, flags: string[] = [], env = {}) =>
      run(['connect', client, '--yes', '--data', tutti.dataDir, ...flags], env),
    read: (path) => readFile(join(folder.path, path), 'utf8'),
    async all() {
      const entries = await readdir(folder.path, { recursive: true, withFileTypes: true });
      const paths = entries
        .filter((entry) => entry.isFile() && entry.name !== '.gitignore')
        .map((entry) => join(entry.parentPath, entry.name));
      return Object.fromEntries(
        await Promise.all(
          paths.map(async (path) => [relative(folder.path, path), await readFile(path, 'utf8')]),
        ),
      );
    },
  };
}

const OWN_HOOK = '{ "matcher": "Bash", "hooks": [{ "type": "command", "command": "lint" }] }';

it.each([
  [
    'claude-code',
    { '.claude/settings.json': `{\n  // Mine\n  "hooks": { "PreToolUse": [${OWN_HOOK}] }\n}\n` },
  ],
  ['codex', { '.codex/config.toml': '# Mine\nmodel = "gpt-5"\n\n[otel]\nexporter = "none" # for now\n' }],
  [
    'gemini',
    {
      '.gemini/settings.json': '\uFEFF{\r\n\t"mcpServers": { "tutti": { "command": "node" }, }, // Mine\r\n}',
    },
  ],
])('connects %s once, opens no run, and disconnects to the byte', async (client, files) => {
  const home = await homeWith(files);
  const [path = ''] = Object.keys(files);

  const first = await home.connect(client, ['--max-run-usd', '2,50']);
  const connected = await home.all();
  const made = await keys();
  const second = await home.connect(client, ['--max-run-usd', '2.5']);

  expect(first).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/will send Tutti[^]*Checked: Tutti answers[^]*unconverted in Apollo/),
  });
  expect(first.stdout.includes('ignores all of')).toBe(client === 'claude-code');
  expect(first.stdout).not.toMatch(/tutti_[\w-]{43}/);
  expect(connected[path]).toMatch(/Mine[^]*\/otlp|\/otlp[^]*Mine/);
  expect((await stat(join(home.path, path))).mode & 0o777).toBe(0o600);
  expect(await agentOf(made.at(-1))).toMatchObject({
    limits: [{ period: 'run', maxUsd: 2.5 }],
    hasReported: false,
  });
  expect(made.at(-1)).toMatchObject({ role: 'member' });
  expect(second.stdout).toContain('Nothing was changed');
  expect([await home.all(), (await keys()).length]).toEqual([connected, made.length]);

  expect(await home.run(['disconnect', client])).toMatchObject({ code: 0 });
  expect(await home.all()).toEqual(files);
  expect(await keys()).toHaveLength(made.length - 1);
  expect((await tutti.call('agent-runs', 'list-runs')).runs).toEqual([]);
});

it('lets a member join over HTTP with a code, which opens nothing else and works once', async () => {
  const { path: link } = await tutti.call('workspace', 'invite-person', { userId: 'ada' });
  const acceptance = { token: link.split('=')[1], password: PASSWORD };
  const [Cookie = ''] = (await postSession(tutti, 'PUT', '/invitation', acceptance)).headers.getSetCookie();
  const ask = (tool, headers) =>
    fetch(`${tutti.url}/api/tools/workspace/${tool}`, { method: 'POST', headers });
  const { code } = await (await ask('create-connect-code', { Cookie })).json();
  const [home, other] = [await homeWith(), await homeWith()];
  const join = ({ run, path }) =>
    run(['connect', 'codex', '--yes', '--url', tutti.url, '--max-run-usd', '3'], {
      TUTTI_API_KEY: code,
      CODEX_HOME: `${path}/own`,
    });

  expect((await ask('list-projects', { Authorization: `Bearer ${code}` })).status).toBe(401);
  expect(await join(home)).toMatchObject({ code: 0 });
  expect(await join(home)).toMatchObject({ code: 0, stdout: expect.stringContaining('Nothing was changed') });
  expect(await join(other)).toMatchObject({ code: 1, stderr: expect.stringContaining('has been used') });

  const made = (await keys()).at(-1);
  expect(await agentOf(made)).toMatchObject({ userId: 'ada', limits: [{ maxUsd: 3 }] });
  expect(await home.read('own/config.toml')).toContain(`${tutti.url}/mcp/agent`);
  expect([await other.all(), await placesOf(code, tutti)]).toEqual([{}, []]);
  await home.run(['disconnect', 'codex'], { CODEX_HOME: `${home.path}/own` });
  expect(await keys()).not.toContainEqual(expect.objectContaining({ id: made.id }));
});

it('sets a missing dollar rate for an admin who gives one', async () => {
  const { id: projectId } = await tutti.call('workspace', 'create-project', { name: 'Borealis' });
  const body = JSON.stringify({ name: 'Coder', dollarRates: [{ projectId, perDollar: 0.9 }] });

  expect((await tutti.get('/api/connect/rates')).missing).toHaveLength(2);
  await tutti.request('/api/connect/key', { method: 'POST', body });

  expect((await tutti.get('/api/connect/rates')).missing).toMatchObject([{ projectName: 'Apollo' }]);
});

it("keeps another telemetry endpoint, a link and the user's later changes, and replaces a revoked key", async () => {
  const env = { OTEL_LOGS_EXPORTER: 'otlp', OTEL_EXPORTER_OTLP_ENDPOINT: 'https://collector.example.com' };
  const home = await homeWith({ 'dotfiles/claude.json': JSON.stringify({ env }), 'own/notes': '' });
  await symlink('../dotfiles/claude.json', join(home.path, 'own/settings.json'));
  const place = { CLAUDE_CONFIG_DIR: join(home.path, 'own') };
  const settings = async () => JSON.parse(await home.read('own/settings.json'));

  expect((await home.connect('claude-code', [], place)).stdout).toContain('no cost limit can stop a run');
  await home.write('own/settings.json', JSON.stringify({ ...(await settings()), model: 'opus' }));
  await tutti.call('workspace', 'revoke-api-key', { id: (await keys()).at(-1).id });
  await home.connect('claude-code', [], place);

  const { prefix } = (await keys()).at(-1);
  expect((await settings()).env).toEqual(env);
  expect((await settings()).hooks.Stop).toMatchObject([
    { hooks: [{ headers: { Authorization: expect.stringContaining(prefix) } }] },
  ]);
  expect(json.read(await home.read('own/.claude.json'))).toHaveProperty('mcpServers.tutti');
  await home.run(['disconnect', 'claude-code'], place);
  expect(await settings()).toEqual({ env, model: 'opus' });
  expect((await lstat(join(home.path, 'own/settings.json'))).isSymbolicLink()).toBe(true);
});

it.each([
  [
    'claude-code',
    '.claude/settings.json',
    '{ "env": { "OTEL_EXPORTER_OTLP_HEADERS": "Authorization=theirs" } }',
  ],
  [
    'codex',
    '.codex/config.toml',
    '[otel]\nexporter = { otlp-grpc = { endpoint = "https://theirs.example.com" } }',
  ],
  [
    'gemini',
    '.gemini/settings.json',
    '{ "telemetry": { "enabled": true, "otlpEndpoint": "https://theirs.example.com" } }',
  ],
])("leaves %s's telemetry to the collector that it has, and says so", async (client, path, text) => {
  const home = await homeWith({ [path]: text });

  expect((await home.connect(client)).stdout).toContain('Tutti gets no usage');
  expect(await home.read(path)).toContain('theirs');
  expect(await home.read(path)).not.toContain(`${tutti.url}/otlp`);
});

it('changes nothing and makes no key when it must refuse, and says why', async () => {
  const home = await homeWith({
    '.claude/settings.json': '{\n"a": 1\n"b": 2}',
    '.gemini/settings.json': '{}',
  });
  execFileSync('git', ['init', '--quiet', '--template=', join(home.path, '.gemini')]);
  const before = [await home.all(), await keys()];

  const refusals = await Promise.all([
    home.connect('claude-code'),
    home.connect('gemini'),
    home.connect('codex', ['--max-run-usd', '1,500']),
    home.run(['connect', 'codex', '--url', tutti.url], { TUTTI_API_KEY: tutti.token }),
    home.run(['connect', 'codex', '--url', tutti.url, '--yes']),
  ]);

  expect(refusals).toMatchObject(
    [
      /settings.json: comma expected on line 3/,
      /in a Git repository/,
      /--max-run-usd/,
      /Add --yes/,
      /set TUTTI_API_KEY/,
    ].map((cause) => ({
      code: 1,
      stderr: expect.stringMatching(cause),
    })),
  );
  expect([await home.all(), (await keys()).length]).toEqual([before[0], before[1].length]);
});
