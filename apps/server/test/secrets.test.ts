import { cp, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createTestFolder } from '@tutti/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { RELEASES } from './lived-in/releases.ts';
import { startGuardedServer } from './peers/guarded.ts';
import { peers } from './peers/index.ts';
import { runTutti, startTutti } from './tutti-process.ts';

vi.setConfig({ testTimeout: 120_000 });

import { openSqliteFile } from '../../../packages/store/src/engines/sqlite-file.ts';

/** Every secret in these tests holds this. */
const PLANTED = 'planted-secret';
const KEY_IN_A_FILE = { TUTTI_SECRET_KEY: '' };
const toy = { ...peers.toy, env: { API_KEY: `${PLANTED}-of-the-toy` } };

async function filesHolding(text, folder) {
  const holding = [];
  for (const name of await readdir(folder, { recursive: true })) {
    if (!(await stat(join(folder, name))).isFile()) continue;
    const bytes = await readFile(join(folder, name));
    if ((name.endsWith('.gz') ? gunzipSync(bytes) : bytes).includes(text)) holding.push(name);
  }
  return holding;
}

const statesIn = async (tutti) =>
  Object.fromEntries(
    (await tutti.call('gateway', 'list-outside-servers')).servers.map(({ name, status }) => [name, status]),
  );
const expectStates = (tutti, states) =>
  expect.poll(() => statesIn(tutti), { timeout: 30_000 }).toMatchObject(states);
const paste = (tutti, mcpServers) =>
  tutti.call('gateway', 'add-outside-servers', { config: JSON.stringify({ mcpServers }) });

async function signIn(tutti, name) {
  const { url } = await tutti.call('gateway', 'begin-outside-sign-in', {
    name,
    redirectUrl: `${tutti.url}/settings`,
  });
  const back = new URL((await fetch(url, { redirect: 'manual' })).headers.get('location')).searchParams;
  await tutti.call('gateway', 'finish-outside-sign-in', {
    name,
    code: back.get('code'),
    state: back.get('state'),
  });
}

it('encrypts entries and tokens, and restores all else without their key', async () => {
  const guarded = await startGuardedServer();
  onTestFinished(guarded.close);
  await using out = await createTestFolder();
  const config = `// Ours\n{ "mcpServers": { "listed": ${JSON.stringify(toy, null, 1)}, } }`;
  await using original = await startTutti({
    env: KEY_IN_A_FILE,
    args: ['--allow-exec'],
    prepare: (dataDir) => writeFile(join(dataDir, 'config.jsonc'), config),
  });
  await original.call('scrum-board', 'create-task', { title: 'Checkout' });
  await paste(original, { pasted: toy, guarded: { url: guarded.url } });
  await signIn(original, 'guarded');
  await expectStates(original, { listed: 'running', pasted: 'running', guarded: 'running' });
  const file = join(out.path, 'backup.gz');
  await runTutti(['backup', file, '--data', original.dataDir], { env: KEY_IN_A_FILE });

  const key = (await readFile(join(original.dataDir, 'secret-key'), 'utf8')).trim();
  expect((await stat(join(original.dataDir, 'secret-key'))).mode & 0o077).toBe(0);
  expect(await filesHolding(PLANTED, original.dataDir)).toEqual(['config.jsonc']);
  expect(await filesHolding(key, original.dataDir)).toEqual(['secret-key']);
  expect(await filesHolding('access_token', original.dataDir)).toEqual([]);
  for (const text of [PLANTED, key, 'access_token']) expect(await filesHolding(text, out.path)).toEqual([]);

  let report;
  const restored = (env) =>
    startTutti({
      env,
      args: ['--allow-exec'],
      prepare: async (dataDir) => (report = await runTutti(['restore', file, '--data', dataDir], { env })),
    });

  await using withKey = await restored({ TUTTI_SECRET_KEY: key });
  expect(report.stdout).not.toContain('secrets again');
  expect(await readFile(join(withKey.dataDir, 'config.jsonc'), 'utf8')).toBe(config);
  await expectStates(withKey, { listed: 'running', pasted: 'running', guarded: 'running' });

  await using without = await restored(KEY_IN_A_FILE);
  expect(report).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/secrets again.*: guarded, listed,? and pasted\./),
  });
  expect(await without.call('scrum-board', 'get-task', { taskId: 1 })).toMatchObject({ title: 'Checkout' });
  await expect(without.call('pasted', 'about')).rejects.toThrow('Set TUTTI_SECRET_KEY');
  await paste(without, { pasted: toy, guarded: { url: guarded.url } });
  await expectStates(without, { listed: 'failed', pasted: 'running', guarded: 'needs-sign-in' });
});

