import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createTestFolder } from '@tutti/testing';
import { expect, it, vi } from 'vitest';
import {
  deliveryOf,
  GITHUB_TOKEN,
  REPO,
  runOf,
  startGitHub,
} from '../../../packages/dev-tools/src/cicd-monitor/test/github-stand-in.ts';
import { runTutti, startTutti } from './tutti-process.ts';

const SECRET = 'planted-hunter2';

it("brings a delivered failure to its project's retro and standup, once", async () => {
  await using tutti = await startTutti({ env: { TUTTI_GITHUB_WEBHOOK_SECRET: SECRET } });
  const retros = [];
  for (const name of ['Apollo', 'Zeus']) {
    await tutti.call('workspace', 'create-project', { name });
    retros.push(
      await tutti.call('retrospective-manager', 'create-retro', { projectName: name, format: '4ls' }),
    );
  }
  await tutti.call('workspace', 'link-to-project', { projectName: 'Apollo', kind: 'repository', name: REPO });

  const failure = deliveryOf(
    'workflow_run',
    { action: 'completed', workflow_run: runOf(1, 'failure') },
    SECRET,
  );
  for (const delivery of [failure, failure]) await fetch(`${tutti.url}/api/hooks/github`, delivery);

  const mentions = async ({ id: retroId }) =>
    JSON.stringify(await tutti.call('retrospective-manager', 'get-retro', { retroId })).match(
      /The build failed on main/g,
    );
  expect([await mentions(retros[0]), await mentions(retros[1])]).toEqual([
    ['The build failed on main'],
    null,
  ]);
  expect((await tutti.call('standup-notes', 'list-blockers', { projectName: 'Apollo' })).total).toBe(1);
});

it('takes signed webhooks without a token, and tells once of a run that is also polled', async () => {
  await using github = Object.assign(await startGitHub(), { attempts: [runOf(1, 'failure')] });
  await using folder = await createTestFolder({
    'config.jsonc': JSON.stringify({ github: { repositories: [{ repo: REPO }] } }),
  });
  const env = { ...github.env, TUTTI_GITHUB_WEBHOOK_SECRET: SECRET };
  await using tutti = await startTutti({ env, args: ['--config', join(folder.path, 'config.jsonc')] });
  const deliver = async (delivery) => (await fetch(`${tutti.url}/api/hooks/github`, delivery)).status;
  const told = async () => (await tutti.get('/api/events?pattern={cicd,deploy}:*')).events;
  const completed = (run, secret = SECRET) =>
    deliveryOf('workflow_run', { action: 'completed', workflow_run: run }, secret);
  const release = (action) =>
    deliveryOf(
      'release',
      { action, release: { tag_name: 'v1', html_url: 'https://github.example/v1' } },
      SECRET,
    );

  await vi.waitFor(async () => expect(await told()).toHaveLength(2), 15_000);
  const pass = runOf(2, 'success');
  expect([
    await deliver(completed(pass, 'wrong')),
    await deliver({ ...completed(pass), headers: {} }),
  ]).toEqual([401, 401]);
  expect((await tutti.call('standup-notes', 'list-blockers')).total).toBe(1);

  const deliveries = [
    completed(runOf(1, 'failure')),
    completed(pass),
    completed(pass),
    release('created'),
    release('published'),
    deliveryOf('ping', {}, SECRET),
  ];
  for (const delivery of deliveries) expect(await deliver(delivery)).toBe(200);
  expect((await told()).map(({ name, actor }) => `${name} by ${actor.id}`)).toEqual([
    'cicd:pipeline-completed by system',
    'cicd:build-failed by system',
    'cicd:pipeline-completed by system',
    'deploy:release-created by system',
  ]);
  expect((await tutti.call('standup-notes', 'list-blockers')).total).toBe(0);
});

it('names a setting that is wrong', async () => {
  await using folder = await createTestFolder({ 'config.jsonc': '{ "http": { "allow": ["localhost"] } }' });

  expect((await runTutti(['events', '--data', folder.path])).stderr).toContain(
    'http.allow[0]: must be a host and a port',
  );
});

