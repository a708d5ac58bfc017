import { defineReaction } from '@tutti/core';
import type { Project } from '@tutti/events';
import { toMinor } from '../../shared/money.ts';
import type { Tx } from '../context.ts';
import { convertFrom } from '../usage/dollar-rates.ts';
import { ratesOf } from './list.ts';
import { ALL_TIME, putRate } from './rates.ts';

export const followClient = defineReaction({
  on: ['workspace:client-updated'],
  effect: "Gives the client's default rates to its projects",
  async run({ payload: { clientId } }, tx: Tx) {
    for (const project of await tx.projects.list())
      if (project.clientId === clientId) await inheritRates(tx, project);
  },
});

export const followProject = defineReaction({
  on: ['workspace:project-created', 'workspace:project-updated'],
  effect: "Gives it its client's default rates, and converts agents' usage into a new currency",
  async run({ payload: { projectId, before, after } }, tx: Tx) {
    const hasChanged = (field: keyof Project) => before?.[field] !== after?.[field];
    if (before && hasChanged('currency')) await convertFrom(tx, await tx.projects.get(projectId), ALL_TIME);
    if (after?.clientId && (['clientId', 'currency', 'archived'] as const).some(hasChanged))
      await inheritRates(tx, await tx.projects.get(projectId));
  },
});

/** A project follows its client's rates until it has a bill rate of its own. They become dated rates, as any other. */
async function inheritRates(tx: Tx, project: Project): Promise<void> {
  if (project.clientId === null || project.archived) return;
  const client = await tx.clients.get(project.clientId);
  const rates = (await ratesOf(tx.db, project.id)).filter(({ kind }) => kind === 'bill');
  if (client.currency !== project.currency || rates.some(({ inherited }) => !inherited)) return;

  for (const userId of new Set([null, ...[...client.personRates, ...rates].map((rate) => rate.userId)])) {
    const figure = client.personRates.find((rate) => rate.userId === userId)?.hourlyRate ?? client.hourlyRate;
    if (figure === null) continue;
    const amount = toMinor(figure, client.currency, 'hourlyRate');
    if (rates.findLast((rate) => rate.userId === userId)?.amount === amount) continue;
    const priced = await tx.projects.update(await tx.projects.get(project.id), { hasAmounts: true });
    await putRate(tx, priced, { projectId: project.id, kind: 'bill', userId, amount, inherited: 1 }, project);
  }
}
