import { defineUndo } from '@tutti/core';
import { FilterState, filterChanges } from '@tutti/events';
import type { DeclaredTx, Reader } from '../context.ts';
import { deedOf } from '../deeds.ts';
import { asLeft } from '../undo/checks.ts';
import { readFilter, saveFilter } from './records.ts';

export const undoFilter = defineUndo({
  name: 'undo-filter',
  on: filterChanges,
  thing: ({ payload }) => payload.filterId,
  // Others get the event without its states.
  describe: ({ payload }) =>
    (payload.before ?? payload.after)
      ? deedOf(`the filter ${payload.filterId}`, payload)
      : 'changed a filter',
  version: async ({ payload }, tx: Reader) => (await readFilter(tx, payload.filterId))?.version,
  async run({ payload }, tx: DeclaredTx) {
    const current = asLeft(payload.filterId, await readFilter(tx, payload.filterId), FilterState, payload);
    await saveFilter(tx, current, { ...current, ...payload.before, deleted: payload.before === null });
  },
});
