import { isDeepStrictEqual } from 'node:util';
import { AlreadyUndone, defineUndo, needsNoUndo, ToolError, type Transaction } from '@tutti/core';
import { changeClient } from './clients.ts';

/** A project's first budget, rate or cost marks it as having amounts, which no one did and no one would undo. */
export const firstAmount = needsNoUndo(['workspace:project-updated'], ({ payload: { before, after } }) =>
  isDeepStrictEqual({ ...before, hasAmounts: true, version: after?.version }, after),
);

export const importTakenBack = needsNoUndo(['workspace:import-taken-back']);

export const linkOfWhatIsGone = needsNoUndo(['workspace:link-removed'], ({ payload }) => payload.isGone);

export const undoLink = defineUndo({
  name: 'undo-link',
  on: ['workspace:link-added', 'workspace:link-removed'],
  role: 'admin',
  thing: ({ payload: { kind, name, projectId } }) => `The link of the ${kind} ${name} to ${projectId}`,
  describe: ({ name, payload }) =>
    `${name === 'workspace:link-added' ? 'linked' : 'unlinked'} the ${payload.kind} ${payload.name}`,
  version: ({ payload }, tx: Transaction) => tx.links.versionOf(payload),
  async run({ name, payload }, tx: Transaction) {
    const changed = await tx.links.set(payload, { linked: name === 'workspace:link-removed' });
    if (!changed) throw new AlreadyUndone(`The link of ${payload.name}`);
  },
});

/** A project follows its client's name, and so follows the undoing of a renaming too. */
export const renamedClient = needsNoUndo(
  ['workspace:project-updated'],
  ({ payload: { before, after } }) =>
    Boolean(after?.clientId) &&
    isDeepStrictEqual({ ...before, client: after?.client, version: after?.version }, after),
);

export const undoClient = defineUndo({
  name: 'undo-client',
  on: ['workspace:client-created', 'workspace:client-updated'],
  role: 'admin',
  thing: ({ payload }) => payload.clientId,
  describe: ({ payload }) => `${payload.before ? 'edited' : 'added'} the client ${payload.name}`,
  version: async ({ payload }, tx: Transaction) => (await tx.clients.get(payload.clientId)).version,
  async run({ payload: { clientId, before } }, tx: Transaction) {
    if (!tx.projects.includes(null))
      throw new ToolError('forbidden', 'Only an admin of all projects can change a client.');
    const client = await tx.clients.get(clientId);
    if (before) return changeClient(tx, client, before);
    if ((await tx.projects.list()).some((project) => project.clientId === clientId))
      throw new ToolError('conflict', `${client.name} has projects.`);
    return changeClient(tx, client, { archived: true });
  },
});
