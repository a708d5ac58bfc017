import { counted, defineUndo, ToolError } from '@tutti/core';
import type { Tx } from '../context.ts';
import { capacityOf, changeCapacity, changeDaysOff } from './capacity.ts';

const capacity = defineUndo({
  name: 'undo-capacity',
  on: ['time:capacity-set'],
  thing: ({ payload }) => `The capacity of ${payload.userId}`,
  describe: ({ payload }) => `set the weekly capacity of ${payload.userId}`,
  version: async ({ payload }, { db }: Pick<Tx, 'db'>) => (await capacityOf(db, payload.userId)).version,
  run: ({ payload }, tx: Tx) => changeCapacity(tx, payload.userId, payload.before ?? []),
});

const daysOff = defineUndo({
  name: 'undo-days-off',
  on: ['time:days-off-set'],
  thing: ({ payload }) => `The days off of ${payload.userId}`,
  describe: ({ payload: { userId, dates, off } }) =>
    `${off ? 'added' : 'removed'} ${counted(dates.length, 'day')} off for ${userId}`,
  async run({ payload: { userId, dates, off } }, tx: Tx) {
    if ((await changeDaysOff(tx, userId, dates, !off)).length < dates.length)
      throw new ToolError('conflict', 'Some of those days have been changed since.');
  },
});

export const capacityUndo = [capacity, daysOff];
