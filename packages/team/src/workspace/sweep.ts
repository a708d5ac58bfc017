import { defineTask, sweepAnswers } from '@tutti/core';
import { sweepSpans } from '@tutti/store';

const HOUR_MS = 3_600_000;
const SPAN_DAYS = 14;
const ANSWER_DAYS = 30;

/** Forgets old calls that published nothing, and old idempotency keys: a batch at a time, so that other writes get their turn. */
export const sweep = defineTask({
  name: 'sweep',
  everyMs: () => HOUR_MS,
  async run({ suite: { store, clock }, signal }) {
    const daysAgo = (days: number) => new Date(clock().getTime() - days * 24 * HOUR_MS);
    while (!signal.aborted && (await store.write(({ db }) => sweepSpans(db, daysAgo(SPAN_DAYS)))));
    while (!signal.aborted && (await store.write(({ db }) => sweepAnswers(db, daysAgo(ANSWER_DAYS)))));
  },
});
