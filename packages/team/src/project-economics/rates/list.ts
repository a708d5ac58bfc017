import type { Db } from '../context.ts';
import type { Tables } from '../tables.ts';

export type Rate = Tables['economics_rates'];

/** The project's own first, and each holder's from the earliest on. */
export function ratesOf(db: Db, projectId: string): Promise<Rate[]> {
  return db
    .selectFrom('economics_rates')
    .selectAll()
    .where('projectId', '=', projectId)
    .where('deleted', '=', 0)
    .orderBy('userId', (order) => order.asc().nullsFirst())
    .orderBy('kind')
    .orderBy('startsOn')
    .execute();
}
