import { Label, parseArguments, type Suite, systemContext, TimeZone, ToolError, text } from '@tutti/core';
import { admitNewcomer, workspace } from '@tutti/team';
import { parseCookie } from 'cookie';
import type { Request, Response } from 'express';
import { z } from 'zod';
import type { Provider } from './provider.ts';
import type { OidcSettings } from './settings.ts';

const ATTEMPT_LIFE_MS = 15 * 60_000;

const Return = z.strictObject({ query: text(8_000), timeZone: TimeZone.optional().catch(undefined) });

/**
 * Single sign-on. The provider sends the browser back to a page of the dashboard, which then calls
 * `finish`: a redirect from another site carries no strict cookie, while a page's own calls do.
 */
export class SignOn {
  readonly settings: OidcSettings;
  readonly #suite: Suite;
  readonly #secret: string;
  readonly #cookieName: string;
  #provider: Provider | undefined;

  constructor(suite: Suite, settings: OidcSettings, env: NodeJS.ProcessEnv) {
    const secret = env[settings.clientSecretEnv]?.trim();
    if (!secret)
      throw new Error(`The config has oidc, so set ${settings.clientSecretEnv} to the client's secret.`);
    this.settings = settings;
    this.#suite = suite;
    this.#secret = secret;
    this.#cookieName = `tutti-sign-on-${suite.store.workspaceId.slice(0, 8)}`;
  }

  /** Gives the provider's address to go to. */
  async begin(request: Request, response: Response): Promise<string> {
    // `Site` has checked that this is one of Tutti's own.
    const origin = request.get('origin');
    if (!origin)
      throw new ToolError('forbidden', 'Single sign-on is for browsers. A program uses an API key.');
    const { url, attempt } = await (await this.#open()).begin(`${origin}/signed-in`);
    response.cookie(this.#cookieName, attempt, {
      httpOnly: true,
      sameSite: 'strict',
      secure: origin.startsWith('https:'),
      maxAge: ATTEMPT_LIFE_MS,
    });
    return url;
  }

  /** Gives the new session's token. */
  async finish(request: Request, response: Response): Promise<string> {
    const { query, timeZone } = parseArguments(Return, request.body ?? {}, { noun: 'a field' });
    const provider = await this.#open();
    response.clearCookie(this.#cookieName);
    const who = await provider.finish(query, parseCookie(request.get('cookie') ?? '')[this.#cookieName]);
    const { accounts } = this.#suite;
    const session = await accounts.signOn(who);
    if (session) return session;

    const { email } = who;
    if (!email)
      throw new ToolError('forbidden', 'The provider gave no verified e-mail address to know you by.');
    const domain = email.slice(email.lastIndexOf('@') + 1).toLowerCase();
    const role = Object.entries(this.settings.domains).find(([name]) => name.toLowerCase() === domain)?.[1];
    if (role) {
      const system = systemContext(this.#suite, workspace, new AbortController().signal);
      await system.call(admitNewcomer, { email, name: Label.safeParse(who.name).data, timeZone, role });
    }
    const first = role && (await accounts.signOn(who));
    if (first) return first;
    throw new ToolError('forbidden', `No one here has the address ${email}. Ask an admin to add you.`);
  }

  async #open(): Promise<Provider> {
    this.#provider ??= await (await import('./provider.ts')).Provider.discover(this.settings, this.#secret);
    return this.#provider;
  }
}
