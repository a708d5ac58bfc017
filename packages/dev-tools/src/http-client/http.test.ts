import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { inFolder } from '../shared/test/in-folder.ts';
import { permitted } from './addresses.ts';
import { httpClient } from './index.ts';

/** A server on loopback that echoes a request, or does what its path says. */
async function startEcho() {
  const heard = [];
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://echo');
    const { method, url, headers } = request;
    heard.push(url);
    if (pathname === '/to')
      response
        .writeHead(Number(searchParams.get('status') ?? 302), { location: searchParams.get('url') ?? url })
        .end();
    else if (pathname === '/stall') response.write('so far');
    else if (pathname === '/zipped')
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('é'.repeat(5e6)));
    else if (pathname === '/binary') response.writeHead(404).end(Buffer.from([0xff, 0xfe]));
    else void text(request).then((body) => response.end(JSON.stringify({ method, url, headers, body })));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close().closeAllConnections());
  const place = `127.0.0.1:${server.address().port}`;
  return { place, url: `http://${place}`, heard };
}

const [home, other, unlisted] = await Promise.all([startEcho(), startEcho(), startEcho()]);
const { call, refusal } = await inFolder([httpClient], { http: { allow: [home.place, other.place] } });
const get = (path, args = {}) => ({ method: 'get', url: home.url + path, ...args });
const echoed = async (args) => JSON.parse((await call('send-request', args)).body);

describe('the address rules', () => {
  const judge = (url, addresses, allow = []) => permitted(new URL(url), addresses, allow);

  it.each([
    ['127.8.0.1', 'loopback'],
    ['::1', 'loopback'],
    ['::ffff:127.0.0.1', 'loopback'],
    ['10.0.0.1', 'private'],
    ['172.31.0.1', 'private'],
    ['192.168.1.1', 'private'],
    ['100.64.0.1', 'private'],
    ['fd00::1', 'private'],
    ['169.254.0.7', 'link-local'],
    ['fe80::1', 'link-local'],
    ['0.0.0.0', 'reserved'],
    ['::', 'reserved'],
    ['224.0.0.1', 'reserved'],
    ['64:ff9b::a00:1', 'reserved'],
    ['::7f00:1', 'reserved'],
  ])('refuse a name that resolves to %s', (address, kind) => {
    expect(() => judge('https://shop.example', [address])).toThrow(
      new RegExp(`${kind} address.*add "shop.example:443" to http.allow`),
    );
  });

  it('keep only the public addresses of a name', () => {
    expect(judge('http://shop.example', ['10.0.0.1', '172.32.0.1', '2a00::1'])).toEqual([
      '172.32.0.1',
      '2a00::1',
    ]);
  });

  it('allow a listed host or address on that port alone', () => {
    expect(judge('http://Dev.Box/', ['10.0.0.1'], ['dev.box:80'])).toEqual(['10.0.0.1']);
    expect(judge('http://localhost:3000', ['::1', '127.0.0.1'], ['127.0.0.1:3000'])).toEqual(['127.0.0.1']);
    expect(() => judge('http://dev.box:81', ['10.0.0.1'], ['dev.box:80'])).toThrow('dev.box:81');
    expect(() => judge('https://dev.box', ['10.0.0.1'], ['dev.box:80'])).toThrow('dev.box:443');
  });
});

