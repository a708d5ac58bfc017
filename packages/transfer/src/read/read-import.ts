import { ToolError } from '@tutti/wording';
import { readCosts } from '../formats/costs.ts';
import { readIssues } from '../formats/issues.ts';
import { readJson } from '../formats/json.ts';
import { readTime } from '../formats/time.ts';
import type { Layout, Reading, ReadOptions } from '../model.ts';
import { knownColumns, understand } from './columns.ts';
import { Unclear } from './faults.ts';
import { gridOfCsv, gridOfXlsx } from './grid.ts';
import { Table } from './table.ts';
import { decode } from './text.ts';

const READERS = { time: readTime, issues: readIssues, costs: readCosts };
const JSON_START = /^\s*((```|\/\/).*\s+)?(\{|\[\s*[[{\]])/;
const FENCE = /^\s*```\w*\s*|\s*```\s*$/g;

/** Checks a whole file, and gives its rows or the question that it leaves open. Its name plays no part. */
export async function readImport({
  bytes,
  ...options
}: ReadOptions & { bytes: Uint8Array }): Promise<Reading> {
  let layout: Layout | null = null;
  try {
    const isZip = Buffer.from(bytes.subarray(0, 4)).toString('latin1') === 'PK\x03\x04';
    const text = isZip ? null : decode(bytes, options.encoding);
    if (text?.trim() === '') throw new ToolError('invalid_argument', 'The file is empty. Export it again.');
    if (text && JSON_START.test(text)) {
      return { layout, batch: readJson(text.replaceAll(FENCE, '')) };
    }

    const isKnown = knownColumns(options);
    const grid = text === null ? await gridOfXlsx(bytes, isKnown) : gridOfCsv(text, isKnown);
    const found = understand(grid, options);
    layout = found.layout;
    if (found.question) return { layout, question: found.question };
    const batch = await READERS[found.kind](new Table<string>(grid, { ...found, isCsv: !isZip }, options));
    batch.warnings.unshift(...(grid.warning ? [grid.warning] : []), ...found.guessed);
    return { layout, batch };
  } catch (error) {
    if (error instanceof Unclear) return { layout, question: error.question };
    throw error;
  }
}
