import type { Project } from '@tutti/events';
import { checkUnlocked } from '../../shared/lock.ts';
import type { Db, Tx } from '../context.ts';
import { tellSpend } from '../costs/spend.ts';
import { categoriesOf, sumOf } from '../costs/totals.ts';
import { ALL_TIME } from '../rates/rates.ts';
import { beginRepricing } from '../rates/repricing.ts';

type Holder = Pick<Project, 'id' | 'currency'>;

const ratesIn = (db: Db, { id: projectId, currency }: Holder) =>
  db
    .selectFrom('economics_dollar_rates')
    .selectAll()
    .where((eb) => eb.and({ projectId, currency }));

/** Oldest first. */
export function dollarRatesOf(db: Db, project: Holder) {
  return ratesIn(db, project)
    .where('perDollar', 'is not', null)
    .$narrowType<{ perDollar: number }>()
    .orderBy('startsOn')
    .execute();
}

export async function dollarRateOn(db: Db, project: Holder, startsOn: string) {
  const rate = await ratesIn(db, project).where('startsOn', '=', startsOn).executeTakeFirst();
  return rate ?? { perDollar: null, version: 0 };
}

/** Null removes it. Gives its version. */
export async function setDollarRate(
  tx: Tx,
  project: Project,
  startsOn: string,
  perDollar: number | null,
): Promise<number> {
  const old = await dollarRateOn(tx.db, project, startsOn);
  if (old.perDollar === perDollar) return old.version;
  checkUnlocked(project, startsOn, 'from');

  const { id: projectId, currency } = project;
  const rate = { perDollar, version: old.version + 1 };
  await tx.db
    .insertInto('economics_dollar_rates')
    .values({ projectId, currency, startsOn, ...rate })
    .onConflict((taken) => taken.columns(['projectId', 'currency', 'startsOn']).doUpdateSet(rate))
    .execute();
  tx.publish('economics:dollar-rate-set', {
    projectId,
    project: project.name,
    currency,
    from: startsOn === ALL_TIME ? null : startsOn,
    version: rate.version,
    before: old.perDollar === null ? null : { perDollar: old.perDollar },
    after: perDollar === null ? null : { perDollar },
  });
  await convertFrom(tx, project, startsOn);
  return rate.version;
}

export async function convertFrom(tx: Tx, project: Project, date: string): Promise<void> {
  const categories = await categoriesOf(tx.db, project.id);
  if (sumOf(categories, 'usageParts') + sumOf(categories, 'unconvertedMicros') === 0) return;
  const dollar = { id: 'USD', projectId: project.id, kind: 'dollar', userId: null } as const;
  const { moved } = await beginRepricing(tx, dollar, date);
  if (moved) await tellSpend(tx, await tx.projects.update(project, { hasAmounts: true }), moved);
}
