import { isDeepStrictEqual } from 'node:util';
import { addDays, dayOf, ToolError } from '@tutti/core';
import type { Project, RateState } from '@tutti/events';
import { checkUnlocked, firstOpenDay } from '../../shared/lock.ts';
import { toMajor } from '../../shared/money.ts';
import type { Db, Tx } from '../context.ts';
import { tellSpend } from '../costs/spend.ts';
import { totalsBy } from '../costs/totals.ts';
import { openForChange, restorable, revised, revisionOf, type Wanted } from '../revisions.ts';
import { type Rate, ratesOf } from './list.ts';
import { labourUnder, type RateHolder } from './pricing.ts';
import { beginRepricing } from './repricing.ts';

export const ALL_TIME = '';

const EVENTS = {
  added: 'economics:rate-set',
  edited: 'economics:rate-updated',
  deleted: 'economics:rate-deleted',
  restored: 'economics:rate-restored',
} as const;

export async function openRate(tx: Tx, wanted: Wanted) {
  const rates = tx.db.selectFrom('economics_rates').selectAll();
  return openForChange(tx, 'rate', await rates.where('id', '=', wanted.id).executeTakeFirst(), wanted);
}

/** A deleted rate cannot come back while another starts on its day. */
export async function restorableRates(db: Db, projects: readonly Project[]): Promise<Rate[]> {
  const rates = await db.selectFrom('economics_rates').selectAll().execute();
  const isFree = (rate: Rate) =>
    !rivalOf(
      rate,
      rates.filter(({ projectId, deleted }) => projectId === rate.projectId && !deleted),
    );
  return restorable(
    rates.filter((rate) => rate.deleted && isFree(rate)),
    projects,
  );
}

/** A person's running sums tell. Only for the project's rate must the labour be searched, from its first rate on. */
async function hasPricedLabour(db: Db, holder: RateHolder): Promise<boolean> {
  const { projectId, kind, userId } = holder;
  if (userId !== null) {
    const totals = await totalsBy(db, projectId, kind === 'bill' ? 'bill' : 'person')
      .selectAll()
      .execute();
    return totals.some(({ key, ...sums }) => {
      if (kind === 'bill') return key.slice(key.indexOf(' ') + 1) === userId && sums.seconds > 0;
      return (
        key === userId && (kind === 'agent' ? sums.agentAmount > 0 : sums.seconds > sums.unpricedSeconds)
      );
    });
  }
  const first = (await ratesOf(db, projectId)).find((rate) => hasSameHolder(rate, holder));
  if (!first) return false;
  const priced = db
    .selectFrom('economics_labour')
    .select('entryId')
    .where('projectId', '=', projectId)
    .where(labourUnder(holder))
    .where('date', '>=', first.startsOn)
    .where(kind === 'bill' ? 'value' : 'cost', 'is not', null);
  return (await priced.limit(1).executeTakeFirst()) !== undefined;
}

/** The rate that already starts on that day, for that person and kind. */
function rivalOf(rate: Pick<Rate, 'kind' | 'userId' | 'startsOn'>, rates: readonly Rate[]) {
  return rates.find((other) => hasSameHolder(other, rate) && other.startsOn === rate.startsOn);
}

/** Sets a rate from a day on. Without one it covers all time if none of that is priced yet, and else starts today. */
export async function putRate(
  tx: Tx,
  project: Project,
  wanted: RateHolder & Pick<Rate, 'amount' | 'inherited'>,
  { from, timeZone }: { from?: string | null | undefined; timeZone: string },
) {
  const isRaise = from === undefined && (await hasPricedLabour(tx.db, wanted));
  const startsOn =
    from === undefined
      ? firstOpenDay(project, isRaise ? dayOf(tx.now, timeZone) : ALL_TIME)
      : (from ?? ALL_TIME);
  const replaced = rivalOf({ ...wanted, startsOn }, await ratesOf(tx.db, project.id));
  if (replaced) return saveRate(tx, project, replaced, { ...replaced, ...wanted });
  const fresh = { startsOn, currency: project.currency, deleted: 0, deletedAt: null, version: 1 };
  return saveRate(tx, project, null, { ...(await tx.nextId('RATE')), ...wanted, ...fresh });
}

/** Adds, corrects, deletes or restores a rate, and reprices the time that it touches: at once if that is little. */
export async function saveRate(tx: Tx, project: Project, previous: Rate | null, changed: Rate) {
  const rates = await ratesOf(tx.db, project.id);
  if (isDeepStrictEqual(changed, previous)) return { ...presentRate(changed, rates), repricedEntries: 0 };
  const [earliest = ALL_TIME] = [changed.startsOn, previous?.startsOn ?? changed.startsOn].toSorted();
  checkUnlocked(project, earliest, 'from');
  const others = rates.filter(({ id }) => id !== changed.id);
  const rival = rivalOf(changed, others);
  if (rival) {
    throw new ToolError(
      'conflict',
      `from: ${rival.id} already starts then. Change or delete that one first.`,
      { reason: 'another rate already starts then. Change or delete that one first.' },
    );
  }

  const rate = revised(tx, previous, changed);
  await tx.db
    .insertInto('economics_rates')
    .values(rate)
    .onConflict((row) => row.column('number').doUpdateSet(rate))
    .execute();
  const { moved, ...repriced } = await beginRepricing(tx, rate, earliest);
  tx.publish(EVENTS[revisionOf(previous, rate)], {
    projectId: project.id,
    project: project.name,
    rateId: rate.id,
    ...repriced,
    version: rate.version,
    before: previous && !previous.deleted ? stateOf(previous) : null,
    after: rate.deleted ? null : stateOf(rate),
  });
  if (moved) await tellSpend(tx, project, moved);
  return { ...presentRate(rate, others), ...repriced };
}

/** `rates` are the project's, as `ratesOf` orders them. */
export function presentRate(rate: Rate, rates: readonly Rate[]) {
  const next = rates.find((other) => hasSameHolder(other, rate) && other.startsOn > rate.startsOn);
  return { ...rate, ...stateOf(rate), until: next ? addDays(next.startsOn, -1) : null };
}

function stateOf({ amount, currency, kind, userId, startsOn }: Rate): RateState {
  const from = startsOn === ALL_TIME ? null : startsOn;
  return { hourlyRate: toMajor(amount, currency), currency, kind, userId, from };
}

function hasSameHolder(a: Pick<Rate, 'kind' | 'userId'>, b: Pick<Rate, 'kind' | 'userId'>): boolean {
  return a.kind === b.kind && a.userId === b.userId;
}
