import { keyOf, listed, type ToolContext, ToolError, type Transaction } from '@tutti/core';
import type { Project } from '@tutti/events';
import type { Row } from '@tutti/transfer/model';
import { group } from 'd3-array';
import { isLocked } from '../lock.ts';
import { groupInSlices } from './grouping.ts';
import type { Import, Imported } from './schemas.ts';
import { shelvedIn } from './shelved.ts';

const MOST_NEW = 500;
const NO_PROJECT = 'No project';

/** A project that rows go into. One with `toCreate` does not exist before the import's commit. */
export type Target = Pick<
  Project,
  'id' | 'name' | 'currency' | 'timeZone' | 'billable' | 'archived' | 'lockedUntil' | 'client'
> & {
  clientToFill?: string;
  /** It was archived with an earlier import, and comes back with this one. So may its client. */
  toRestore?: { withClient: boolean };
  toCreate?: { fields: Parameters<Transaction['projects']['create']>[0]; number: number | undefined };
};

/** Takes ids ahead of an import's commit, and gives the last. A dry run has none to take. */
export type Reserve = Transaction['nextId'] | null;

export type Directory = Pick<ToolContext, 'projects' | 'clients' | 'people' | 'inSlices' | 'history'>;

/** The projects in which a file's rows may be already: the one that it is to go into, or else any. */
export async function homesFor({ projects }: Directory, { projectName }: Import<Row>): Promise<string[]> {
  const all = await projects.list();
  return projectName === undefined ? all.map(({ id }) => id) : [find(all, projectName)?.id ?? []].flat();
}

/** Sorts rows into their projects. Those that are new it only imagines. `homeOf` gives the project of a row that came before. */
export async function sortIntoProjects<Kind extends Row & { currency?: string | null }>(
  directory: Directory,
  reserve: Reserve,
  { rows, projectName }: Import<Kind>,
  report: Imported,
  homeOf: (row: Kind) => string | undefined,
): Promise<Map<Target, Kind[]>> {
  const projects: (Project & Target)[] = await directory.projects.list();
  const byHome = await groupInSlices(directory, rows, homeOf);
  const spellings = await groupInSlices(
    directory,
    byHome.get(undefined) ?? [],
    ({ project }) => projectName ?? project,
  );
  const hasNames = [...spellings.keys()].some(Boolean);
  const blank = spellings.get('');
  if (hasNames && blank) report.warnings.push(`Rows that name no project go into "${NO_PROJECT}".`);
  const groups = group(spellings, ([name]) => looseKey(name || (hasNames ? NO_PROJECT : '')));

  const renames = await directory.history.all(['workspace:project-updated']);
  const onceNamed = (name: string) => {
    const rename = renames.findLast(
      ({ payload: { before } }) => before?.named && looseKey(before.name) === looseKey(name),
    );
    return projects.find(({ id }) => id === rename?.projectId);
  };

  const sorted = new Map<Target, Kind[]>();
  for (const project of projects) {
    const own = byHome.get(project.id);
    if (own) sorted.set(project, own);
  }
  for (const [key, variants] of groups) {
    const own = variants.map(([, some]) => some).reduce(inFileOrder);
    // The commonest spelling, and of those the plainest.
    const [[spelt] = ['']] = variants.toSorted(
      ([a, x], [b, y]) => y.length - x.length || a.localeCompare(b, 'en'),
    );
    const name = key ? spelt || NO_PROJECT : undefined;
    const target =
      (name === undefined
        ? theOnly(projects)
        : (find(projects, name) ?? (projectName ? undefined : onceNamed(name)))) ?? (await create(name, own));
    sorted.set(target, sorted.get(target)?.concat(own) ?? own);
  }
  const isShelved = await shelvedIn(directory);
  for (const project of projects.filter((each) => sorted.has(each) && isShelved(each))) {
    const withClient = project.clientId !== null && isShelved(await directory.clients.get(project.clientId));
    Object.assign(project, { archived: false, toRestore: { withClient } });
    report.added.projects.push(project.name);
  }
  for (const [target, own] of sorted) if (!target.toCreate) takeClient(target, own);
  report.projects = [...sorted.keys()].map(({ name }) => name);
  return sorted;

  function takeClient(target: Target, own: Kind[]): void {
    const client = onlyClientOf(own);
    if (!client || target.archived || keyOf(client) === keyOf(target.client ?? '')) return;
    if (target.client !== null)
      report.warnings.push(
        `The file has ${client} as the client of ${target.name}, which stays with ${target.client}.`,
      );
    else if (!directory.projects.includes(null))
      report.warnings.push(`Only an admin of all projects can give ${target.name} to ${client}.`);
    else target.clientToFill = client;
  }

  async function create(name: string | undefined, own: Kind[]): Promise<Target> {
    if (!directory.projects.includes(null)) {
      const yours = listed(
        projects.map((project) => project.name),
        'or',
      );
      throw new ToolError(
        'forbidden',
        `project: you are limited to some projects, and "${name ?? NO_PROJECT}" is not among them. Take its rows out, or choose ${yours} for all rows.`,
      );
    }
    if (report.added.projects.length >= MOST_NEW) {
      throw new ToolError(
        'too_large',
        `The file names over ${MOST_NEW} new projects. Check its project column.`,
      );
    }
    // The first new name goes to the unnamed project, if there is one.
    const unnamed = report.added.projects.length === 0 ? projects.find(({ named }) => !named) : undefined;
    const client = projectName === undefined ? own.find((row) => row.client)?.client : onlyClientOf(own);
    const inFile = unnamed?.hasAmounts ? undefined : own.find((row) => row.currency)?.currency;
    const currency = inFile ?? unnamed?.currency ?? 'EUR';
    const reserved = unnamed ? undefined : await reserve?.('PROJECT');
    const target = {
      id: reserved?.id ?? '',
      toCreate: { fields: { name, client, currency }, number: reserved?.number },
      timeZone: await directory.people.timeZone(),
      billable: true,
      archived: false,
      lockedUntil: null,
      client: null,
      ...unnamed,
      name: name ?? 'Untitled project',
      currency,
    };
    report.added.projects.push(target.name);
    return target;
  }
}

