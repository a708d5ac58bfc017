import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { writeSheet } from '../write/write-sheet.ts';
import { readImport } from './read-import.ts';

async function timesheetWith(row) {
  const columns = ['Date', 'Hours'].map((title) => ({ title, type: 'text' }));
  const files = unzipSync(
    await buffer(writeSheet({ name: 'Time', columns, pages: [[['2026-03-02', '1']]] }, 'xlsx')),
  );
  const path = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...files, [path]: strToU8(strFromU8(files[path]).replace('</sheetData>', `${row}$&`)) });
}

it.each([
  ['<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', /reaches to XFD1048576.*25,000,000 cells/],
  ['<row r="2000000000"/>', /reaches to B2000000000/],
])('refuses a workbook with %s, and names the place', async (row, message) => {
  await expect(readImport({ bytes: await timesheetWith(row) })).rejects.toThrow(message);
});

it('reads a workbook whose far cell is only formatted', async () => {
  const bytes = await timesheetWith('<row r="9000"><c r="XFD9000" s="1"/></row>');
  expect((await readImport({ bytes })).batch.rows).toHaveLength(1);
});

it('refuses a workbook that unpacks to too much', async () => {
  const bytes = Buffer.from(zipSync({ 'xl/sharedStrings.xml': randomBytes(2 ** 20) }));
  // The file's size, in the ZIP's directory.
  bytes.writeUInt32LE(2 ** 30, bytes.indexOf('PK\x01\x02') + 24);
  await expect(readImport({ bytes })).rejects.toThrow(/unpacks to over 500 MB/);
});
