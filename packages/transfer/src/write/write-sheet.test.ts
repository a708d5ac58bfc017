import { buffer } from 'node:stream/consumers';
import readWorkbook, { readSheet } from 'read-excel-file/node';
import { expect, it } from 'vitest';
import { writeSheet } from './write-sheet.ts';
import { toXlsx } from './xlsx.ts';

const sheet = {
  name: 'Costs',
  columns: [
    { title: 'Date', type: 'day' },
    { title: 'Note', type: 'text' },
    { title: 'Amount', type: 'number', decimals: 2 },
  ],
  pages: [
    [
      ['2026-03-02', '=1+1', -12.5],
      ['2026-03-03', '-2;=3', 1_000],
    ],
  ],
};

it('keeps text from being run as a formula in CSV, and leaves numbers as they are', async () => {
  expect(String(await buffer(writeSheet(sheet, 'csv')))).toBe(
    `\ufeffDate,Note,Amount\r\n2026-03-02,'=1+1,-12.50\r\n2026-03-03,"'-2;=3",1000.00\r\n`,
  );
});

it('gives each cell its type in XLSX', async () => {
  expect(await readSheet(await buffer(writeSheet(sheet, 'xlsx')))).toEqual([
    ['Date', 'Note', 'Amount'],
    [new Date('2026-03-02'), '=1+1', -12.5],
    [new Date('2026-03-03'), '-2;=3', 1_000],
  ]);
});

it('keeps in XLSX the text that XML gives a meaning to, or cannot hold', async () => {
  const note = '<b> &amp; "_x000D_" \u0007\r\n🎻';
  const [, row] = await readSheet(await buffer(writeSheet({ ...sheet, pages: [[[null, note, 0]]] }, 'xlsx')));
  expect(row).toEqual([null, note, 0]);
});

it('goes on in another sheet when one is full', async () => {
  const pages = [...sheet.pages, ...sheet.pages, ...sheet.pages];
  const sheets = await readWorkbook(await buffer(toXlsx({ ...sheet, pages }, { rows: 5, bytes: Infinity })));
  expect(sheets.map(({ sheet: name, data }) => [name, data.length])).toEqual([
    ['Costs', 5],
    ['Costs 2', 3],
  ]);
});

it.each(['csv', 'xlsx'])('reads no more rows than the %s that has been taken needs', async (type) => {
  let read = 0;
  function* pages() {
    for (; read < 1_000; read++) yield sheet.pages[0];
  }
  const parts = writeSheet({ ...sheet, pages: pages() }, type);
  for (let taken = 0; taken < 3; taken++) await parts.next();
  expect(read).toBeLessThan(3);
});
