import { defineTask, sweepAnswers, sweepFiles } from '@tutti/core';
import { sweepSpans } from '@tutti/store';

const HOUR_MS = 3_600_000;
const SPAN_DAYS = 14;
const ANSWER_DAYS = 30;
const UPLOAD_DAYS = 1 / 24;

/** Forgets old calls that published nothing, old idempotency keys, and uploads whose process died: a batch at a time, so that other writes get their turn. */
export const sweep = defineTask({
  name: 'sweep',
  everyMs: () => HOUR_MS,
  async run({ suite: { store, clock }, signal }) {
    const daysAgo = (days: number) => new Date(clock().getTime() - days * 24 * HOUR_MS);
    while (!signal.aborted && (await store.write(({ db }) => sweepSpans(db, daysAgo(SPAN_DAYS)))));
    while (!signal.aborted && (await store.write(({ db }) => sweepAnswers(db, daysAgo(ANSWER_DAYS)))));
    while (!signal.aborted && (await store.write(({ db }) => sweepFiles(db, daysAgo(UPLOAD_DAYS)))));
  },
});
