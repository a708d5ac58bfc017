import { defineReaction, type Transaction } from '@tutti/core';
import type { Tables } from './migrations.ts';

export const rememberReview = defineReaction({
  on: ['code:review-completed'],
  effect: 'Keeps the findings, to show them with the module',
  async run({ seq, at, payload }, { db }: Transaction<Tables>) {
    const review = { seq, at, issues: payload.issues, findings: JSON.stringify(payload.suggestions) };
    for (const file of payload.location ? [payload.location] : payload.files) {
      await db
        .insertInto('knowledge_reviews')
        .values({ file, ...review })
        .onConflict((row) => row.column('file').doUpdateSet(review).where('knowledge_reviews.seq', '<', seq))
        .execute();
    }
  },
});