describe('send-request', () => {
  it('sends the query, headers, JSON and the credentials of a URL', async () => {
    const url = `http://ann:p%40ss@${home.place}/x?a=b%20c`;
    const args = {
      method: 'POST',
      url,
      queryParams: { q: ['1&2', 3] },
      headers: { 'X-Try': 2 },
      body: { a: 'é' },
    };

    expect(await echoed(args)).toMatchObject({
      url: '/x?a=b%20c&q=1%262&q=3',
      body: '{"a":"é"}',
      headers: {
        'x-try': '2',
        'content-type': 'application/json',
        authorization: `Basic ${btoa('ann:p@ss')}`,
      },
    });
  });

  it('refuses an unlisted port before it connects, also after a redirect', async () => {
    expect(await refusal('send-request', { method: 'GET', url: unlisted.url })).toContain(
      `add "${unlisted.place}"`,
    );
    expect(await refusal('send-request', get(`/to?url=${unlisted.url}`))).toContain(
      `add "${unlisted.place}"`,
    );
    expect(unlisted.heard).toEqual([]);
  });

  it('follows redirects as browsers do, and keeps credentials from another origin', async () => {
    const post = { method: 'POST', body: 'x', headers: { Authorization: 'Bearer t', 'X-Api-Key': 'k' } };
    const near = await echoed(get('/to?status=307&url=/end', post));
    const far = await echoed(get(`/to?url=${other.url}`, post));

    expect(near).toMatchObject({ method: 'POST', body: 'x', headers: { authorization: 'Bearer t' } });
    expect(far).toMatchObject({ method: 'GET', body: '' });
    expect(Object.keys(far.headers).toSorted()).toEqual(['connection', 'host', 'user-agent']);
  });

  it('caps redirects, time and size', async () => {
    expect(await refusal('send-request', get('/to'))).toContain('more than 5 times');
    expect(await refusal('send-request', get('/stall', { timeoutMs: 200 }))).toContain('200 ms');
    expect(await call('send-request', get('/zipped', { maxBodyBytes: 5 }))).toMatchObject({
      body: 'éé',
      truncated: true,
    });
    expect(await call('send-request', get('/binary'))).toMatchObject({
      status: 404,
      body: '//4=',
      bodyEncoding: 'base64',
    });
  });

  it('sends once for one idempotency key', async () => {
    const args = get('/once', { method: 'POST', idempotencyKey: 'k' });
    await call('send-request', args);

    expect(await call('send-request', args)).toMatchObject({ status: 200, body: '[hidden]' });
    expect(home.heard.filter((url) => url === '/once')).toHaveLength(1);
  });

  it('refuses another scheme, and a header of two lines', async () => {
    expect(await refusal('generate-curl', { method: 'GET', url: 'ftp://files.example' })).toContain('url:');
    expect(await refusal('send-request', get('/', { headers: { A: 'b\r\nC: d' } }))).toContain('headers.A');
  });
});

it('writes a curl command whose every argument reaches the program unchanged', async () => {
  const body = "@it's $(echo no) `x`\n!";
  const { curl } = await call(
    'generate-curl',
    get("/a[1]?b='", { method: 'PUT', headers: { 'X-A': '"$HOME"', 'X-B': '' }, body }),
  );
  const { stdout } = await promisify(execFile)('sh', [
    '-c',
    `curl() { printf '%s\\0' "$@"; }; ${String(curl)}`,
  ]);

  expect(stdout.split('\0').slice(0, -1)).toEqual([
    '-X',
    'PUT',
    '--globoff',
    `${home.url}/a[1]?b=%27`,
    '-H',
    'X-A: "$HOME"',
    '-H',
    'X-B;',
    '-H',
    'Content-Type: text/plain; charset=utf-8',
    '--data-raw',
    body,
  ]);
});

it('compares responses by structure', async () => {
  const compare = (first, second) => call('compare-responses', { first, second });
  const sent = await call('send-request', get('/same'));
  const { differences } = await compare(
    {
      status: 200,
      headers: { ETag: 'a', Date: 'x' },
      body: '{"id":9007199254740993,"a":[1,{"b":2}],"c":null,"d":1}',
    },
    {
      status: 201,
      headers: { etag: 'a', date: 'y' },
      body: '{"a":[1,{"b":"2"},3], "c":{}, "id":9007199254740992}',
    },
  );

  expect(differences.map(({ path, change }) => `${path} ${change}`)).toEqual([
    'status changed',
    'body.id changed',
    'body.a[1].b retyped',
    'body.a[2] added',
    'body.c retyped',
    'body.d removed',
  ]);
  const inherited = await compare({ headers: { constructor: 'a' }, body: '{"toString":1}' }, { body: '{}' });
  expect(inherited.differences.map(({ change }) => change)).toEqual(['removed', 'removed']);
  expect((await compare(sent, { ...sent, body: JSON.parse(sent.body) })).identical).toBe(true);
  expect((await compare({ body: 'a\nb' }, { body: 'a\nc' })).differences).toMatchObject([
    { path: 'body, from line 2', second: 'c' },
  ]);
});
