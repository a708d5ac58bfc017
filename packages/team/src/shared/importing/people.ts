import { keyOf, listed, ToolError, type Transaction } from '@tutti/core';
import type { Person } from '@tutti/events';
import type { Who } from '@tutti/transfer/model';
import { group } from 'd3-array';
import type { Directory, Target } from './projects.ts';
import { IMPORT_ENDS } from './record.ts';
import type { Imported } from './schemas.ts';
import { shelvedIn } from './shelved.ts';

const MOST_NEW = 2_000;
const RESERVED = ['anonymous', 'system'];

export type Member = Pick<Person, 'id' | 'name' | 'email' | 'timeZone' | 'archived' | 'projects'>;

const unaccented = (name: string) => keyOf(name).normalize('NFD').replace(/\p{M}/gu, '');

/** By the key of a name or an address, who went by it: before they were renamed, or by an earlier import's say. */
async function aliasesIn({ history }: Directory) {
  const [former, matched] = [new Map<string, string>(), new Map<string, string>()];
  for (const { payload } of await history.all(['workspace:person-updated']))
    for (const name of [payload.before?.name, payload.before?.email])
      if (name) former.set(keyOf(name), payload.userId);
  for (const { payload } of await history.all(IMPORT_ENDS))
    for (const [name, userId] of Object.entries(payload.people)) matched.set(keyOf(name), userId);
  return { former, matched };
}

interface Hints extends Awaited<ReturnType<typeof aliasesIn>> {
  chosen: Readonly<Record<string, string>>;
  /** People with the role client. They do none of the work, so no name is taken for theirs. */
  clients: readonly Member[];
  /** The ids of those who were archived with an earlier import. */
  shelved: ReadonlySet<string>;
}

/** Matches the people in a file: as they were matched by hand, by e-mail, by name, by a former one, and else as someone new. */
export class Roster {
  readonly #importer: Member;
  readonly #members: Member[];
  readonly #hints: Hints;
  readonly #byEmail: Map<string | undefined, Member>;
  readonly #byName: Map<string, Member[]>;
  readonly #byLetters: Map<string, Member[]>;
  readonly #matched = new Map<Who, Member>();
  readonly #new = new Set<Member>();
  readonly #needed = new Map<Member, Set<Target>>();