describe('what 0.1.0 kept in plain text', () => {
  const KEY = `tutti_${PLANTED.padEnd(43, 'x')}`;
  const CONVERSATION = '7c9e6679-7425-40de-944b-e07fc1f90ae7';
  const step = (tool, state, args, outcome) => ({
    type: 'step',
    id: tool,
    replyId: tool,
    name: tool,
    server: 'any',
    tool,
    state,
    arguments: args,
    outcome,
  });
  const entries = [
    { type: 'person', text: 'Make a key' },
    step('create-api-key', 'done', { name: 'CI' }, JSON.stringify({ id: 'KEY-9', key: KEY })),
    { type: 'assistant', text: `It is ${KEY}.` },
    step('get-env-vars', 'done', { filePath: '.env' }, `{"variables":[{"value":"${PLANTED}… (cut here`),
    step('add-outside-servers', 'waiting', { config: JSON.stringify({ toy }) }),
  ];

  /** The released data folder, with rows as 0.1.0 wrote them, and what a removed server left in free pages. */
  async function prepare(dataDir) {
    await cp(join(RELEASES, '0.1.0/data'), dataDir, { recursive: true });
    const db = openSqliteFile(join(dataDir, 'tutti.db'));
    const insert = (table, ...values) =>
      db.prepare(`insert into ${table} values (${values.map(() => '?').join()})`).run(...values);
    insert('gateway_servers', 'toy', JSON.stringify(toy), 1);
    insert('gateway_servers', 'gone', JSON.stringify({ url: PLANTED.repeat(20_000) }), 1);
    insert(
      'gateway_sign_ins',
      'docs',
      `http://127.0.0.1/${PLANTED}`,
      JSON.stringify({ tokens: { access_token: PLANTED } }),
    );
    const body = { id: CONVERSATION, title: 'Make a key', updatedAt: '', model: null, traceId: '', entries };
    insert('assistant_conversations', CONVERSATION, 'owner', 'Make a key', '', 1, JSON.stringify(body));
    db.exec(
      `delete from gateway_servers where name = 'gone'; update people set archived = 1 where id = 'ada'`,
    );
    db.close();
    expect(await filesHolding(PLANTED, dataDir)).toEqual(['tutti.db']);
  }

  it('is in no file after the upgrade, and still works', async () => {
    await using tutti = await startTutti({ prepare, env: KEY_IN_A_FILE });

    expect(await readdir(join(tutti.dataDir, 'backups'))).toEqual([
      expect.stringMatching(/^before-upgrade-\d+\.db$/),
    ]);
    expect(await filesHolding(PLANTED, tutti.dataDir)).toEqual([]);
    expect((await tutti.call('toy', 'about')).env).toMatchObject(toy.env);
    expect((await tutti.get(`/api/assistant/conversations/${CONVERSATION}`)).entries).toMatchObject([
      { text: 'Make a key' },
      { arguments: { name: 'CI' }, outcome: '{"id":"KEY-9","key":"[hidden]"}' },
      { text: 'It is [hidden].' },
      { outcome: '[hidden]' },
      { arguments: { config: '[hidden]' }, state: 'declined' },
    ]);

    await tutti.call('workspace', 'update-person', { userId: 'ada', archived: false });
    const { keys } = await tutti.call('workspace', 'list-api-keys', { includeRevoked: true });
    const adas = keys.filter(({ userId }) => userId === 'ada');
    expect(new Set(adas.map(({ revokedAt }) => typeof revokedAt))).toEqual(new Set(['string']));

    const [backup] = await readdir(join(tutti.dataDir, 'backups'));
    await using again = await startTutti({
      env: { TUTTI_SECRET_KEY: await readFile(join(tutti.dataDir, 'secret-key'), 'utf8') },
      prepare: (dataDir) => cp(join(tutti.dataDir, 'backups', backup), join(dataDir, 'tutti.db')),
    });
    expect((await again.call('toy', 'about')).env).toMatchObject(toy.env);
  });

  it('is not in a backup that is made before the upgrade', async () => {
    await using old = await createTestFolder();
    await using out = await createTestFolder();
    await prepare(old.path);

    expect(await runTutti(['backup', join(out.path, 'old.gz'), '--data', old.path])).toMatchObject({
      code: 0,
    });

    expect(await filesHolding('Make a key', out.path)).toEqual(['old.gz']);
    expect(await filesHolding(PLANTED, out.path)).toEqual([]);
  });
});
