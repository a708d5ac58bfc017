import { keyOf, listed, ToolError, type Transaction } from '@tutti/core';
import type { Person } from '@tutti/events';
import type { Who } from '@tutti/transfer/model';
import { group } from 'd3-array';
import type { Directory, Target } from './projects.ts';
import type { Imported } from './schemas.ts';

const MOST_NEW = 2_000;
const RESERVED = ['anonymous', 'system'];

export type Member = Pick<Person, 'id' | 'name' | 'email' | 'timeZone' | 'archived' | 'projects'>;

/** Matches the people in a file: by e-mail, then by name, and else as someone new. */
export class Roster {
  readonly #importer: Member;
  readonly #members: Member[];
  readonly #byEmail: Map<string | undefined, Member>;
  readonly #byName: Map<string, Member[]>;
  readonly #matched = new Map<Who, Member>();
  readonly #new = new Set<Member>();
  readonly #needed = new Map<Member, Set<Target>>();

  static async of({ people, projects }: Directory, named: Iterable<Who | null>): Promise<Roster> {
    const distinct = [...new Set(named)].filter((who) => who !== null);
    const roster = new Roster(await people.get(), await people.list(), distinct);
    if (roster.#new.size === 0 || projects.includes(null)) return roster;
    const strangers = listed([...roster.#new].map(({ name }) => name));
    throw new ToolError(
      'forbidden',
      `You are limited to some projects, and cannot add ${strangers}. Ask an admin to add them, then import again.`,
    );
  }

  private constructor(importer: Member, people: Member[], named: Who[]) {
    this.#importer = importer;
    this.#members = [...people];
    this.#byEmail = new Map(people.map((person) => [person.email?.toLowerCase(), person]));
    this.#byName = group(people, ({ name }) => keyOf(name));

    // Someone whom the file knows by one address is not its namesake with another.
    const spokenFor = new Set(named.map(({ email }) => email && this.#byEmail.get(email)));
    for (const who of named.toSorted((a, b) => Number(!a.email) - Number(!b.email))) {
      const member =
        (who.email ? this.#byEmail.get(who.email) : undefined) ??
        this.#named(who, (person) => !who.email || !spokenFor.has(person)) ??
        this.#enrol(who);
      if (who.email) {
        this.#byEmail.set(who.email, member);
        spokenFor.add(member);
      }
      this.#matched.set(who, member);
    }
  }

  /** Null is whoever imports. */
  get(who: Who | null): Member {
    return (who && this.#matched.get(who)) ?? this.#importer;
  }

  /** Like `get`, for a row that is going into `project`: someone new is then added to it. */
  need(who: Who | null, project: Target): Member {
    const member = this.get(who);
    this.#needed.set(member, (this.#needed.get(member) ?? new Set<Target>()).add(project));
    return member;
  }

  /** Someone who is here or about to be. */
  present(who: Who): Member | undefined {
    const [member, namesake] = this.#byName.get(keyOf(who.name)) ?? [];
    return member && !namesake && (!this.#new.has(member) || this.#needed.has(member)) ? member : undefined;
  }

  /** Says who is new, and who will not see their own work, since an import widens no one's rights. */
  describeIn(report: Imported): void {
    report.added.people = [...this.#new].filter((member) => this.#needed.has(member)).map(({ name }) => name);
    const outsiders = [...this.#needed]
      .filter(([{ projects }, targets]) => projects && [...targets].some(({ id }) => !projects.includes(id)))
      .map(([{ name }]) => name);
    if (outsiders.length === 0) return;
    report.warnings.push(
      `Some work of ${listed(outsiders)} is in projects that they cannot see. Add those under Settings › People.`,
    );
  }

  /**
   * They cannot sign in until they are invited. They are limited to the projects that they have work in,
   * or else every other client would see their names.
   */
  async admit(editor: Transaction['people']): Promise<void> {
    for (const member of this.#new) {
      const { id, name, email } = member;
      const projects = [...(this.#needed.get(member) ?? [])].map((project) => project.id);
      if (projects.length > 0) await editor.add(id, { name, email, projects: [...new Set(projects)] });
    }
  }

  #named({ name }: Who, isFree: (person: Member) => boolean): Member | undefined {
    const key = keyOf(name);
    const namesakes = (this.#byName.get(key) ?? []).filter(isFree);
    const active = namesakes.filter(({ archived }) => !archived);
    const candidates = active.length > 0 ? active : namesakes;
    if (candidates.length === 1) return candidates[0];
    const byId = this.#members.find((person) => keyOf(person.id) === key && isFree(person));
    if (byId || candidates.length === 0) return byId;
    const ids = listed(
      candidates.map(({ id }) => id),
      'or',
    );
    throw new ToolError(
      'invalid_argument',
      `"${name}" in the file could be ${ids}. Put the id or the e-mail address in the file, or rename one of them.`,
    );
  }

  #enrol({ name, email }: Who): Member {
    if (this.#new.size >= MOST_NEW) {
      throw new ToolError(
        'too_large',
        `The file names over ${MOST_NEW} new people. Check its person column.`,
      );
    }
    const handle =
      keyOf(name)
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 60)
        .replace(/\p{Surrogate}$/u, '') ?? 'person';
    const taken = new Set([...RESERVED, ...this.#members.map(({ id }) => keyOf(id))]);
    let id = handle;
    for (let count = 2; taken.has(id); count++) id = `${handle}-${count}`;

    const member = { id, name, email, timeZone: this.#importer.timeZone, archived: false, projects: null };
    this.#members.push(member);
    this.#byName.set(keyOf(name), [...(this.#byName.get(keyOf(name)) ?? []), member]);
    this.#new.add(member);
    return member;
  }
}
