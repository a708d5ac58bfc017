import {
  accessTables,
  type CoreTables,
  digestOf,
  findPerson,
  keyOf,
  newToken,
  OpenSpan,
  OWNER,
  type Suite,
  ToolError,
} from '@tutti/core';
import type { Person } from '@tutti/events';
import type { Database, WriteScope } from '@tutti/store';
import { countAttempt, forgetAttempts } from './attempts.ts';
import { hashPassword, isPassword } from './passwords.ts';

export const SESSION_LIFE_MS = 90 * 24 * 3_600_000;

/** Passwords, invitations and sessions. These are no tools, since whoever uses them is not signed in yet. */
export class Accounts {
  readonly #suite: Suite;

  constructor(suite: Suite) {
    this.#suite = suite;
  }

  /** `name` is a person's id or e-mail address. Gives the new session's token. */
  async signIn(name: string, password: string): Promise<string> {
    const { userId, hash } = await this.#check(name, password, 'That name or password is wrong.');
    return this.#suite.store.write(async ({ db }) => {
      if ((await accountOf(db, userId))?.hash !== hash)
        throw new ToolError('unauthenticated', 'That password has just been changed.');
      return this.#openSession(db, userId);
    });
  }

  admitOwner(sessionId: string): Promise<void> {
    return this.#suite.store.write(({ db }) => this.#keepSession(db, OWNER, sessionId));
  }

  async signOut(sessionId: string): Promise<void> {
    const caller = await this.#suite.access.bySession(sessionId);
    if (!caller) return;
    await this.#suite.store.write(async (scope) => {
      await accessTables(scope.db).deleteFrom('sessions').where('digest', '=', sessionId).execute();
      this.#tell(scope, 'sign-out', 'workspace:signed-out', caller.actor.id);
    });
  }

  async hasPassword(userId: string): Promise<boolean> {
    return (await accountOf(this.#suite.store.db, userId)) !== undefined;
  }

  async invited(token: string, db = this.#suite.store.db): Promise<Person> {
    const invitation = await accessTables(db)
      .selectFrom('invitations')
      .select('userId')
      .where('digest', '=', digestOf(token))
      .where('expiresAt', '>', this.#suite.clock().toISOString())
      .executeTakeFirst();
    const person = invitation && (await findPerson(db, invitation.userId));
    if (person) return person;
    throw new ToolError(
      'not_found',
      'This link has been used, replaced or has expired. Ask an admin for a new one.',
    );
  }

  async acceptInvitation(token: string, password: string): Promise<string> {
    await this.invited(token);
    const hash = await hashPassword(password);
    return this.#suite.store.write(async (scope) =>
      this.#setPassword(scope, (await this.invited(token, scope.db)).id, hash),
    );
  }

  async changePassword(userId: string, current: string, password: string): Promise<string> {
    await this.#check(userId, current, 'Your current password is wrong.');
    const hash = await hashPassword(password);
    return this.#suite.store.write((scope) => this.#setPassword(scope, userId, hash));
  }

  /** An unknown name is throttled, timed and answered like a wrong password. */
  async #check(name: string, password: string, refusal: string) {
    const { store, clock } = this.#suite;
    const account = await accountOf(store.db, name);
    await store.write(({ db }) => countAttempt(db, keyOf(account?.userId ?? name), clock()));
    if ((await isPassword(password, account?.hash)) && account) return account;
    throw new ToolError('unauthenticated', refusal);
  }

  /** Whoever knew the old password, or holds an old link, is shut out. */
  async #setPassword(scope: WriteScope, userId: string, hash: string): Promise<string> {
    const tables = accessTables(scope.db);
    for (const table of ['passwords', 'sessions', 'invitations'] as const)
      await tables.deleteFrom(table).where('userId', '=', userId).execute();
    await tables.insertInto('passwords').values({ userId, hash }).execute();
    this.#tell(scope, 'set-password', 'workspace:password-set', userId);
    return this.#openSession(scope.db, userId);
  }

  async #openSession(db: Database, userId: string): Promise<string> {
    const { token, digest } = newToken();
    await forgetAttempts(db, keyOf(userId));
    await this.#keepSession(db, userId, digest);
    return token;
  }

  async #keepSession(db: Database, userId: string, digest: string): Promise<void> {
    const now = this.#suite.clock();
    const expiresAt = new Date(now.getTime() + SESSION_LIFE_MS).toISOString();
    await accessTables(db).deleteFrom('sessions').where('expiresAt', '<', now.toISOString()).execute();
    await accessTables(db).insertInto('sessions').values({ digest, userId, expiresAt }).execute();
  }

  #tell(
    scope: WriteScope,
    name: string,
    event: `workspace:${'password-set' | 'signed-out'}`,
    userId: string,
  ) {
    const caller = { actor: { id: userId, via: 'web' }, role: 'viewer', projects: null } as const;
    const span = new OpenSpan({ clock: this.#suite.clock, server: 'workspace', name, caller });
    span.publish(scope, event, { userId });
    scope.spans.push(span.end());
  }
}

/** The person with this id or else this e-mail address, if they can sign in. */
async function accountOf(db: Database, name: string) {
  const accounts = await accessTables(db)
    .withTables<CoreTables>()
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
