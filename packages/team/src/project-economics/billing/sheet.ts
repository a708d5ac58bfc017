import { ItemKind } from '@tutti/events';
import { rollups, sum } from 'd3-array';
import { z } from 'zod';
import { share, toMajor } from '../../shared/money.ts';
import { hoursOf } from '../budgets/terms.ts';

// What a statement or a credit note shows. It is stored in minor units, and tools give it in major ones.

const Party = z.object({ name: z.string(), address: z.string(), taxId: z.string() });

const Line = z.object({
  line: z.int().describe("Counted from 1. A credit note's is that of the line which it corrects."),
  kind: z.enum([...ItemKind.options, 'included']).describe('included is time that a fee covers.'),
  projectId: z.string(),
  project: z.string(),
  description: z.string(),
  userId: z.string().nullable(),
  from: z.string().nullable(),
  to: z.string().nullable(),
  late: z.boolean().describe('Whether it belongs to a period that has been billed before.'),
  seconds: z.int().nullable().describe('As billed, after any rounding.'),
  hourlyRate: z.number().nullable(),
  amount: z.number(),
  taxPercent: z.number(),
  receipt: z.string(),
  itemCount: z.int(),
});
export type Line = z.infer<typeof Line>;

const Tax = z.object({ percent: z.number(), net: z.number(), tax: z.number() });
export type Tax = z.infer<typeof Tax>;

export const Rounding = z.object({ minutes: z.int(), direction: z.enum(['up', 'nearest']) });
export type Rounding = z.infer<typeof Rounding>;

export const Sheet = z.object({
  sender: Party,
  recipient: Party,
  paymentDetails: z.string(),
  note: z.string(),
  rounding: Rounding.nullable().describe('Of each entry.'),
  lines: z.array(Line),
  taxes: z.array(Tax).describe("Each rate's net is summed, and its tax rounded once."),
});
export type Sheet = z.infer<typeof Sheet>;

export const ShownSheet = Sheet.extend({
  lines: z.array(
    Line.extend({ hours: z.number().nullable().describe('To two decimals. The amount goes by seconds.') }),
  ),
  net: z.number(),
  tax: z.number(),
  total: z.number().describe('Gross: the lines and the tax.'),
});

export const netOf = (lines: readonly Pick<Line, 'amount'>[]) => sum(lines, ({ amount }) => amount);

/** Highest rate first. */
export function taxesOn(lines: readonly Pick<Line, 'amount' | 'taxPercent'>[]): Tax[] {
  return rollups(lines, netOf, ({ taxPercent }) => taxPercent)
    .map(([percent, net]) => ({ percent, net, tax: share(net, Math.round(percent * 1_000), 100_000) }))
    .toSorted((a, b) => b.percent - a.percent);
}

export const totalOf = ({ taxes }: Pick<Sheet, 'taxes'>) => sum(taxes, ({ net, tax }) => net + tax);

export function presentSheet(sheet: Sheet, currency: string): z.infer<typeof ShownSheet> {
  const major = (minor: number) => toMajor(minor, currency);
  return {
    ...sheet,
    lines: sheet.lines.map((line) => ({
      ...line,
      hours: line.seconds && Math.sign(line.seconds) * hoursOf(Math.abs(line.seconds)),
      hourlyRate: line.hourlyRate && major(line.hourlyRate),
      amount: major(line.amount),
    })),
    taxes: sheet.taxes.map(({ percent, net, tax }) => ({ percent, net: major(net), tax: major(tax) })),
    net: major(netOf(sheet.lines)),
    tax: major(sum(sheet.taxes, ({ tax }) => tax)),
    total: major(totalOf(sheet)),
  };
}
