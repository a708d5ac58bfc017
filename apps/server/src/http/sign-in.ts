import { createHmac, hash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { type Caller, digestOf, identityOf, newToken, OWNER, type Suite, ToolError } from '@tutti/core';
import { BY_SIGN_ON, CLOSED_TO_CLIENTS } from '@tutti/identity';
import { parseCookie } from 'cookie';
import type { Config } from '../setup/config.ts';
import { rateLimit } from './rate-limit.ts';

type Incoming = Pick<IncomingMessage, 'headers'>;

const WRONG_TOKEN =
  'That token is wrong, or its key was revoked. Use an API key, or the token in the sign-in link that Tutti printed.';

/** Begins the cookie of a browser that came by the sign-in link. A password's cookie has no dot. */
const BY_LINK = 'link.';

export function bearerOf({ headers }: Incoming): string {
  return /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
}

/** Tells who a request is from: a program by its bearer token, a browser by its cookie. */
export class SignIn {
  /** Browsers share cookies between a host's ports, so each workspace names its own. */
  readonly cookieName: string;
  readonly #suite: Suite;
  readonly #token: Secret;
  readonly #hasPasswords: boolean;
  readonly #count: (who: string) => Promise<void>;

  constructor(suite: Suite, token: string, { requestsPerMinute, oidc }: Config) {
    this.cookieName = `tutti-${suite.store.workspaceId.slice(0, 8)}`;
    this.#suite = suite;
    this.#token = new Secret(token);
    this.#hasPasswords = oidc?.passwords ?? true;
    this.#count = rateLimit(requestsPerMinute, 'requests');
  }

  /** Someone of the team. `via` is how a program is recorded. A browser is always `web`, also when the Inspector speaks MCP. */
  async caller(request: Incoming, via: 'api' | 'mcp'): Promise<Caller> {
    const caller = await this.callerOrClient(request, via);
    if (caller.role === 'client') throw new ToolError('forbidden', `This ${CLOSED_TO_CLIENTS}.`);
    return caller;
  }

  /** For a route that is open to the role `client` too. */
  async callerOrClient(request: Incoming, via: 'api' | 'mcp'): Promise<Caller> {
    const { authorization } = request.headers;
    const caller = await (authorization === undefined
      ? this.#byCookie(request)
      : this.#byToken(bearerOf(request), via));
    const hasToken = caller.sessionId ? this.#cookieOf(request).startsWith(BY_LINK) : !caller.keyId;
    if (!hasToken) await this.#count(identityOf(caller));
    return caller;
  }

  sessionOf(request: Incoming): string {
    return this.#sessionIdOf(this.#cookieOf(request));
  }

  /** The session that the sign-in link's token is traded for. */
  ownerSessionFor(token: string): { cookie: string; sessionId: string } {
    const cookie = newToken(BY_LINK).token;
    if (this.#token.is(token)) return { cookie, sessionId: this.#sessionIdOf(cookie) };
    throw new ToolError(
      'unauthenticated',
      'That token is wrong. Use the one in the sign-in link that Tutti printed.',
    );
  }

  async #byToken(token: string, via: 'api' | 'mcp'): Promise<Caller> {
    if (this.#token.is(token)) return this.#suite.callerFor({ id: OWNER, via });
    const caller = await this.#suite.access.byKey(token, via);
    if (caller) return caller;
    throw new ToolError('unauthenticated', WRONG_TOKEN);
  }

  #cookieOf({ headers }: Incoming): string {
    return parseCookie(headers.cookie ?? '')[this.cookieName] ?? '';
  }

  /** A session that the link began depends on the token too, so that it ends when the token is changed. */
  #sessionIdOf(cookie: string): string {
    if (!cookie.startsWith(BY_LINK)) return digestOf(cookie);
    return createHmac('sha256', this.#token.value).update(cookie).digest('base64url');
  }

  async #byCookie(request: Incoming): Promise<Caller> {
    const isByPassword = ![BY_LINK, BY_SIGN_ON].some((way) => this.#cookieOf(request).startsWith(way));
    const caller =
      (this.#hasPasswords || !isByPassword) && (await this.#suite.access.bySession(this.sessionOf(request)));
    if (caller) return caller;
    throw new ToolError(
      'unauthenticated',
      'Send "Authorization: Bearer TOKEN", or sign in to the dashboard.',
    );
  }
}

/** Compares in a time that tells nothing about the value. */
class Secret {
  readonly value: string;
  readonly #digest: Buffer;

  constructor(value: string) {
    this.value = value;
    this.#digest = hash('sha256', value, 'buffer');
  }

  is(given: string): boolean {
    return timingSafeEqual(hash('sha256', given, 'buffer'), this.#digest);
  }
}
