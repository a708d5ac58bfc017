import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { createTestFolder } from '@tutti/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { runTutti, startTutti } from './tutti-process.ts';

const MB = 2 ** 20;
const UPLOAD = '/api/uploads/scrum-board/add-attachment?taskId=1';
let tutti;

beforeAll(async () => {
  tutti = await startTutti();
  await tutti.call('workspace', 'create-project', { name: 'Apollo', client: 'Acme' });
  await tutti.call('scrum-board', 'create-task', { title: 'Pay by card' });
});
afterAll(() => tutti.stop());

const send = (name, body, path = UPLOAD) =>
  tutti.request(`${path}&name=${encodeURIComponent(name)}`, { method: 'POST', body });
const digestOf = async (response) => hash('sha256', Buffer.from(await response.arrayBuffer()));

it('streams 25 MB in and out, also through a backup', async () => {
  const bytes = randomBytes(25 * MB);
  const { url, size } = await (await send('film.mov', bytes)).json();
  await using folder = await createTestFolder();
  const backup = join(folder.path, 'all.gz');
  await runTutti(['backup', backup, '--data', tutti.dataDir]);
  await using copy = await startTutti({
    prepare: (dataDir) => runTutti(['restore', backup, '--data', dataDir]),
  });

  expect(size).toBe(25 * MB);
  expect(await digestOf(await tutti.request(url))).toBe(hash('sha256', bytes));
  expect(await digestOf(await copy.request(url))).toBe(hash('sha256', bytes));
  expect((await fetch(new URL(url, tutti.url))).status).toBe(401);
});

it('refuses a larger file before a byte of it is sent', async () => {
  const headers = { Authorization: `Bearer ${tutti.token}`, 'Content-Length': 25 * MB + 1 };
  const request = httpRequest(`${tutti.url}${UPLOAD}&name=long.mov`, { method: 'POST', headers });
  request.flushHeaders();

  const [response] = await once(request, 'response');
  expect(response.statusCode).toBe(413);
  request.destroy();
});

it('attaches nothing when the sender hangs up', async () => {
  const headers = { Authorization: `Bearer ${tutti.token}`, 'Content-Length': 9 * MB };
  const request = httpRequest(`${tutti.url}${UPLOAD}&name=half.mov`, { method: 'POST', headers }).on(
    'error',
    () => {},
  );
  request.write(Buffer.alloc(8 * MB), () => request.destroy());

  await expect
    .poll(async () => JSON.stringify(await tutti.get('/api/traces')), { timeout: 20_000 })
    .toContain('cancelled');
  expect(JSON.stringify(await tutti.call('scrum-board', 'get-task', { taskId: 1 }))).not.toContain(
    'half.mov',
  );
});

it.each([
  ['page.html', '<script>alert(1)</script>', 'text/plain; charset=utf-8', 'inline'],
  ['größe".svg', '<?xml version="1.0"?><svg onload="alert(1)"/>', 'text/plain; charset=utf-8', 'inline'],
  ['paper.pdf', '%PDF-1.4', 'application/octet-stream', 'attachment'],
  [
    'wide.html',
    Buffer.from('\ufeff<script>alert(1)</script>', 'utf16le'),
    'application/octet-stream',
    'attachment',
  ],
])('serves %s so that it cannot run script', async (name, content, type, disposition) => {
  const { url } = await (await send(name, content)).json();
  const { headers } = await tutti.request(url);

  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': type,
    'content-disposition': expect.stringMatching(`^${disposition}; filename=`),
    'content-security-policy': expect.stringContaining("sandbox; default-src 'none'"),
    'x-content-type-options': 'nosniff',
  });
});

it("opens an issued statement's expense to its receipt, which can no longer be replaced", async () => {
  const money = (tool, args) => tutti.call('project-economics', tool, args);
  const path = '/api/uploads/project-economics/attach-cost-receipt?costId=1';
  await money('log-cost', { category: 'Travel', amount: 80, billable: true, date: '2026-03-02' });
  await send('train.txt', 'Kiel and back', path);
  const { lines } = await money('issue-statement', {
    client: 'Acme',
    startDate: '2026-03-01',
    endDate: '2026-03-31',
  });

  expect((await send('taxi.txt', 'Elsewhere', path)).status).toBe(409);
  expect(await (await tutti.request(lines[0].receipt)).text()).toBe('Kiel and back');
});