it('keeps a planted secret out of the data folder and the log', async () => {
  // It echoes the secret to HTTP, and hangs up on anything else, such as PostgreSQL's protocol.
  const echo = createServer((request, response) => {
    if (request.url.startsWith('/drop')) request.destroy();
    else response.writeHead(200, { 'set-cookie': SECRET }).end(SECRET);
  }).on('clientError', (_error, socket) => socket.destroy());
  await once(echo.listen(0, '127.0.0.1'), 'listening');
  const place = `127.0.0.1:${echo.address().port}`;
  const database = `postgres://ann:${SECRET}@${place}/shop`;
  await using github = await startGitHub();
  await using folder = await createTestFolder({
    'config.jsonc': JSON.stringify({
      http: { allow: [place] },
      env: { allowShowSecrets: true },
      databases: { shop: database },
    }),
    '.env': `API_TOKEN=${SECRET}\nDB=${database}\nPLAIN=${SECRET}\n${SECRET}`,
    'compose.yaml': `services:\n  a: [\n  password: ${SECRET}`,
  });
  const args = ['--config', join(folder.path, 'config.jsonc'), '--root', folder.path];
  await using tutti = await startTutti({ args, env: github.env });

  const url = `http://ann:${SECRET}@${place}/${SECRET}?token=${SECRET}`;
  const request = {
    method: 'POST',
    url,
    headers: { Authorization: SECRET },
    body: { SECRET },
    queryParams: { key: SECRET },
  };
  const calls: [string, string, object, number][] = [
    ['http-client', 'send-request', { ...request, idempotencyKey: 'a' }, 200],
    ['http-client', 'send-request', { ...request, url: `http://${place}/drop?token=${SECRET}` }, 503],
    ['http-client', 'send-request', { ...request, headers: { Authorization: `${SECRET}\n` } }, 400],
    ['http-client', 'send-request', { method: 'GET', url, header: SECRET }, 400],
    ['http-client', 'generate-curl', request, 200],
    [
      'http-client',
      'compare-responses',
      { first: { body: SECRET }, second: { headers: { cookie: SECRET } } },
      200,
    ],
    ['environment-manager', 'get-env-vars', { filePath: '.env', showSecrets: true }, 200],
    [
      'environment-manager',
      'generate-env-template',
      { sourceFilePath: '.env', preserveDefaults: true, idempotencyKey: 'b' },
      200,
    ],
    ['docker-compose', 'parse-compose', { filePath: 'compose.yaml' }, 400],
    [
      'docker-compose',
      'generate-compose',
      { services: [{ name: 'a', image: 'x', environment: { A: SECRET } }] },
      200,
    ],
    ['db-schema-explorer', 'explore-schema', { dbPath: 'shop' }, 503],
    ['data-mock-generator', 'generate-mock-data', { dbPath: database, tableName: 'users' }, 400],
    ['cicd-monitor', 'list-pipelines', { repo: `https://ann:${SECRET}@github.com/acme/other.git` }, 404],
  ];
  for (const [server, tool, input, status] of calls) {
    const response = await tutti.request(`/api/tools/${server}/${tool}`, {
      method: 'POST',
      body: JSON.stringify(input),
    });
    expect(response.status, `${tool}: ${await response.text()}`).toBe(status);
  }
  // With no secret set, the webhook is off.
  expect((await fetch(`${tutti.url}/api/hooks/github`, deliveryOf('ping', {}, ''))).status).toBe(404);
  await tutti.kill('SIGTERM');
  echo.close();

  const files = (await readdir(tutti.dataDir, { recursive: true, withFileTypes: true })).filter((entry) =>
    entry.isFile(),
  );
  const stored = (
    await Promise.all(files.map((file) => readFile(join(file.parentPath, file.name), 'latin1')))
  ).join();
  expect(stored.includes('generate-curl')).toBe(true);
  expect(
    [SECRET, btoa(`ann:${SECRET}`), GITHUB_TOKEN].filter((secret) => (stored + tutti.log()).includes(secret)),
  ).toEqual([]);
});
