import { isDeepStrictEqual } from 'node:util';
import type { Person } from '@tutti/events';
import type { WriteScope } from '@tutti/store';
import { keyOf, ToolError } from '@tutti/wording';
import { checkHandleIsFree, handleFrom } from '../access/handles.ts';
import { accessTables } from '../access/tables.ts';
import { type Acting, ANONYMOUS, OWNER, SYSTEM } from './acting.ts';
import { People } from './people.ts';
import { findPerson } from './person-rows.ts';
import { type Changes, withChanges } from './records.ts';
import { directoryTables } from './tables.ts';

export type PersonChanges = Changes<Omit<Person, 'id' | 'version'>>;

/** The people inside a transaction. Whichever server changes one, `workspace` tells of it. */
export class PeopleEditor extends People {
  readonly #scope: WriteScope;

  constructor(scope: WriteScope, acting: Acting) {
    super(scope.db, acting);
    this.#scope = scope;
  }

  async add(userId: string, fields: PersonChanges): Promise<Person> {
    if (this.acting.caller.projects !== null) {
      throw new ToolError(
        'forbidden',
        `You are limited to some projects, and cannot add ${userId}. Ask an admin.`,
      );
    }
    if ([ANONYMOUS, SYSTEM.id].includes(keyOf(userId))) {
      throw new ToolError('invalid_argument', `userId: "${userId}" is reserved. Choose another.`);
    }
    const existing = await findPerson(this.db, userId);
    if (existing) {
      throw new ToolError('conflict', `userId: ${existing.id} exists already.`, {
        advice: 'Change them with update-person.',
      });
    }
    if ((await this.agents()).some(({ handle }) => handle === keyOf(userId))) {
      throw new ToolError(
        'conflict',
        `userId: an agent is @${keyOf(userId)}. Choose another id, or change the agent's handle first.`,
      );
    }

    const blank: Person = {
      id: userId,
      name: userId,
      email: null,
      timeZone: await this.timeZone(),
      role: 'member',
      clientId: null,
      projects: null,
      archived: false,
      version: 1,
    };
    const person = withChanges(blank, fields);
    await this.#checkEmail(person);
    await directoryTables(this.db).insertInto('people').values(toRow(person)).execute();
    return this.#announce(null, person);
  }

  async update(before: Person, changes: PersonChanges): Promise<Person> {
    const edited = withChanges(before, changes);
    if (isDeepStrictEqual(edited, before)) return before;
    if (edited.id === OWNER && (edited.archived || edited.role !== 'admin' || edited.projects)) {
      throw new ToolError(
        'conflict',
        'The owner is always an admin of every project, and cannot be archived.',
      );
    }
    if (edited.email !== before.email) await this.#checkEmail(edited);

    const after = { ...edited, version: before.version + 1 };
    await directoryTables(this.db)
      .updateTable('people')
      .set(toRow(after))
      .where('id', '=', after.id)
      .execute();
    if (after.archived) await this.#shutOut(after.id);
    return this.#announce(before, after);
  }

  /** A key that is limited to projects sees only part of its own person, and must not save that part. */
  async updateCaller(changes: Pick<PersonChanges, 'name' | 'timeZone'>): Promise<Person> {
    const whole = await findPerson(this.db, this.acting.caller.actor.id);
    if (whole) await this.update(whole, changes);
    return this.get();
  }

  /** A handle for a new agent of this name, which no person or agent has. */
  handleFrom(name: string): Promise<string> {
    return handleFrom(this.db, name);
  }

  checkHandleIsFree(handle: string): Promise<void> {
    return checkHandleIsFree(this.db, handle);
  }

  /** For good: someone who is restored signs in again, and makes new keys. */
  async #shutOut(userId: string): Promise<void> {
    const tables = accessTables(this.db);
    for (const table of ['sessions', 'invitations', 'mailed_links', 'connect_codes'] as const)
      await tables.deleteFrom(table).where('userId', '=', userId).execute();
    const keys = await tables
      .updateTable('api_keys')
      .set({ revokedAt: this.acting.startedAt.toISOString() })
      .where('userId', '=', userId)
      .where('revokedAt', 'is', null)
      .returning(['id as keyId', 'name'])
      .execute();
    for (const key of keys)
      this.acting.publish(this.#scope, 'workspace:key-revoked', { userId, ...key }, 'workspace');
  }

  async #checkEmail({ id, email }: Person): Promise<void> {
    if (email === null) return;
    const people = await this.list();
    const holder = people.find(
      (other) => other.id !== id && other.email?.toLowerCase() === email.toLowerCase(),
    );
    if (holder)
      throw new ToolError('conflict', `email: ${holder.name} has that address already. Use another.`);
  }

  #announce(before: Person | null, after: Person): Person {
    const event = before ? 'workspace:person-updated' : 'workspace:person-added';
    const { id: userId, name, version } = after;
    this.acting.publish(this.#scope, event, { userId, name, version, before, after }, 'workspace');
    return after;
  }
}

function toRow(person: Person) {
  const projects = person.projects && JSON.stringify(person.projects);
  return { ...person, key: keyOf(person.id), projects, archived: Number(person.archived) };
}
