import { ToolError } from '@tutti/wording';
import { unzipSync } from 'fflate';
import { LIMITS } from '../model.ts';

/** A row's number, or the address of a cell that is not closed at once, as an empty one is. */
const PLACE =
  /<(?:\w+:)?(?:row\s[^<>]*?(?<=\s)r=["'](\d+)|c(?=\s)[^<>]*?\sr=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>)/g;
/** What an empty row costs the reader, in cells. */
const ROW_CELLS = 5;

/** Refuses a small file that stands for a huge table. The reader fills in every cell up to the farthest one. */
export function checkWorkbookSize(bytes: Uint8Array): void {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if ((unpacked += originalSize) <= LIMITS.unpackedMegabytes * 2 ** 20) return name.endsWith('.xml');
      throw new ToolError(
        'too_large',
        `The workbook unpacks to over ${LIMITS.unpackedMegabytes} MB, which is the most. Save it as CSV, or split it by year.`,
      );
    },
  });

  let cells = 0;
  for (const part of Object.values(parts)) {
    const { lastRow, height, column } = extentOf(
      Buffer.from(part.buffer, part.byteOffset, part.length).toString('latin1'),
    );
    const width = column.split('').reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    if ((cells += width * height + ROW_CELLS * lastRow) <= LIMITS.cells) continue;
    throw new ToolError(
      'too_large',
      `A sheet reaches to ${column}${Math.max(lastRow, height)}, so the workbook has over ${LIMITS.cells.toLocaleString('en')} cells, which is the most. Delete the stray cells beyond the table, or split it.`,
    );
  }
}

function extentOf(xml: string) {
  let [lastRow, height, column] = [0, 0, 'A'];
  for (const [, row = 0, letters = '', rowOfCell = 0] of xml.matchAll(PLACE)) {
    lastRow = Math.max(lastRow, Number(row));
    height = Math.max(height, Number(rowOfCell));
    if (letters.length > column.length || (letters.length === column.length && letters > column))
      column = letters;
  }
  return { lastRow, height, column };
}
