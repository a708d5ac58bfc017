import { idOf, listed, ToolError } from '@tutti/core';
import type { RetroFormat, RetroState } from '@tutti/events';
import type { Reader, Tx } from './context.ts';
import type { Tables } from './migrations.ts';

export type Retro = Tables['retro_retros'];

export const RetroId = idOf('RETRO');

const DEFAULT_VOTES = 6;

export function retrosOf({ db }: Reader, projectId: string) {
  return db
    .selectFrom('retro_retros')
    .selectAll()
    .where('projectId', '=', projectId)
    .orderBy('number', 'desc');
}

export function retroOfSprint({ db }: Reader, sprintId: string): Promise<Retro | undefined> {
  return db.selectFrom('retro_retros').selectAll().where('sprintId', '=', sprintId).executeTakeFirst();
}

export async function findRetro(reader: Reader, retroId: string, projectName?: string): Promise<Retro> {
  const retros = reader.db.selectFrom('retro_retros').selectAll();
  const retro = await retros.where('id', '=', retroId).executeTakeFirst();
  if (retro && reader.projects.includes(retro.projectId)) {
    await reader.projects.find(projectName, retro.projectId);
    return retro;
  }
  const known = (await retros.orderBy('number', 'desc').execute())
    .filter(({ projectId }) => reader.projects.includes(projectId))
    .map(({ id, status }) => `${id} (${status})`);
  const hint =
    known.length > 0
      ? `There are ${listed(known)}.`
      : 'Closing a sprint opens one, and so does create-retro.';
  throw new ToolError('not_found', `retroId: no retro ${retroId}.`, { advice: hint });
}

/** A retro that may still be changed. */
export async function findOpenRetro(tx: Tx, retroId: string, projectName?: string): Promise<Retro> {
  const retro = await findRetro(tx, retroId, projectName);
  await tx.projects.resolve(undefined, retro.projectId);
  if (retro.status === 'open') return retro;
  throw new ToolError('conflict', `${retro.id} is closed, and stays as it was.`, {
    advice: 'create-retro opens another.',
  });
}

interface Opening {
  projectId: string;
  sprintId: string | null;
  title: string;
  format?: RetroFormat | undefined;
  voteLimit?: number | undefined;
}

/** What is not given stays as it was in the project's last retro. */
export async function openRetro(tx: Tx, { format, voteLimit, ...opening }: Opening): Promise<Retro> {
  const last = await retrosOf(tx, opening.projectId).limit(1).executeTakeFirst();
  const retro: Retro = {
    ...(await tx.nextId('RETRO')),
    ...opening,
    format: format ?? last?.format ?? 'mad-sad-glad',
    voteLimit: voteLimit ?? last?.voteLimit ?? DEFAULT_VOTES,
    status: 'open',
    openedAt: tx.now.toISOString(),
    closedAt: null,
    version: 1,
  };
  await tx.db.insertInto('retro_retros').values(retro).execute();
  tx.publish('retro:opened', changeOf(null, retro));
  return retro;
}

/** Gives the change for the caller to publish. */
export async function saveRetro(tx: Tx, before: Retro, wanted: Retro) {
  const retro = { ...wanted, version: before.version + 1 };
  await tx.db.updateTable('retro_retros').set(retro).where('id', '=', retro.id).execute();
  return { retro, change: changeOf(before, retro) };
}

function changeOf(before: RetroState | null, after: Retro) {
  const { id: retroId, projectId, title, version } = after;
  return { projectId, retroId, title, version, before, after };
}
