import { Zip, ZipDeflate } from 'fflate';
import type { Cells, Sheet } from '../model.ts';
import { rowXml, SHEET_END, sheetStart, workbookParts } from './xlsx-parts.ts';

/** Excel holds no more rows in a sheet, and a plain ZIP not much more than twice the bytes in a file. */
const SHEET_LIMITS = { rows: 1_048_576, bytes: 2 ** 31 };

/** Rows that do not fit one sheet go on in another. */
export async function* toXlsx(
  { name, columns, pages }: Sheet,
  most = SHEET_LIMITS,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const begin = (path: string) => {
    const file = new ZipDeflate(path, { level: 1 });
    zip.add(file);
    return file;
  };

  const names: string[] = [];
  const beginSheet = (sample: Cells[]) => {
    names.push(names.length === 0 ? name : `${name} ${names.length + 1}`);
    const file = begin(`xl/worksheets/sheet${names.length}.xml`);
    file.push(Buffer.from(sheetStart(columns, sample)));
    return { file, rows: 1, bytes: 0 };
  };

  let sheet: ReturnType<typeof beginSheet> | undefined;
  for await (const rows of pages) {
    sheet ??= beginSheet(rows);
    if (sheet.rows + rows.length > most.rows || sheet.bytes > most.bytes) {
      sheet.file.push(Buffer.from(SHEET_END), true);
      sheet = beginSheet(rows);
    }
    const first = sheet.rows + 1;
    const xml = Buffer.from(rows.map((cells, index) => rowXml(columns, cells, first + index)).join(''));
    sheet.file.push(xml);
    sheet.rows += rows.length;
    sheet.bytes += xml.length;
    yield Buffer.concat(ready.splice(0));
  }
  (sheet ?? beginSheet([])).file.push(Buffer.from(SHEET_END), true);

  for (const [path, xml] of Object.entries(workbookParts(names, columns)))
    begin(path).push(Buffer.from(xml), true);
  zip.end();
  yield Buffer.concat(ready);
}
