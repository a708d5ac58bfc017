import { AlreadyUndone, defineUndo, ToolError } from '@tutti/core';
import { workOf } from '@tutti/events';
import type { DeclaredTx } from '../context.ts';
import { titled } from '../deeds.ts';
import { editable, findWork } from '../lookup.ts';
import { readShare, setShare } from './shares.ts';

export const undoSharing = defineUndo({
  name: 'undo-sharing',
  on: ['scrum:sharing-changed'],
  thing: ({ payload }) => `The sharing of ${workOf(payload).id}`,
  describe: ({ payload }) =>
    `${payload.sharedWith ? 'shared' : 'stopped sharing'} ${titled(workOf(payload).id, payload.title)} with the client`,
  async run({ payload }, tx: DeclaredTx) {
    const work = await editable(tx, await findWork(tx, payload));
    const now = await readShare(tx, work.id);
    if (now === payload.previouslySharedWith) throw new AlreadyUndone(work.id);
    if (now !== payload.sharedWith)
      throw new ToolError('conflict', `${work.id} is shared with another client now.`);
    if (tx.actor.agent && payload.previouslySharedWith)
      throw new ToolError('forbidden', 'Only a person shares work with a client.');
    await setShare(tx, work, payload.previouslySharedWith);
  },
});
