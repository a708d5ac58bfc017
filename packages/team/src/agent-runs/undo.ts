import { defineUndo, needsNoUndo, ToolError } from '@tutti/core';
import { usdOf } from '../shared/dollars.ts';
import { happenings, type Tx } from './context.ts';
import { holderIdOf, readLimit, setLimit } from './cost/limit-changes.ts';
import { setPrice, storedPrice } from './cost/price-changes.ts';
import { changeSettings, readKey } from './keys.ts';
import { setReview } from './runs/review.ts';
import { readRun } from './runs/run.ts';

const limit = defineUndo({
  name: 'undo-agent-limit',
  on: ['agent:limit-set'],
  thing: ({ payload }) => `The limit of ${holderIdOf(payload)} for a ${payload.period}`,
  describe: ({ payload }) =>
    `${payload.after ? `set $${usdOf(payload.after.micros)} as` : 'changed'} the limit of ${holderIdOf(payload)} for a ${payload.period}`,
  version: async ({ payload }, { db }: Pick<Tx, 'db'>) => (await readLimit(db, payload)).version,
  async run({ payload }, tx: Tx) {
    // An admin who has since become a member gets the event without its amounts.
    if (payload.before === undefined)
      throw new ToolError('forbidden', 'Only an admin may change this limit.');
    await setLimit(tx, payload, payload.before?.micros ?? null);
  },
});

const agentSettings = defineUndo({
  name: 'undo-agent-settings',
  on: ['agent:settings-changed'],
  thing: ({ payload }) => `The settings of ${payload.keyId}`,
  version: async ({ payload }, { db }: Pick<Tx, 'db'>) => (await readKey(db, payload.keyId)).version,
  run: ({ payload: { keyId, userId, before } }, tx: Tx) => changeSettings(tx, { id: keyId, userId }, before),
});

const price = defineUndo({
  name: 'undo-model-price',
  on: ['agent:price-set'],
  role: 'admin',
  thing: ({ payload }) => `The price of ${payload.model}`,
  version: async ({ payload }, { db }: Pick<Tx, 'db'>) => (await storedPrice(db, payload.model)).version,
  run: ({ payload }, tx: Tx) => setPrice(tx, payload.model, payload.before),
});

const review = defineUndo({
  name: 'undo-review',
  on: ['agent:run-reviewed'],
  thing: ({ payload }) => `The review of ${payload.runId}`,
  version: async ({ payload }, { db }: Pick<Tx, 'db'>) => (await readRun(db, payload.runId)).reviewVersion,
  run: async ({ payload }, tx: Tx) => setReview(tx, await readRun(tx.db, payload.runId), payload.before),
});

export const undo = [limit, agentSettings, price, review, needsNoUndo(happenings)];
