import { z } from 'zod';
import type { Db } from './context.ts';
import type { Tables } from './migrations.ts';

export const Standup = z.object({
  id: z.string(),
  projectId: z.string(),
  userId: z.string(),
  date: z.string(),
  yesterday: z.string().describe('An item on each line.'),
  today: z.string(),
  blockers: z.string(),
  at: z.string(),
  version: z.int(),
});

type Said = Pick<Tables['standup_reports'], 'yesterday' | 'today' | 'blockers'>;

export function itemsOf({ yesterday, today, blockers }: Said) {
  const lines = (text: string) => text.split('\n').filter(Boolean);
  return { yesterday: lines(yesterday), today: lines(today), blockers: lines(blockers) };
}

/** Newest first. */
export function reportsIn(db: Db, projectIds: readonly string[]) {
  return db
    .selectFrom('standup_reports')
    .selectAll()
    .where((eb) => eb.or(projectIds.map((id) => eb('projectId', '=', id))))
    .orderBy('date', 'desc')
    .orderBy('number', 'desc');
}
