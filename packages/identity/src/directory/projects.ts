import type { Project } from '@tutti/events';
import { type Database, type Given, prepared } from '@tutti/store';
import { didYouMean, keyOf, listed, ToolError } from '@tutti/wording';
import { type Caller, seesProject } from '../rights.ts';
import type { Acting } from './acting.ts';
import { type DirectoryTables, directoryTables } from './tables.ts';

const projectRows = (db: Database) => directoryTables(db).selectFrom('projects').selectAll();
const allProjects = prepared((db: Database) => projectRows(db).orderBy('number').compile());
const projectWith = prepared((db: Database, given: Given<{ id: string }>) =>
  projectRows(db).where('id', '=', given('id')).compile(),
);

/** The projects as one caller sees them: those outside their reach do not exist. */
export class Projects {
  protected readonly db: Database;
  protected readonly acting: Acting;

  constructor(db: Database, acting: Acting) {
    this.db = db;
    this.acting = acting;
  }

  /** Set if the caller is one of a client's people. Within their projects they see only what is shared with it. */
  get onlySharedWith(): string | undefined {
    return this.acting.caller.clientId;
  }

  /** Oldest first, archived ones included. */
  list(): Promise<Project[]> {
    return readProjects(this.db, this.acting.caller);
  }

  /**
   * Whether the caller may see this project's rows. Treat a row that fails this as missing. A row
   * of no project may be about any, so it is only for those who see them all.
   */
  includes(projectId: string | null): boolean {
    const { caller } = this.acting;
    return projectId === null ? caller.projects === null : seesProject(caller, projectId);
  }

  /** The project that a stored row belongs to. */
  async get(projectId: string): Promise<Project> {
    const row = await projectWith.first(this.db, { id: projectId });
    return this.use(row && this.includes(row.id) ? toProject(row) : named(await this.list(), projectId));
  }

  /**
   * The project that a read means: that of the thing it was given (`ownerId`), else the one named,
   * else the only one. Undefined in a workspace that has none.
   */
  async find(projectName?: string, ownerId?: string): Promise<Project | undefined> {
    const projects = await this.list();
    return projects.length === 0 ? undefined : this.choose(projects, projectName, ownerId);
  }

  /** For a read across projects: the one named, else all. */
  async scope(projectName?: string): Promise<Project[]> {
    if (projectName === undefined) return this.list();
    const project = await this.find(projectName);
    return project ? [project] : [];
  }

  protected choose(projects: readonly Project[], projectName?: string, ownerId?: string): Project {
    return this.use(choose(projects, projectName, ownerId, this.acting.caller.impliedProjectId));
  }

  protected use(project: Project): Project {
    this.acting.projectId ??= project.id;
    return project;
  }
}

export async function readProjects(db: Database, caller: Caller): Promise<Project[]> {
  const rows = await allProjects.all(db);
  return rows.filter((row) => seesProject(caller, row.id)).map(toProject);
}

function choose(
  projects: readonly Project[],
  projectName?: string,
  ownerId?: string,
  impliedId?: string,
): Project {
  const asked = projectName === undefined ? undefined : named(projects, projectName);
  if (ownerId === undefined) return asked ?? theOnly(projects, impliedId);

  const owner = named(projects, ownerId);
  if (asked && asked.id !== owner.id) {
    throw new ToolError(
      'invalid_argument',
      `projectName: what you gave belongs to ${owner.name}, not ${asked.name}. Leave projectName out.`,
    );
  }
  return owner;
}

export function match(projects: readonly Project[], nameOrId: string): Project | undefined {
  const key = keyOf(nameOrId);
  return projects.find((project) => keyOf(project.id) === key || keyOf(project.name) === key);
}

function named(projects: readonly Project[], nameOrId: string): Project {
  const project = match(projects, nameOrId);
  if (project) return project;
  const names = projects.map(({ name }) => name);
  const hint =
    didYouMean(nameOrId, names) || (names.length > 0 ? ` The workspace has ${listed(names)}.` : '');
  throw new ToolError('not_found', `projectName: there is no project "${nameOrId}".${hint}`);
}

function theOnly(projects: readonly Project[], impliedId?: string): Project {
  const active = projects.filter((project) => !project.archived);
  const candidates = active.length > 0 ? active : projects;
  const [only] = candidates;
  if (only && candidates.length === 1) return only;
  if (impliedId) return named(projects, impliedId);
  const names = candidates.map(({ name }) => name);
  throw new ToolError('invalid_argument', `projectName: say which project: ${listed(names, 'or')}.`);
}

function toProject({ number: _number, key: _key, ...row }: DirectoryTables['projects']): Project {
  return {
    ...row,
    named: row.named === 1,
    hasAmounts: row.hasAmounts === 1,
    billable: row.billable === 1,
    archived: row.archived === 1,
  };
}
