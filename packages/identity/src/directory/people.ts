import type { Actor, Person } from '@tutti/events';
import type { Database } from '@tutti/store';
import { didYouMean, keyOf, listed, ToolError } from '@tutti/wording';
import { findCaller } from '../access/callers.ts';
import { liveAgentKeys } from '../access/handles.ts';
import type { Caller } from '../rights.ts';
import { type Acting, OWNER } from './acting.ts';
import { findPerson, projectsOfClient, toPerson } from './person-rows.ts';
import { directoryTables } from './tables.ts';

/** `id` is its key's, and `userId` its person's. */
interface Agent {
  id: string;
  name: string;
  handle: string;
  userId: string;
}

/** The workspace's people, as a tool looks them up. `field` is the argument that an error names. */
export class People {
  protected readonly db: Database;
  protected readonly acting: Acting;

  constructor(db: Database, acting: Acting) {
    this.db = db;
    this.acting = acting;
  }

  /** By name, archived ones included. */
  async list(): Promise<Person[]> {
    const rows = await directoryTables(this.db).selectFrom('people').selectAll().execute();
    const known = await Promise.all(rows.map((row) => this.#asKnown(toPerson(row))));
    return known
      .filter((person) => person !== undefined)
      .toSorted((a, b) => a.name.localeCompare(b.name, 'en') || (a.id < b.id ? -1 : 1));
  }

  /** Only names, and whether or not the caller knows them: for the authors of what they may read. */
  async namesOf(userIds: readonly string[]): Promise<(userId: string) => string> {
    const people = directoryTables(this.db).selectFrom('people').select(['id', 'name']);
    const rows = await people.where('id', 'in', ['', ...new Set(userIds)]).execute();
    return (userId) => rows.find(({ id }) => id === userId)?.name ?? userId;
  }

  /** The live keys of agents, oldest first. Whose they may see is for the tool to decide. */
  agents(): Promise<Agent[]> {
    const keys = liveAgentKeys(this.db).select(['id', 'name', 'handle', 'userId']);
    return keys.orderBy('number').$narrowType<{ handle: string }>().execute();
  }

  /** The agents of the people whom the caller knows. */
  async knownAgents(): Promise<Agent[]> {
    const known = new Set((await this.list()).map(({ id }) => id));
    return (await this.agents()).filter(({ userId }) => known.has(userId));
  }

  /** By its handle, in any letter case, with or without the @. */
  async agent(handle: string, field = 'agent'): Promise<Agent> {
    const agents = await this.knownAgents();
    const wanted = keyOf(handle).replace(/^@/, '');
    const agent = agents.find((each) => each.handle === wanted);
    if (agent) return agent;
    const handles = agents.map((each) => each.handle);
    const hint =
      didYouMean(wanted, handles) || (agents.length > 0 ? ` The workspace has ${listed(handles)}.` : '');
    throw new ToolError('not_found', `${field}: there is no agent @${wanted}.${hint}`);
  }

  /** Anyone known, archived or not, by id in any letter case, or by a name or e-mail that only they have. */
  async get(userId: string = this.acting.caller.actor.id, field = 'userId'): Promise<Person> {
    const byId = await findPerson(this.db, userId);
    const known = byId && (await this.#asKnown(byId));
    if (known) return known;

    const people = await this.list();
    const key = keyOf(userId);
    const matches = people.filter(({ name, email }) => keyOf(name) === key || email?.toLowerCase() === key);
    const [only] = matches;
    if (only && matches.length === 1) return only;

    const ids = (only ? matches : people.filter((person) => !person.archived)).map(({ id }) => id);
    if (only) throw new ToolError('invalid_argument', `${field}: "${userId}" could be ${listed(ids, 'or')}.`);
    const hint = didYouMean(userId, ids) || ` The workspace has ${listed(ids)}.`;
    throw new ToolError('not_found', `${field}: there is no person "${userId}".${hint} add-person adds one.`);
  }

  /** The person that work is for, by default the caller. An archived one is refused, and so is a client. */
  async resolve(userId?: string, field = 'userId'): Promise<Person> {
    const person = await this.present(userId, field);
    if (person.role !== 'client') return person;
    throw new ToolError('invalid_argument', `${field}: ${person.name} is a client, and not of the team.`);
  }

  /** The same where a client will do. */
  async present(userId?: string, field = 'userId'): Promise<Person> {
    const person = await this.get(userId, field);
    if (!person.archived) return person;
    throw new ToolError('conflict', `${field}: ${person.name} is archived. Restore them with update-person.`);
  }

  /** Like `resolve`, for what is a person's own to say: only an admin may name someone else. */
  async actingFor(userId?: string): Promise<Person> {
    const person = await this.resolve(userId);
    const { actor, role } = this.acting.caller;
    if (person.id === actor.id || role === 'admin') return person;
    throw new ToolError('forbidden', `userId: only an admin may act for ${person.name}. Leave it out.`);
  }

  /** The rights that someone, or one of their keys, has now. Undefined if they have none. */
  asCaller(actor: Actor, keyId?: string | null): Promise<Caller | undefined> {
    return findCaller(this.db, actor, keyId);
  }

  /** The caller's time zone, or the owner's where the caller is not a person. */
  async timeZone(): Promise<string> {
    const caller = await findPerson(this.db, this.acting.caller.actor.id);
    return (caller ?? (await this.get(OWNER))).timeZone;
  }

  /** A client knows only themselves, and is known where their client's projects are. */
  async #asKnown(person: Person): Promise<Person | undefined> {
    const { caller } = this.acting;
    if (caller.role === 'client') return person.id === caller.actor.id ? person : undefined;
    if (person.role !== 'client' || caller.projects === null) return asKnownTo(caller, person);
    return asKnownTo(caller, { ...person, projects: await projectsOfClient(this.db, person) });
  }
}

/** Someone who is limited to projects knows only of those who work in them, and only of that work. */
function asKnownTo({ actor, projects }: Caller, person: Person): Person | undefined {
  if (projects === null || person.projects === null) return person;
  const shared = person.projects.filter((id) => projects.includes(id));
  return shared.length > 0 || person.id === actor.id ? { ...person, projects: shared } : undefined;
}
