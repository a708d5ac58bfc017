import { stringify } from 'csv-stringify/sync';
import type { Cells, Sheet } from '../model.ts';
import { guarded } from './formulas.ts';

// Where the separator is a semicolon, an unquoted one would begin a cell that the guard never saw.
const OPTIONS = { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ } as const;

/** With a byte-order mark, without which Excel does not read UTF-8. */
export async function* toCsv({ columns, pages }: Sheet): AsyncGenerator<Uint8Array> {
  const recordOf = (cells: Cells) =>
    cells.map((cell, index) => {
      const decimals = columns[index]?.decimals;
      if (typeof cell === 'string') return guarded(cell);
      return decimals === undefined ? cell : cell?.toFixed(decimals);
    });
  yield Buffer.from(stringify([columns.map(({ title }) => title)], { ...OPTIONS, bom: true }));
  for await (const rows of pages) yield Buffer.from(stringify(rows.map(recordOf), OPTIONS));
}
