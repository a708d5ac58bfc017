import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readImport } from './index.ts';

const sample = (name) => readFileSync(new URL(`test/samples/${name}`, import.meta.url), 'utf8');
const read = (content, options = {}) => readImport({ bytes: Buffer.from(content), ...options });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function batchOf(content, options = {}) {
  const reading = await read(content, options);
  if (reading.question) throw new Error(reading.question.cause);
  return reading.batch;
}

/** What a file says, wherever its rows stand. */
const said = async (content) => {
  const { rows, ...batch } = await batchOf(content);
  return { ...batch, rows: rows.map(({ row: _, cells: __, ...rest }) => rest) };
};

describe('time', () => {
  it.each([
    ['toggl.csv', 'toggl', [5_400, 5_400, 760], ['03-02', '03-02', '03-03']],
    ['toggl-newer.csv', 'toggl', [3_723, 760], ['03-04', '03-04']],
    ['clockify.csv', 'clockify', [12_600, 1_201], ['04-03', '04-14']],
    ['harvest.csv', 'harvest', [27_000, 14_760], ['03-05', '03-06']],
  ])('is read from %s', async (name, format, seconds, days) => {
    const batch = await batchOf(sample(name));

    expect(batch).toMatchObject({ kind: 'time', format, skipped: [] });
    expect(batch.rows.map((row) => row.seconds)).toEqual(seconds);
    expect(batch.rows.map((row) => row.start.day)).toEqual(days.map((day) => `2026-${day}`));
  });

  it("takes Toggl's dash for nothing, and Harvest's two names for one person", async () => {
    expect((await batchOf(sample('toggl-newer.csv'))).rows[1].description).toBe('');
    expect((await batchOf(sample('harvest.csv'))).rows[1]).toMatchObject({
      who: { name: 'Dev Two', email: null },
      description: '=1+1',
      billable: false,
    });
  });

  it.each([
    ['Duration', '12:40 min', 760],
    ['Duration', '1h 30m', 5_400],
    ['Duration', '26:00:01', 93_601],
    ['Hours', '"3,5"', 12_600],
    ['Hours', '"2.000,0"', 7_200_000],
    ['Hours', '1.125', 4_050],
    ['Hours', '1:30', 5_400],
    ['Minutes', '90', 5_400],
  ])('lasts, with %s of %s, %i seconds', async (column, cell, seconds) => {
    expect((await batchOf(`Date,${column}\n2026-03-02,${cell}`)).rows[0].seconds).toBe(seconds);
  });

  it('lasts from its start to its end where there is no duration, also over midnight', async () => {
    expect((await batchOf('Date,From,To\n2026-03-02,11:15 PM,12:45 AM')).rows[0].seconds).toBe(5_400);
  });

  it.each([
    '2026/3/4',
    '20260304',
    '4.3.2026',
    '04/Mar/26',
    '"March 4, 2026"',
    '4. März 2026',
    '46085',
    '2026-03-04T23:30:00-08:00',
  ])('is on 4 March when dated %s', async (date) => {
    expect((await batchOf(`Date,Hours\n${date},1`)).rows[0].start.day).toBe('2026-03-04');
  });

  it('leaves out each row that cannot be read, and says why', async () => {
    const { rows, skipped } = await batchOf(
      'Date,Hours\n2026-02-30,1\n2026-03-02,abc\n\n2026-03-02,-1\n2026-03-02,1,5\n2026-03-02,2',
    );

    expect(rows).toMatchObject([{ row: 7, seconds: 7_200 }]);
    expect(skipped).toEqual([
      { row: 2, reason: 'Date: "2026-02-30" is not a real date.' },
      { row: 3, reason: expect.stringContaining('Hours: "abc" is not a duration') },
      { row: 5, reason: expect.stringContaining('Hours: "-1"') },
      { row: 6, reason: expect.stringContaining('more cells than there are columns') },
    ]);
  });
});

it.each(['-12.50', '"-12,50 €"', '(12.50)', '12.50-', '−$12.50'])(
  'reads the amount %s as a refund',
  async (cell) => {
    expect((await batchOf(`Date,Amount\n2026-03-02,${cell}`)).rows[0].amount).toBe(-12.5);
  },
);

