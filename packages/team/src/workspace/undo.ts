import { isDeepStrictEqual } from 'node:util';
import { AlreadyUndone, defineUndo, needsNoUndo, type Transaction } from '@tutti/core';

/** A project's first budget, rate or cost marks it as having amounts, which no one did and no one would undo. */
export const firstAmount = needsNoUndo(['workspace:project-updated'], ({ payload: { before, after } }) =>
  isDeepStrictEqual({ ...before, hasAmounts: true, version: after?.version }, after),
);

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
