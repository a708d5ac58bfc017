import { get } from 'node:http';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startTutti } from './tutti-process.ts';

let tutti;
beforeAll(async () => {
  tutti = await startTutti();
});
afterAll(() => tutti.stop());

const post = (tool, body, headers = {}) =>
  tutti.request(`/api/tools/${tool}`, { method: 'POST', body, headers });

async function failure(pending) {
  const response = await pending;
  return { status: response.status, ...(await response.json()).error };
}

describe('calling a tool', () => {
  it('gives its result, and a trace that holds the call and its event', async () => {
    const response = await post('workspace/create-project', '{"name": "Apollo"}');

    expect(await response.json()).toMatchObject({ name: 'Apollo' });
    const traceId = response.headers.get('X-Trace-Id');
    const { spans, events } = await tutti.get(`/api/traces/${traceId}`);
    expect(spans[0]).toMatchObject({ name: 'create-project', actor: { id: 'owner', via: 'api' } });
    expect(events).toMatchObject([{ name: 'workspace:project-created', traceId }]);
  });

  it('acts once for a repeated Idempotency-Key', async () => {
    const add = async () =>
      (await post('workspace/add-person', '{"userId": "ada"}', { 'Idempotency-Key': 'k' })).json();

    expect(await add()).toEqual({ ...(await add()), id: 'ada' });
  });

  it('leaves no trace of a background read, but only for the dashboard', async () => {
    const session = await tutti.request('/api/session', {
      method: 'POST',
      body: JSON.stringify({ token: tutti.token }),
      headers: { 'Content-Type': 'application/json' },
    });
    const browser = { Cookie: session.headers.get('set-cookie').split(';')[0] };
    const { key } = await tutti.call('workspace', 'create-api-key', { name: 'Quiet' });
    const traceOf = async (headers) => {
      const response = await fetch(`${tutti.url}/api/tools/workspace/list-people`, {
        method: 'POST',
        headers,
      });
      await tutti.call('workspace', 'update-profile', {});
      return (await tutti.request(`/api/traces/${response.headers.get('X-Trace-Id')}`)).status;
    };

    const background = { 'X-Tutti-Background': '1' };

    expect(await traceOf(browser)).toBe(200);
    expect(await traceOf({ ...background, ...browser })).toBe(404);
    expect(await traceOf({ ...background, Authorization: `Bearer ${key}` })).toBe(200);
    expect(await traceOf({ ...background, ...browser, Authorization: `Bearer ${tutti.token}` })).toBe(200);
  });

  it.each([
    ['workspace/create-project', '{}', 400, 'name: is required'],
    ['workspace/create-project', '{"name": ', 400, 'The body is not JSON'],
    ['workspace/create-project', '[1]', 400, 'must be an object'],
    ['workspace/create-projet', '{}', 404, 'Did you mean create-project?'],
    ['workspce/create-project', '{}', 404, 'Did you mean workspace?'],
    ['workspace/add-person', '{"userId": "owner"}', 409, 'exists already'],
  ])('at %s with %s is a %i', async (tool, body, status, message) => {
    expect(await failure(post(tool, body))).toMatchObject({
      status,
      message: expect.stringContaining(message),
    });
  });

  it('is refused past the size limit', async () => {
    const body = JSON.stringify({ name: 'x'.repeat(11_000_000) });

    expect(await failure(post('workspace/create-project', body))).toMatchObject({
      status: 413,
      code: 'too_large',
    });
  });
});

describe('history', () => {
  it('pages through events, oldest first, by pattern', async () => {
    const { head } = await tutti.get('/api/events?after=&pattern=&traceId=&limit=');
    for (const userId of ['p1', 'p2', 'p3']) await tutti.call('workspace', 'add-person', { userId });
    await tutti.call('workspace', 'create-project', { name: 'Zeus' });
    const names = async (query) =>
      (await tutti.get(`/api/events?${query}`)).events.map(({ payload }) => payload.name);

    expect(await names(`after=${head}&limit=2`)).toEqual(['p1', 'p2']);
    expect(await names(`after=${head}&pattern=*:project-*`)).toEqual(['Zeus']);
    expect(await names(`before=${head + 4}&latest=true&limit=2`)).toEqual(['p2', 'p3']);
  });

  it.each([
    ['limit=1001', 'limit: must be at most 1000.'],
    ['after=banana', 'after: must be a whole number.'],
    ['patern=*', 'patern: is not a parameter of this endpoint. Did you mean pattern?'],
  ])('refuses %s', async (query, message) => {
    expect(await failure(tutti.request(`/api/events?${query}`))).toMatchObject({ status: 400, message });
  });
});

describe('by default', () => {
  it.each([
    '/api/servers',
    '/api/events',
    '/api/me',
    '/api/network',
    '/api/traces/1',
    '/api/x',
    '/mcp',
    '/mcp/team/sse',
  ])('%s needs the token', async (path) => {
    expect((await fetch(tutti.url + path)).status).toBe(401);
    expect((await tutti.request(path, { headers: { Authorization: 'Bearer wrong' } })).status).toBe(401);
  });

  it('the health check and the static app need none', async () => {
    const page = await fetch(`${tutti.url}/board`);

    expect((await fetch(`${tutti.url}/healthz`)).status).toBe(200);
    expect(await page.text()).toContain('<script');
    expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
  });

  it('a page on another port or site is refused, whatever it sends', async () => {
    const from = async (Origin) => (await post('workspace/list-people', '{}', { Origin })).status;

    expect(await from(tutti.url)).toBe(200);
    for (const origin of ['http://127.0.0.1:1', 'https://example.com', 'null'])
      expect(await from(origin)).toBe(403);
  });

  it('a foreign Host is refused', async () => {
    const headers = { Host: 'example.com', Authorization: `Bearer ${tutti.token}` };

    const response = await new Promise((resolve) => get(`${tutti.url}/api/servers`, { headers }, resolve));

    expect(response.resume().statusCode).toBe(403);
  });

  it('a browser trades the token for a cookie that does not contain it', async () => {
    const signIn = (token) =>
      fetch(`${tutti.url}/api/session`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ token }),
      });

    const cookie = (await signIn(tutti.token)).headers.get('Set-Cookie');
    const me = await fetch(`${tutti.url}/api/me`, { headers: { Cookie: cookie.split(';')[0] } });

    expect((await signIn('wrong')).status).toBe(401);
    expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect(await me.clone().json()).toMatchObject({ person: { id: 'owner' } });
    expect(cookie + (await me.text())).not.toContain(tutti.token);
  });
});
