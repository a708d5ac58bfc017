import { findPerson, isFullAdmin, ToolError } from '@tutti/core';
import type { Accounts } from '@tutti/identity';
import type { RequestHandler } from 'express';
import { COMMAND } from '../../setup/command.ts';
import type { Workspace } from '../../setup/workspace.ts';
import { version } from '../../version.ts';
import type { Me } from '../api-types.ts';
import type { SignIn } from '../sign-in.ts';

/** Who is signed in and, for an admin, how to connect an agent to this workspace. */
export function meRoute(
  parts: { workspace: Workspace; accounts: Accounts; demo: boolean },
  signIn: SignIn,
): RequestHandler {
  const { workspace, accounts, demo } = parts;
  // These are secrets, so the snippet only marks their places.
  const places = {
    TUTTI_DATABASE_URL: 'postgres://USER:PASSWORD@HOST/DATABASE',
    TUTTI_SECRET_KEY: 'SECRET KEY',
  };
  const env = Object.fromEntries(Object.entries(places).filter(([name]) => !demo && process.env[name]));
  // Desktop clients have no shell's PATH, so both paths are in full.
  const stdio = { command: process.execPath, args: [COMMAND, 'stdio', ...workspace.flags], env };

  return async (request, response) => {
    const caller = await signIn.callerOrClient(request, 'api');
    const { actor, role, projects } = caller;
    const person = await findPerson(workspace.suite.store.db, actor.id);
    if (!person) throw new ToolError('unauthenticated', `${actor.id} has no access here.`);
    response.json({
      person: { ...person, role, projects: projects && [...projects] },
      hasPassword: await accounts.hasPassword(actor.id),
      sendsMail: workspace.suite.host.mail !== undefined,
      version,
      demo,
      stdio: isFullAdmin(caller) ? stdio : null,
    } satisfies Me);
  };
}
