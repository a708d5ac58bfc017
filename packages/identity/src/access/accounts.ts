import type { Person } from '@tutti/events';
import type { Database, Store, WriteScope } from '@tutti/store';
import { keyOf, ToolError } from '@tutti/wording';
import { OWNER } from '../directory/acting.ts';
import { findPerson } from '../directory/person-rows.ts';
import type { DirectoryTables } from '../directory/tables.ts';
import type { Caller } from '../rights.ts';
import type { Access } from './access.ts';
import { countAttempt, forgetAttempts } from './attempts.ts';
import { hashPassword, isPassword } from './passwords.ts';
import { personBehind, type SignedOn } from './sign-on.ts';
import { accessTables } from './tables.ts';
import { digestOf, newToken } from './tokens.ts';

export const SESSION_LIFE_MS = 90 * 24 * 3_600_000;

/** Begins the token of a session that came by single sign-on. */
export const BY_SIGN_ON = 'sign-on.';

interface Parts {
  store: Store;
  access: Access;
  clock: () => Date;
  /** Leaves a span and an event for what a person did at the door. */
  record(
    scope: WriteScope,
    name: string,
    caller: Caller,
    event: `workspace:${'password-set' | 'signed-out'}`,
  ): void;
}

/** Passwords, invitations and sessions. These are no tools, since whoever uses them is not signed in yet. */
export class Accounts {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** `name` is a person's id or e-mail address. Gives the new session's token. */
  async signIn(name: string, password: string): Promise<string> {
    const { userId, hash } = await this.#check(name, password, 'That name or password is wrong.');
    return this.#parts.store.write(async ({ db }) => {
      if ((await accountOf(db, userId))?.hash !== hash)
        throw new ToolError('unauthenticated', 'That password has just been changed.');
      return this.#openSession(db, userId);
    });
  }

  /** Gives the new session's token, or undefined if the workspace has no such person. */
  signOn(who: SignedOn): Promise<string | undefined> {
    return this.#parts.store.write(async ({ db }) => {
      const person = await personBehind(db, who);
      return person && this.#openSession(db, person.id, BY_SIGN_ON);
    });
  }

  admitOwner(sessionId: string): Promise<void> {
    return this.#parts.store.write(({ db }) => this.#keepSession(db, OWNER, sessionId));
  }

  async signOut(sessionId: string): Promise<void> {
    const caller = await this.#parts.access.bySession(sessionId);
    if (!caller) return;
    await this.#parts.store.write(async (scope) => {
      await accessTables(scope.db).deleteFrom('sessions').where('digest', '=', sessionId).execute();
      this.#parts.record(scope, 'sign-out', caller, 'workspace:signed-out');
    });
  }

  async hasPassword(userId: string): Promise<boolean> {
    return (await accountOf(this.#parts.store.db, userId)) !== undefined;
  }

  async invited(token: string, db = this.#parts.store.db): Promise<Person> {
    const tables = accessTables(db);
    const digest = digestOf(token);
    const link =
      (await tables.selectFrom('invitations').selectAll().where('digest', '=', digest).executeTakeFirst()) ??
      (await tables.selectFrom('mailed_links').selectAll().where('digest', '=', digest).executeTakeFirst());
    if (link && link.expiresAt > this.#parts.clock().toISOString()) {
      const person = await findPerson(db, link.userId);
      if (person && (!('email' in link) || link.email === person.email)) return person;
    }
    throw new ToolError(
      'not_found',
      'This link has been used, replaced or has expired. Ask an admin for a new one.',
    );
  }

  async acceptInvitation(token: string, password: string): Promise<string> {
    await this.invited(token);
    const hash = await hashPassword(password);
    return this.#parts.store.write(async (scope) =>
      this.#setPassword(scope, (await this.invited(token, scope.db)).id, hash),
    );
  }

  async changePassword(userId: string, current: string, password: string): Promise<string> {
    await this.#check(userId, current, 'Your current password is wrong.');
    const hash = await hashPassword(password);
    return this.#parts.store.write((scope) => this.#setPassword(scope, userId, hash));
  }

  /** An unknown name is throttled, timed and answered like a wrong password. */
  async #check(name: string, password: string, refusal: string) {
    const { store, clock } = this.#parts;
    const account = await accountOf(store.db, name);
    await store.write(({ db }) => countAttempt(db, keyOf(account?.userId ?? name), clock()));
    if ((await isPassword(password, account?.hash)) && account) return account;
    throw new ToolError('unauthenticated', refusal);
  }

  /** Whoever knew the old password, or holds an old link, is shut out. */
  async #setPassword(scope: WriteScope, userId: string, hash: string): Promise<string> {
    const tables = accessTables(scope.db);
    for (const table of ['passwords', 'sessions', 'invitations', 'mailed_links', 'connect_codes'] as const)
      await tables.deleteFrom(table).where('userId', '=', userId).execute();
    await tables.insertInto('passwords').values({ userId, hash }).execute();
    const caller: Caller = { actor: { id: userId, via: 'web' }, role: 'viewer', projects: null };
    this.#parts.record(scope, 'set-password', caller, 'workspace:password-set');
    return this.#openSession(scope.db, userId);
  }

  async #openSession(db: Database, userId: string, prefix?: string): Promise<string> {
    const { token, digest } = newToken(prefix);
    await forgetAttempts(db, keyOf(userId));
    await this.#keepSession(db, userId, digest);
    return token;
  }

  async #keepSession(db: Database, userId: string, digest: string): Promise<void> {
    const now = this.#parts.clock();
    const expiresAt = new Date(now.getTime() + SESSION_LIFE_MS).toISOString();
    await accessTables(db).deleteFrom('sessions').where('expiresAt', '<', now.toISOString()).execute();
    await accessTables(db).insertInto('sessions').values({ digest, userId, expiresAt }).execute();
  }
}

/** The person with this id or else this e-mail address, if they can sign in. */
async function accountOf(db: Database, name: string) {
  const accounts = await accessTables(db)
    .withTables<DirectoryTables>()
    .selectFrom('passwords')
    .innerJoin('people', 'people.id', 'passwords.userId')
    .select(['userId', 'key', 'email', 'hash'])
    .where('archived', '=', 0)
    .execute();
  const wanted = keyOf(name);
  return (
    accounts.find(({ key }) => key === wanted) ??
    accounts.find(({ email }) => email && keyOf(email) === wanted)
  );
}
