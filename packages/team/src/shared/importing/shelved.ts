import type { ToolContext } from '@tutti/core';

export type Shelved = (thing: { id: string; version: number }) => boolean;

/** Tells the projects, clients and people that were archived with their import and left so since. Another import restores those. */
export async function shelvedIn({
  history,
  projects,
}: Pick<ToolContext, 'history' | 'projects'>): Promise<Shelved> {
  const events = projects.includes(null) ? await history.all(['workspace:import-taken-back']) : [];
  const shelved = new Set(
    events.flatMap(({ payload }) => payload.archived.map(({ id, version }) => `${id} ${version}`)),
  );
  return ({ id, version }) => shelved.has(`${id} ${version}`);
}
