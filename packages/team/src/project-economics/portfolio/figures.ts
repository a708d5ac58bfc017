import { sum } from 'd3-array';
import { z } from 'zod';
import { toMajor } from '../../shared/money.ts';
import type { ByKind } from './earnings.ts';

const Split = z.object({
  people: z.number().describe("People's time, and fees."),
  agents: z.number().describe("Agents' time and usage."),
  expenses: z.number().describe('Direct costs.'),
  total: z.number(),
});

export const Money = z.object({
  currency: z.string(),
  unbilled: Split.describe('What a statement for all that is open would come to, once all time is approved.'),
  billed: Split.describe('On statements, less credit notes.'),
  billedElsewhere: Split.describe('Time at its bill rates, fees and expenses.'),
  cost: Split,
  margin: Split.describe('Those three, less the cost.'),
  marginPercent: z.number().nullable().describe('Of those three.'),
});

/** In minor units. */
export type Shares = Omit<z.infer<typeof Split>, 'total'>;
export type Account = Record<'unbilled' | 'billed' | 'billedElsewhere' | 'cost', Shares>;

export const sharesOf = ({ time, fee, usage, expense }: ByKind): Shares => ({
  people: time + fee,
  agents: usage,
  expenses: expense,
});

/** Adds up accounts that are all in this currency. */
export function moneyOf(accounts: readonly Account[], currency: string): z.infer<typeof Money> {
  const split = (measure: (account: Account, share: keyof Shares) => number) => {
    const of = (share: keyof Shares) => sum(accounts, (account) => measure(account, share));
    const [people, agents, expenses] = [of('people'), of('agents'), of('expenses')];
    const major = (minor: number) => toMajor(minor, currency);
    return {
      people: major(people),
      agents: major(agents),
      expenses: major(expenses),
      total: major(people + agents + expenses),
    };
  };
  const earned = ({ unbilled, billed, billedElsewhere }: Account, share: keyof Shares) =>
    unbilled[share] + billed[share] + billedElsewhere[share];
  const only = (figure: keyof Account) => split((account, share) => account[figure][share]);
  const margin = split((account, share) => earned(account, share) - account.cost[share]);
  const { total } = split(earned);
  return {
    currency,
    unbilled: only('unbilled'),
    billed: only('billed'),
    billedElsewhere: only('billedElsewhere'),
    cost: only('cost'),
    margin,
    marginPercent: total > 0 ? Math.round((1_000 * margin.total) / total) / 10 : null,
  };
}
