import { checkVersion, ToolError } from '@tutti/core';
import type { Project } from '@tutti/events';
import { isLocked } from '../shared/lock.ts';
import type { Tx } from './context.ts';
import type { Tables } from './tables.ts';

// What rates and costs have in common: both can be edited, deleted and restored.

type Row = Tables['economics_rates'] | Tables['economics_costs'];

export interface Wanted {
  id: string;
  expectedVersion?: number | undefined;
  /** Whether a deleted one is meant. */
  deleted?: boolean;
}

/** Checks that a looked-up row is one that the caller may change now, and gives its project. */
export async function openForChange<Found extends Row>(
  tx: Tx,
  noun: 'rate' | 'cost',
  row: Found | undefined,
  { id, expectedVersion, deleted = false }: Wanted,
): Promise<[Found, Project]> {
  const field = `${noun}Id`;
  if (!row || !tx.projects.includes(row.projectId)) {
    throw new ToolError('not_found', `${field}: there is no ${noun} ${id}.`, {
      advice: `list-${noun}s lists them.`,
    });
  }
  if (row.deleted && !deleted) {
    throw new ToolError('not_found', `${field}: ${id} is deleted.`, {
      advice: `restore-${noun} brings it back.`,
    });
  }
  if (deleted && !row.deleted) throw new ToolError('conflict', `${field}: ${id} is not deleted.`);
  checkVersion(row, expectedVersion);

  const project = await tx.projects.resolve(row.projectId);
  if (row.currency !== project.currency) {
    throw new ToolError(
      'conflict',
      `${field}: ${id} is in ${row.currency}, and ${project.name} is now in ${project.currency}. Enter it anew.`,
    );
  }
  return [row, project];
}

/** A changed row as it is to be stored. */
export function revised<Changed extends Row>(tx: Tx, previous: Row | null, changed: Changed): Changed {
  const deletedAt = changed.deleted ? tx.now.toISOString() : null;
  return { ...changed, deletedAt, version: (previous?.version ?? 0) + 1 };
}

/** Those deleted rows that their projects would take back, the latest deletion first. */
export function restorable<Deleted extends Row>(rows: readonly Deleted[], projects: readonly Project[]) {
  const fits = (row: Row, project: Project) =>
    project.id === row.projectId &&
    project.currency === row.currency &&
    !project.archived &&
    !isLocked(project, 'date' in row ? row.date : row.startsOn);
  return rows
    .filter((row) => projects.some((project) => fits(row, project)))
    .toSorted((a, b) => (b.deletedAt ?? '').localeCompare(a.deletedAt ?? '') || b.number - a.number);
}

export function revisionOf(before: Row | null, after: Row) {
  if (!before) return 'added';
  if (after.deleted) return 'deleted';
  return before.deleted ? 'restored' : 'edited';
}

/** The project that a new amount goes into. From here on only set-budget can change its currency. */
export async function projectForAmount(tx: Tx, projectName: string | undefined): Promise<Project> {
  return tx.projects.update(await tx.projects.resolve(projectName), { hasAmounts: true });
}