describe('a file as people save it', () => {
  const clean = 'Date,Person,Hours,Notes\n2026-03-04,Jürgen,1.5,Cards\n2026-03-14,Ada,2,Receipts\n';

  it.each([
    ['a byte-order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${clean.replaceAll(',', '\t')}`, 'utf16le')],
    ['semicolons and decimal commas', clean.replaceAll(',', ';').replace('1.5', '1,5')],
    ["Excel's separator line", `sep=;\n${clean.replaceAll(',', ';')}`],
    ['other letter case and spaces', clean.replace(/.*/, ' DATE , person,HOURS ,notes')],
    ['blank rows', `\n${clean.replaceAll('\n', '\n,,,\n\n')}`],
    ['a title and a total', `Time report, March\nExported by Ada\n\n${clean}Total,,3.5,\n`],
    ['a row of units', clean.replace('\n', '\n-,,[h],€\n')],
    ['month-first dates', clean.replaceAll(/2026-03-(\d\d)/g, '3/$1/26')],
    ['decomposed accents', clean.normalize('NFD')],
  ])('says the same with %s', async (_, content) => {
    expect(await said(content)).toEqual(await said(clean));
  });

  it.each([
    [
      'Date,Hours\n03/04/2026,1',
      'dateOrder',
      /Row 2, Date: "03\/04\/2026"/,
      'mdy',
      { start: { day: '2026-03-04' } },
    ],
    [
      'Date;Amount\n2026-03-04;1.500',
      'decimal',
      /"1.500" could have decimals or thousands/,
      'comma',
      { amount: 1_500 },
    ],
    ['Date,Duration\n2026-03-04,45', 'map', /"45" has no unit/, { minutes: 'Duration' }, { seconds: 2_700 }],
    [
      'Wann,Wieviel\n2026-03-04,2',
      'map',
      /It has Wann and Wieviel/,
      { date: 'wann', hours: 'Wieviel' },
      { seconds: 7_200 },
    ],
    [Buffer.from(clean, 'latin1'), 'encoding', /not UTF-8/, 'windows-1252', { who: { name: 'Jürgen' } }],
  ])(
    'raises a question where it is ambiguous, which an option settles (%#)',
    async (content, option, cause, answer, row) => {
      expect((await read(content)).question).toEqual({ option, cause: expect.stringMatching(cause) });
      expect((await batchOf(content, { [option]: answer })).rows[0]).toMatchObject(row);
    },
  );

  it.each([
    ['', /is empty/],
    ['Date,Hours,Notes\n2026-03-04,1,"never closed\n2026-03-05,1,x', /Row 2 opens a quote/],
    ['[{"number": 1,', /not valid JSON/],
    ['PK\x03\x04 and no more', /no XLSX workbook/],
    [`Title\n${'An issue\n'.repeat(20_001)}`, /over 20,000 issues/],
  ])('is refused where it is damaged or too long (%#)', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});

it("finds a workbook's table behind its cover sheet, and says what it leaves unread", async () => {
  const date = { value: new Date('2026-03-04'), format: 'dd/mm/yyyy' };
  const duration = { value: 26.5 / 24, format: '[h]:mm:ss' };
  const workbook = writeWorkbook([
    { sheet: 'Cover', data: [['Time report']] },
    {
      sheet: 'March',
      data: [
        ['Date', 'Duration'],
        [date, duration],
      ],
    },
  ]);

  expect(await batchOf(await workbook.toBuffer())).toMatchObject({
    rows: [{ start: { day: '2026-03-04' }, seconds: 95_400 }],
    warnings: [
      expect.stringContaining('Only the sheet "March" is read, not "Cover"'),
      expect.stringContaining('24 hours'),
    ],
  });
});

describe('issues', () => {
  it("are read from Jira's repeated columns", async () => {
    const { format, rows, skipped } = await batchOf(sample('jira.csv'));
    const worklogs = rows.flatMap((row) => row.worklogs);

    expect({ format, skipped }).toEqual({ format: 'jira', skipped: [] });
    expect(sum(rows.map((row) => row.storyPoints))).toBe(8.5);
    expect(
      rows.map(({ key, level, status, labels, epic }) => [key, level, status, labels, epic?.title]),
    ).toEqual([
      ['SHOP-1', 'epic', 'in_progress', [], undefined],
      ['SHOP-2', 'issue', 'done', ['ui', 'api'], 'Checkout'],
      ['SHOP-3', 'task', 'done', [], 'Checkout'],
      ['SHOP-4', 'issue', 'in_progress', ['api'], 'Checkout'],
      ['SHOP-5', 'issue', 'todo', ['bug'], undefined],
      ['SHOP-6', 'task', 'todo', [], 'Checkout'],
    ]);
    expect(
      worklogs.map(({ who, start, seconds, description }) => [who.name, start.day, seconds, description]),
    ).toEqual([
      ['dev1', '2026-02-15', 3_600, 'form; then tests'],
      ['dev2', '2026-02-16', 1_800, ''],
      ['dev2', '2026-02-17', 7_200, ''],
    ]);
  });

  it("are read from GitHub's command line", async () => {
    const { format, rows } = await batchOf(sample('github.json'));

    expect(format).toBe('github');
    expect(rows).toMatchObject([
      { key: '#12', status: 'done', labels: ['ui', '1.0'], description: 'Two lines,\nwith "quotes"' },
      { key: '#13', status: 'cancelled', assignee: null },
      { key: '#14', status: 'todo', assignee: { name: 'Dev Two' } },
    ]);
  });

  it("are read from GitHub's REST API, without its pull requests", async () => {
    const issue = { number: 1, title: 'Slow', state: 'closed', state_reason: 'not_planned', comments: 2 };
    const batch = await batchOf(JSON.stringify([[issue], [{ ...issue, number: 2, pull_request: {} }]]));

    expect(batch.rows).toMatchObject([{ key: '#1', status: 'cancelled' }]);
    expect(batch.skipped).toEqual([{ row: 2, reason: 'It is a pull request.' }]);
  });

  it('wait with their parent while it cannot be read', async () => {
    const { rows, skipped } = await batchOf(sample('jira.csv').replace(',5.0,', ',5,0,'));

    expect(rows.map(({ key }) => key)).toEqual(['SHOP-1', 'SHOP-4', 'SHOP-5', 'SHOP-6']);
    expect(skipped).toEqual([
      { row: 3, reason: expect.stringContaining('more cells than there are columns') },
      { row: 4, reason: 'Its parent, in row 3, is left out.' },
    ]);
  });

  it('survive parents that go round in a circle', async () => {
    const { rows } = await batchOf('Key,Title,Parent\nA-1,One,A-2\nA-2,Two,A-1');

    expect(rows.map(({ parent }) => parent)).toEqual([null, null]);
  });
});