  static async of(
    directory: Directory,
    named: Iterable<Who | null>,
    chosen: Hints['chosen'],
  ): Promise<Roster> {
    const { people, projects } = directory;
    const distinct = [...new Set(named)].filter((who) => who !== null);
    const everyone = await people.list();
    const team = everyone.filter(({ role }) => role !== 'client');
    const roster = new Roster(await people.get(), team, distinct, {
      ...(await aliasesIn(directory)),
      chosen,
      clients: everyone.filter(({ role }) => role === 'client'),
      shelved: new Set(team.filter(await shelvedIn(directory)).map(({ id }) => id)),
    });
    if (roster.#new.size === 0 || projects.includes(null)) return roster;
    const strangers = listed([...roster.#new].map(({ name }) => name));
    throw new ToolError(
      'forbidden',
      `You are limited to some projects, and cannot add ${strangers}. Ask an admin to add them, then import again.`,
    );
  }

  private constructor(importer: Member, people: Member[], named: Who[], hints: Hints) {
    const { former, matched, chosen, shelved } = hints;
    this.#hints = hints;
    this.#importer = importer;
    this.#members = [...people];
    this.#byEmail = new Map(people.map((person) => [person.email?.toLowerCase(), person]));
    this.#byName = group(people, ({ name }) => keyOf(name));
    this.#byLetters = group(people, ({ name }) => unaccented(name));

    // Someone whom the file knows by one address is not its namesake with another.
    const spokenFor = new Set(named.map(({ email }) => email && this.#byEmail.get(email)));
    const choices = new Map(Object.entries(chosen).map(([name, choice]) => [keyOf(name), choice]));
    const choiceFor = ({ name }: Who) => choices.get(keyOf(name));
    const withId = (id: string | undefined) => people.find((person) => person.id === id);
    // One who is matched with another name in the file waits for that one.
    const turnOf = (who: Who) => Number(!who.email) + 2 * Number(Boolean(choiceFor(who)));
    for (const who of named.toSorted((a, b) => turnOf(a) - turnOf(b))) {
      const isFree = (person: Member) => !who.email || !spokenFor.has(person);
      const choice = choiceFor(who);
      const once = withId(former.get(who.email ?? '') ?? former.get(keyOf(who.name)));
      const member =
        choice === undefined
          ? (withId(matched.get(keyOf(who.name))) ??
            (who.email ? this.#byEmail.get(who.email) : undefined) ??
            this.#named(who, isFree) ??
            (once && isFree(once) ? once : undefined) ??
            this.#spelt(who, isFree) ??
            this.#enrol(who))
          : this.#chosen(who, choice);
      if (who.email) {
        this.#byEmail.set(who.email, member);
        spokenFor.add(member);
      }
      if (shelved.has(member.id)) this.#new.add(member);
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
    const lines = [...this.#matched].map(([{ name }, member]) => ({
      name,
      userId: member.id,
      as: member.name,
      isNew: this.#new.has(member),
    }));
    report.people = [...new Map(lines.map((line) => [line.name, line])).values()].sort((a, b) =>
      a.name.localeCompare(b.name, 'en'),
    );
    report.added.people = [...this.#new].filter((member) => this.#needed.has(member)).map(({ name }) => name);
    const namesakes = report.added.people.filter((name) =>
      this.#hints.clients.some((client) => keyOf(client.name) === keyOf(name)),
    );
    if (namesakes.length > 0)
      report.warnings.push(
        `Work never goes to someone with the role client, so a second ${listed(namesakes)} is added.`,
      );
    const outsiders = [...this.#needed]
      .filter(([member]) => !this.#new.has(member))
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
      if (projects.length === 0) continue;
      const limit = { projects: [...new Set(projects)] };
      if (this.#hints.shelved.has(id))
        await editor.update(await editor.get(id), { ...limit, archived: false });
      else await editor.add(id, { name, email, ...limit });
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

  /** `Jose` is `José`, if there is just one. */
  #spelt({ name }: Who, isFree: (person: Member) => boolean): Member | undefined {
    const [only, other] = (this.#byLetters.get(unaccented(name)) ?? []).filter(isFree);
    return other ? undefined : only;
  }

  #chosen(who: Who, choice: string): Member {
    const isTaken = who.email !== null && this.#byEmail.has(who.email);
    if (choice === '') return this.#enrol({ name: who.name, email: isTaken ? null : who.email });
    const member =
      this.#members.find(({ id }) => keyOf(id) === keyOf(choice)) ??
      this.#named({ name: choice, email: null }, () => true);
    if (member) return member;
    if (this.#hints.clients.some(({ id }) => keyOf(id) === keyOf(choice)))
      throw new ToolError(
        'invalid_argument',
        `people: ${choice} has the role client, and can be given no work.`,
      );
    throw new ToolError(
      'not_found',
      `people: there is no "${choice}", here or in the file, for ${who.name} to be.`,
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
    const { clients } = this.#hints;
    const taken = new Set([...RESERVED, ...[...this.#members, ...clients].map(({ id }) => keyOf(id))]);
    let id = handle;
    for (let count = 2; taken.has(id); count++) id = `${handle}-${count}`;

    const isClients = clients.some((client) => client.email?.toLowerCase() === email);
    const member = {
      id,
      name,
      email: isClients ? null : email,
      timeZone: this.#importer.timeZone,
      archived: false,
      projects: null,
    };
    this.#members.push(member);
    this.#byName.set(keyOf(name), [...(this.#byName.get(keyOf(name)) ?? []), member]);
    this.#byLetters.set(unaccented(name), [...(this.#byLetters.get(unaccented(name)) ?? []), member]);
    this.#new.add(member);
    return member;
  }
}