const inFileOrder = <Kind extends Row>(some: Kind[], more: Kind[]) =>
  some.concat(more).sort((a, b) => a.row - b.row);

function onlyClientOf(rows: readonly Row[]): string | undefined {
  const clients = [...new Set(rows.map(({ client }) => client))].filter(Boolean);
  return new Set(clients.map(keyOf)).size === 1 ? clients[0] : undefined;
}

const looseKey = (name: string) => keyOf(name).replace(/(?<=.)\.$/, '');

function find(projects: readonly Project[], name: string): Project | undefined {
  return (
    projects.find((project) => [project.id, project.name].some((known) => keyOf(known) === keyOf(name))) ??
    projects.find((project) => looseKey(project.name) === looseKey(name))
  );
}

function theOnly(projects: readonly Project[]): Project | undefined {
  const active = projects.filter(({ archived }) => !archived);
  if (active.length <= 1) return active[0];
  const names = active.map(({ name }) => name);
  throw new ToolError(
    'invalid_argument',
    `project: the file names none. Choose ${listed([...names, 'a new one'], 'or')}.`,
  );
}

/** Why a project takes nothing, or nothing dated `day`. */
export function whyClosed(project: Target, day?: string): string | undefined {
  if (project.archived) return `${project.name} is archived. Restore it, then import again.`;
  if (day === undefined || !isLocked(project, day)) return undefined;
  return `${project.name} is locked up to ${project.lockedUntil}. Move the lock, then import again.`;
}

/**
 * In an import's commit: creates a project that is new, or checks that one that was there still takes
 * what was planned for it. `days` are those of its new time or costs.
 */
export async function settleProject(
  { projects: editor, clients }: Pick<Transaction, 'projects' | 'clients'>,
  target: Target,
  days: Iterable<string> = [],
): Promise<Project> {
  const { toCreate, toRestore } = target;
  if (toRestore) {
    const shelved = await editor.get(target.id);
    if (toRestore.withClient && shelved.clientId)
      await clients.update(await clients.get(shelved.clientId), { archived: false });
    await editor.update(shelved, { archived: false });
  }
  const project = toCreate
    ? await editor.create(toCreate.fields, toCreate.number)
    : await editor.get(target.id);
  const isAsPlanned =
    project.id === target.id &&
    project.currency === target.currency &&
    (target.archived || !project.archived) &&
    (project.lockedUntil === target.lockedUntil || ![...days].some((day) => isLocked(project, day)));
  if (isAsPlanned) return project.client ? project : editor.update(project, { client: target.clientToFill });
  throw new ToolError(
    'conflict',
    `${project.name} was locked, archived or changed while the file was being saved, so nothing was imported. Import it again.`,
  );
}
