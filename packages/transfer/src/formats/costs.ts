import type { Batch, CostRow } from '../model.ts';
import { RowFault } from '../read/faults.ts';
import type { FieldOf } from '../read/fields.ts';
import type { Table } from '../read/table.ts';
import { label, rowOf } from './common.ts';

/** The lines of Tutti's own export that are no direct costs. */
const DERIVED = new Map([
  ['time', 'It is the price of logged time, which comes with the timesheet and the rates.'],
  ['usage', "It is agents' usage, which belongs to their runs and moves with a backup."],
]);

/** Tutti's costs, and any table with a date and an amount. */
export function readCosts(table: Table<FieldOf<'costs'>>): Batch {
  const { warnings } = table;
  const rows = table.read('date', (row): CostRow => {
    const derived = table.format === 'tutti-costs' && DERIVED.get(row.text('type').toLowerCase());
    if (derived) throw new RowFault(derived);
    const currency = row.text('currency');
    // Harvest writes "Euro - EUR".
    const code = /\b[A-Z]{3}$/.exec(currency.toUpperCase())?.[0] ?? '';
    if (currency && !Intl.supportedValuesOf('currency').includes(code)) {
      row.fault('currency', 'is not a code such as EUR');
    }
    return {
      ...rowOf(row),
      cells: table.digestOf(row),
      date: (row.moment('date') ?? row.fault('date', 'is empty')).day,
      category: label(row.text('category')) || 'other',
      amount: row.amount('amount') || row.fault('amount', 'is no amount'),
      currency: code || null,
      description: warnings.within(row.number, row.text('description'), 2_000),
    };
  });
  return { kind: 'costs', rows, ...table.remarks() };
}
