import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { STATUS_CODES } from 'node:http';
import { isIP } from 'node:net';
import { unescape } from 'node:querystring';
import { ToolError } from '@tutti/core';
import { codeOf } from '@tutti/store';
import { Agent, request as undiciRequest } from 'undici';
import { permitted, placeOf } from './addresses.ts';
import { type Request, webUrl } from './request.ts';
import { readBody } from './response-body.ts';

const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** Any other header may be a credential, and does not follow a redirect to another origin. */
const HARMLESS_HEADER = /^(?:accept(?:-.+)?|user-agent|content-type)$/i;

const REASONS: Record<string, string> = {
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'its name could not be looked up',
  ECONNREFUSED: 'nothing listens there',
  ECONNRESET: 'it broke off the connection',
  UND_ERR_SOCKET: 'it broke off the connection',
  UND_ERR_INVALID_ARG: 'a header such as Connection or Transfer-Encoding cannot be set by hand',
  UND_ERR_REQ_CONTENT_LENGTH_MISMATCH: 'Content-Length does not match the body',
  Z_DATA_ERROR: 'its body is not compressed as it says',
};

interface Limits {
  allow: readonly string[];
  timeoutMs: number;
  maxBodyBytes: number;
  followRedirects: boolean;
  signal: AbortSignal;
}

/** Sends a request and follows its redirects, all within one time limit. */
export async function exchange(first: Request, limits: Limits) {
  const startedAt = performance.now();
  const deadline = AbortSignal.timeout(limits.timeoutMs);
  const signal = AbortSignal.any([limits.signal, deadline]);
  const aborted = once(signal, 'abort');
  let request = first;

  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const { url } = request;
    let agent: Agent | undefined;
    try {
      agent = agentFor(permitted(url, await addressesOf(url, aborted), limits.allow));
      const { statusCode: status, headers, body } = await send(request, agent, signal);
      const { location } = headers;
      if (limits.followRedirects && REDIRECTS.includes(status) && typeof location === 'string') {
        body.on('error', () => {});
        request = redirected(request, status, location);
        continue;
      }
      return {
        status,
        statusText: STATUS_CODES[status] ?? '',
        url: withoutUser(url).href,
        redirects,
        headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, value ?? ''])),
        ...(await readBody(body, headers, limits.maxBodyBytes)),
        durationMs: Math.round(performance.now() - startedAt),
      };
    } catch (cause) {
      if (cause instanceof ToolError || limits.signal.aborted) throw cause;
      if (deadline.aborted) {
        throw new ToolError(
          'timeout',
          `${placeOf(url)} did not finish answering in ${limits.timeoutMs} ms. Raise timeoutMs.`,
        );
      }
      // A library's own message may quote the request, so only its code is passed on.
      const code = codeOf(cause);
      throw new ToolError(
        'unavailable',
        `The request to ${placeOf(url)} failed: ${REASONS[code] ?? (code || 'its answer is not HTTP')}.`,
      );
    } finally {
      await agent?.destroy();
    }
  }
  throw new ToolError('too_large', `${placeOf(first.url)} redirected more than ${MOST_REDIRECTS} times.`);
}

/** A look-up cannot be aborted, only left behind. */
async function addressesOf({ hostname }: URL, aborted: Promise<unknown>): Promise<string[]> {
  const found = lookup(hostname.replace(/^\[|\]$/g, ''), { all: true });
  const givenUp = aborted.then(() => Promise.reject(new Error('The look-up was given up.')));
  return (await Promise.race([found, givenUp])).map(({ address }) => address);
}

/** Connects to the very addresses that were checked, so that a second look-up cannot answer otherwise. */
function agentFor(addresses: readonly string[]): Agent {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  return new Agent({
    autoSelectFamily: true,
    connect: { lookup: (_host, _options, answer) => answer(null, found) },
  });
}

function send({ method, url, headers, body }: Request, dispatcher: Agent, signal: AbortSignal) {
  const has = (wanted: string) => headers.some(([name]) => name.toLowerCase() === wanted);
  const all = headers.flat();
  if (!has('user-agent')) all.push('User-Agent', 'Tutti');
  if (!has('authorization') && (url.username || url.password)) {
    all.push(
      'Authorization',
      `Basic ${Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64')}`,
    );
  }
  return undiciRequest(withoutUser(url), { method, headers: all, body: body ?? null, dispatcher, signal });
}

function redirected(request: Request, status: number, location: string): Request {
  const url = webUrl(location, request.url);
  if (!url)
    throw new ToolError(
      'forbidden',
      `${placeOf(request.url)} redirected to something that is not an HTTP URL.`,
    );
  const isSameOrigin = url.origin === request.url.origin;
  const headers = request.headers.filter(([name]) => isSameOrigin || HARMLESS_HEADER.test(name));
  const becomesGet = status === 303 ? request.method !== 'HEAD' : status < 303 && request.method === 'POST';
  if (!becomesGet) return { ...request, url, headers };
  return {
    method: 'GET',
    url,
    headers: headers.filter(([name]) => !/^content-/i.test(name)),
    body: undefined,
  };
}

function withoutUser(url: URL): URL {
  return Object.assign(new URL(url), { username: '', password: '' });
}
