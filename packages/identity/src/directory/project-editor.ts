import { isDeepStrictEqual } from 'node:util';
import type { Project } from '@tutti/events';
import { advanceCounter, type WriteScope } from '@tutti/store';
import { keyOf, ToolError } from '@tutti/wording';
import type { Acting } from './acting.ts';
import { ClientEditor } from './client-editor.ts';
import { People } from './people.ts';
import { match, Projects } from './projects.ts';
import { type Changes, withChanges } from './records.ts';
import { directoryTables } from './tables.ts';

export type ProjectChanges = Changes<Omit<Project, 'id' | 'named' | 'clientId' | 'version'>>;

const ID_FORM = /^project-\d+$/i;

/** The projects inside a transaction. Whichever server changes one, `workspace` tells of it. */
export class ProjectEditor extends Projects {
  readonly #scope: WriteScope;

  constructor(scope: WriteScope, acting: Acting) {
    super(scope.db, acting);
    this.#scope = scope;
  }

  /**
   * The project that a write means, as `find` chooses it; an archived one is refused. An empty
   * workspace gets its first project here, and an unnamed project takes the first name given.
   */
  async resolve(projectName?: string, ownerId?: string): Promise<Project> {
    const projects = await this.list();
    const isNewName =
      projectName !== undefined && !match(projects, projectName) && !ID_FORM.test(projectName);
    const noneNamed = projects.every((project) => !project.named);
    if (isNewName ? noneNamed : projects.length === 0 && projectName === undefined) {
      return this.create({ name: projectName });
    }

    const project = this.choose(projects, projectName, ownerId);
    if (!project.archived) return project;
    throw new ToolError('conflict', `${project.name} is archived.`, {
      advice: 'Restore it with update-project first.',
      reason: `${project.name} is archived. Restore it in Settings first.`,
    });
  }

  /** Like `resolve`, but a name that is not known makes a project. */
  async resolveOrCreate(projectName?: string, fields: ProjectChanges = {}): Promise<Project> {
    const isNew = projectName !== undefined && !match(await this.list(), projectName);
    return isNew ? this.create({ ...fields, name: projectName }) : this.resolve(projectName);
  }

  /**
   * If there is an unnamed project, it becomes this one, so that work done before naming stays in it.
   * `reserved` is a number that was taken from the counter `PROJECT` beforehand.
   */
  async create(fields: ProjectChanges, reserved?: number): Promise<Project> {
    if (this.acting.caller.projects !== null) {
      throw new ToolError(
        'forbidden',
        'You are limited to some projects, and cannot make one. Ask an admin.',
      );
    }
    const unnamed = (await this.list()).find((project) => !project.named);
    if (unnamed) {
      const inherited = unnamed.hasAmounts
        ? undefined
        : await this.#clientNamed(fields.client, fields.currency ?? unnamed.currency);
      return this.update(unnamed, { ...fields, currency: fields.currency ?? inherited?.currency });
    }
    if (fields.name !== undefined) await this.#checkName(fields.name);

    const number = reserved ?? (await advanceCounter(this.db, 'PROJECT'));
    const client = await this.#clientNamed(fields.client, fields.currency ?? 'EUR');
    const blank: Project = {
      id: `PROJECT-${number}`,
      name: 'Untitled project',
      named: fields.name !== undefined,
      currency: client?.currency ?? 'EUR',
      hasAmounts: false,
      timeZone: await new People(this.db, this.acting).timeZone(),
      client: null,
      clientId: client?.id ?? null,
      billable: true,
      lockedUntil: null,
      archived: false,
      version: 1,
    };
    const project = withChanges(blank, { ...fields, client: client?.name });
    await directoryTables(this.db)
      .insertInto('projects')
      .values({ ...toRow(project), number })
      .execute();
    return this.#announce(null, project);
  }

  /**
   * Only the server that keeps the amounts can tell whether they survive another currency. It says
   * so by passing `hasAmounts` with the change; anyone else is refused.
   */
  async update(before: Project, changes: ProjectChanges): Promise<Project> {
    const named = before.named || changes.name !== undefined;
    const client = await this.#clientNamed(changes.client, changes.currency ?? before.currency);
    const owner = client === undefined ? {} : { client: client?.name ?? null, clientId: client?.id ?? null };
    const edited = withChanges(before, { ...changes, named, ...owner });
    if (isDeepStrictEqual(edited, before)) return this.use(before);
    if (keyOf(edited.name) !== keyOf(before.name)) await this.#checkName(edited.name);
    if (edited.currency !== before.currency && before.hasAmounts && changes.hasAmounts === undefined) {
      throw new ToolError('conflict', `currency: ${before.name} already has amounts in ${before.currency}.`, {
        advice: 'Until something is spent, set-budget can change it.',
      });
    }

    const after = { ...edited, version: before.version + 1 };
    await directoryTables(this.db)
      .updateTable('projects')
      .set(toRow(after))
      .where('id', '=', after.id)
      .execute();
    return this.#announce(before, after);
  }

  async #clientNamed(name: string | null | undefined, currency: string) {
    if (typeof name !== 'string') return name;
    return new ClientEditor(this.#scope, this.acting).resolveOrCreate(name, currency);
  }

  async #checkName(name: string): Promise<void> {
    if (ID_FORM.test(name)) {
      throw new ToolError(
        'invalid_argument',
        `name: "${name}" reads like a project's id. Choose another name.`,
      );
    }
    const projects = directoryTables(this.db).selectFrom('projects').select('name');
    const taken = await projects.where('key', '=', keyOf(name)).executeTakeFirst();
    if (taken)
      throw new ToolError('conflict', `name: there is a project ${taken.name} already. Choose another.`);
  }

  #announce(before: Project | null, after: Project): Project {
    const event = before ? 'workspace:project-updated' : 'workspace:project-created';
    const { id: projectId, name, version } = after;
    this.acting.publish(this.#scope, event, { projectId, name, version, before, after }, 'workspace');
    return this.use(after);
  }
}

function toRow(project: Project) {
  return {
    ...project,
    key: keyOf(project.name),
    named: Number(project.named),
    hasAmounts: Number(project.hasAmounts),
    billable: Number(project.billable),
    archived: Number(project.archived),
  };
}
