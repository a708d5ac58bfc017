import type { RateKind } from '@tutti/events';
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import { decimalsOf, PARTS } from '../../shared/money.ts';
import type { Db } from '../context.ts';
import type { Tables } from '../tables.ts';

/** Some of the labour rows. */
export type Scope = (eb: ExpressionBuilder<Tables, 'economics_labour'>) => Expression<SqlBool>;

/** Never an empty list, which PostgreSQL refuses. */
export function among(entryIds: readonly string[]): Scope {
  return (eb) => eb('entryId', 'in', entryIds.length > 0 ? entryIds : ['']);
}

// Prices are worked out in SQL, so that one rule serves a single entry and a million.

/** A column of the latest rate of a kind that had begun by the day of a row of labour. */
const latest = (column: string, kind: RateKind, whose: string) => `(
  select ${column} from economics_rates as rate
  where rate."projectId" = economics_labour."projectId" and rate.kind = '${kind}' and rate."userId" ${whose}
    and rate."startsOn" <= economics_labour.date and rate.deleted = 0
  order by rate."startsOn" desc limit 1
)`;

/** The same of the rate that applies: the person's, or else the project's. */
const ofRate = (column: 'amount' | '"startsOn"', kind: RateKind) =>
  `coalesce(${latest(column, kind, '= economics_labour."userId"')}, ${latest(column, kind, 'is null')})`;

const personalRate = (kind: RateKind) => latest('amount', kind, '= economics_labour."userId"');

/** The only rounding that a price gets: half up, by integer division. Null without a rate. */
const priceAt = (kind: RateKind) => `(seconds * ${ofRate('amount', kind)} + 1800) / 3600`;

/** A run with usage has its cost from that. */
const HAS_USAGE = `exists (select 1 from economics_bookings as booking where booking."runId" = economics_labour."runId")`;

const COST = sql.raw<number | null>(
  `case when "workedBy" = 'person' then ${priceAt('cost')} when ${HAS_USAGE} then 0 else ${priceAt('agent')} end`,
);
const VALUE = sql.raw<number | null>(
  `case when "workedBy" = 'person' and billable = 1 then ${priceAt('bill')} end`,
);

const BILLED_FROM = sql.raw<string | null>(
  `case when "workedBy" = 'person' and billable = 1 then ${ofRate('"startsOn"', 'bill')} end`,
);

const BILL_RATE = sql.raw<number | null>(
  `case when "workedBy" = 'person' and billable = 1 then ${ofRate('amount', 'bill')} end`,
);
/** An entry may be billed before the ledger has heard of it. */
export const SETTLED = sql.raw<number>(
  `coalesce((select case standing when 'billed-elsewhere' then 2 else 1 end from settled_items where "itemId" = economics_labour."entryId"), 0)`,
);

/** The columns that pricing fills, for any rows that go by the name `economics_labour`. */
export const PRICES = {
  cost: COST,
  value: VALUE,
  billedFrom: BILLED_FROM,
  billRate: BILL_RATE,
  settled: SETTLED,
};

/** Prices labour at the rates of its days. */
export function pricing(db: Db, scope: Scope) {
  return db.updateTable('economics_labour').set(PRICES).where(scope).where('seconds', '>', 0);
}

/** The same for labour that has been priced before. It counts the rows whose price changed. */
export async function reprice(db: Db, scope: Scope, kind: RateKind): Promise<number> {
  const { numUpdatedRows } = await pricing(db, scope)
    .where(sql<boolean>`(cost is distinct from ${COST} or value is distinct from ${VALUE})`)
    .executeTakeFirstOrThrow();
  // A bill rate may take over from one of the same amount, or change by less than an entry's rounding.
  if (kind === 'bill')
    await pricing(db, scope)
      .where(
        sql<boolean>`("billedFrom" is distinct from ${BILLED_FROM} or "billRate" is distinct from ${BILL_RATE})`,
      )
      .execute();
  return Number(numUpdatedRows);
}

/** Turns usage into the project's currency at the dollar rates of its days. It counts the rows that changed. */
export async function convert(db: Db, scope: Scope, currency: string): Promise<number> {
  const perDollar =
    currency === 'USD'
      ? sql`1.0`
      : sql`(
        select "perDollar" from economics_dollar_rates as rate
        where rate."projectId" = economics_labour."projectId" and currency = ${currency}
          and "startsOn" <= economics_labour.date and "perDollar" is not null
        order by "startsOn" desc limit 1
      )`;
  const partsInAMillion = sql.lit(10 ** decimalsOf(currency) * PARTS);
  const inParts = (micros: string) =>
    sql<
      number | null
    >`cast(round(${sql.raw(micros)} * ${perDollar} * ${partsInAMillion} / 1000000) as bigint)`;
  const [usageParts, openParts] = [inParts('"spendMicros"'), inParts('("spendMicros" - "settledMicros")')];
  const { numUpdatedRows } = await db
    .updateTable('economics_labour')
    .set({ usageParts, openParts })
    .where(scope)
    .where((eb) =>
      eb('usageParts', 'is distinct from', usageParts).or('openParts', 'is distinct from', openParts),
    )
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

export interface RateHolder {
  projectId: string;
  kind: RateKind;
  userId: string | null;
}

/** Of a project's labour, what a holder's rates apply to. A project's rate passes over those who have their own. */
export function labourUnder({ kind, userId }: RateHolder): Scope {
  return (eb) =>
    eb.and([
      eb('seconds', '>', 0),
      eb('workedBy', '=', kind === 'agent' ? 'agent' : 'person'),
      userId === null ? sql.raw<boolean>(`${personalRate(kind)} is null`) : eb('userId', '=', userId),
    ]);
}
