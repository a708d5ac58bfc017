import { parseArguments, type Suite, systemContext, ToolError, text } from '@tutti/core';
import { NewPassword, Password, SESSION_LIFE_MS } from '@tutti/identity';
import { requestPasswordReset, workspace } from '@tutti/team';
import { json, type Request, type Response, Router } from 'express';
import { z } from 'zod';
import type { Invited, WaysIn } from '../api-types.ts';
import { rateLimit } from '../rate-limit.ts';
import type { SignIn } from '../sign-in.ts';
import type { SignOn } from '../sign-on/sign-on.ts';

/** From one address. Each costs a quarter of a second of hashing. */
const PASSWORDS_PER_MINUTE = 60;

const Link = z.object({ token: z.string() });
const Credentials = z.strictObject({ name: text(254), password: Password });
const Acceptance = z.strictObject({ token: z.string(), password: NewPassword });
const PasswordChange = z.strictObject({ current: Password, password: NewPassword });

/** The ways by which a browser gets its cookie, which scripts cannot read. */
export function sessionRoutes(suite: Suite, signIn: SignIn, signOn: SignOn | undefined): Router {
  const { accounts, host } = suite;
  const hasPasswords = signOn?.settings.passwords ?? true;
  const count = rateLimit(PASSWORDS_PER_MINUTE, 'tries');

  async function read<Form extends z.ZodObject>(request: Request, form: Form) {
    if (!hasPasswords) throw new ToolError('forbidden', 'Passwords are turned off here. Use single sign-on.');
    await count(request.ip ?? '');
    return parseArguments(form, request.body ?? {}, { noun: 'a field' });
  }

  function admit(request: Request, response: Response, cookie: string): void {
    const secure = request.get('origin')?.startsWith('https:');
    response.cookie(signIn.cookieName, cookie, {
      httpOnly: true,
      sameSite: 'strict',
      secure,
      maxAge: SESSION_LIFE_MS,
    });
    response.status(204).end();
  }

  const router = Router();
  if (signOn) {
    router
      .post('/sign-on', async (request, response) => {
        await count(request.ip ?? '');
        response.json({ url: await signOn.begin(request, response) });
      })
      .put('/sign-on', json({ limit: '16kb' }), async (request, response) => {
        await count(request.ip ?? '');
        admit(request, response, await signOn.finish(request, response));
      });
  }

  return router
    .use(json({ limit: '4kb' }))
    .get('/', (_request, response) => {
      response.json({
        hasPasswords,
        canReset: hasPasswords && host.mail !== undefined,
        signOn: signOn?.settings.name ?? null,
      } satisfies WaysIn);
    })
    .post('/', async (request, response) => {
      const { cookie, sessionId } = signIn.ownerSessionFor(Link.safeParse(request.body).data?.token ?? '');
      await accounts.admitOwner(sessionId);
      admit(request, response, cookie);
    })
    .delete('/', async (request, response) => {
      await accounts.signOut(signIn.sessionOf(request));
      response.clearCookie(signIn.cookieName).status(204).end();
    })
    .post('/password', async (request, response) => {
      const { name, password } = await read(request, Credentials);
      admit(request, response, await accounts.signIn(name, password));
    })
    .put('/password', async (request, response) => {
      const { actor, keyId } = await signIn.callerOrClient(request, 'api');
      if (keyId) throw new ToolError('forbidden', 'An API key cannot change a password.');
      const { current, password } = await read(request, PasswordChange);
      admit(request, response, await accounts.changePassword(actor.id, current, password));
    })
    .post('/reset', async (request, response) => {
      const form = await read(request, requestPasswordReset.input);
      if (!host.mail)
        throw new ToolError('not_found', 'This Tutti sends no e-mail. Ask an admin for a link.');
      await systemContext(suite, workspace, new AbortController().signal).call(requestPasswordReset, form);
      response.status(204).end();
    })
    .post('/invitation', async (request, response) => {
      const { id: userId, name } = await accounts.invited((await read(request, Link)).token);
      response.json({ userId, name } satisfies Invited);
    })
    .put('/invitation', async (request, response) => {
      const { token, password } = await read(request, Acceptance);
      admit(request, response, await accounts.acceptInvitation(token, password));
    });
}
