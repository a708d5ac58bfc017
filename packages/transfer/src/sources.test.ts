import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { describe, expect, it } from 'vitest';
import { readImport } from './index.ts';
import { nameOf } from './words/headings.ts';
import * as tables from './words/table.ts';

const sample = (name) => readFileSync(new URL(`test/samples/${name}`, import.meta.url), 'utf8');
const read = (content, options = {}) => readImport({ bytes: Buffer.from(content), ...options });

async function batchOf(content, options = {}) {
  const reading = await read(content, options);
  if (reading.question) throw new Error(reading.question.cause);
  return reading.batch;
}

const who = (name) => ({ name });
const on = (day) => ({ day: `2026-${day}` });

const SAMPLES = {
  'jira-es.csv': {
    format: 'jira',
    unread: [],
    rows: [
      { key: 'TIE-1', status: 'done', assignee: who('Inés Prado'), created: on('01-03') },
      { status: 'in_progress', assignee: who('Raúl Vega'), created: on('08-14') },
      { status: 'todo', assignee: null, created: on('12-02'), labels: ['bug'] },
    ],
  },
  'jira-fr.csv': {
    format: 'jira',
    unread: [],
    rows: [
      { status: 'done', project: 'Vélos', assignee: who('Maëlle Roux'), created: on('02-05'), blockedBy: [] },
      { status: 'todo', assignee: who('Yann Petit'), created: on('08-06'), blockedBy: ['vel-1'] },
    ],
  },
  'clockify-es.csv': {
    format: 'clockify',
    unread: [],
    rows: [
      {
        seconds: 4_830,
        billable: true,
        client: 'Almacenes Sur',
        start: on('03-23'),
        who: { email: 'ines@example.com' },
      },
      { seconds: 2_700, billable: false, start: { ...on('03-04'), clock: 54_000 } },
    ],
  },
  'work-items.csv': {
    format: 'azure-devops',
    rows: [
      { key: '#5101', status: 'done', assignee: who('Nia Okafor'), level: 'issue', sprints: [who('2026')] },
      { status: 'in_progress', assignee: who('Per Lind'), labels: ['bug'] },
    ],
    unread: [{ column: expect.stringMatching(/risk/i), examples: ['Low', 'High'] }],
  },
  'worklog-tickets.csv': {
    kind: 'time',
    rows: [
      { task: 'DEP-14', seconds: 2_700, start: on('03-02'), description: 'Planning' },
      { task: 'DEP-15', seconds: 7_200 },
    ],
  },
  'worklog-issues.csv': {
    kind: 'time',
    rows: [
      { task: 'DEP-15', seconds: 4_200, who: who('Nia Okafor'), start: { clock: 48_600 } },
      { task: 'DEP-15', seconds: 1_200, who: who('Per Lind'), project: 'Depot' },
    ],
  },
  'hours-de.csv': { kind: 'time', rows: [{ task: 'Entwurf', seconds: 12_600 }, { seconds: 7_200 }] },
  'linear.csv': {
    format: 'linear',
    rows: [
      { key: 'APP-1', project: 'Apps', status: 'in_progress', storyPoints: null },
      {
        level: 'issue',
        status: 'done',
        storyPoints: 3,
        epic: { title: 'Offline mode' },
        description: 'Part of APP-1.',
      },
      { level: 'issue', storyPoints: 2 },
      { level: 'issue', storyPoints: 1, epic: null },
    ],
  },
};

describe.each(Object.entries(SAMPLES))('%s', (name, expected) => {
  const [header, ...rows] = parse(sample(name), {
    bom: true,
    delimiter: name === 'hours-de.csv' ? ';' : ',',
  });
  const empty = header.map((_, index) => (index % 2 ? '0' : '#N/A'));

  it.each([
    ['as it is', sample(name)],
    [
      'in capitals, with semicolons',
      stringify([header.map((each) => each.toUpperCase()), ...rows], { delimiter: ';' }),
    ],
    [
      'as UTF-16 with tabs',
      Buffer.from(`\ufeff${stringify([header, ...rows], { delimiter: '\t' })}`, 'utf16le'),
    ],
    ['below a title, with blank rows', stringify([['Export of March'], [], header, [], ...rows, []])],
    ['with its columns reversed', stringify([header, ...rows].map((cells) => cells.toReversed()))],
    ['above 21,000 rows of empty formulas', stringify([header, ...rows, ...Array(21_000).fill(empty)])],
  ])('is read %s', async (_, content) => {
    expect(await batchOf(content)).toMatchObject({ ...expected, skipped: [], warnings: [] });
  });
});

describe('words', () => {
  it('stand in seven languages each', () => {
    const entries = Object.values(tables).flatMap((table) =>
      typeof table === 'string' ? table : Object.values(table),
    );
    expect(entries.filter((entry) => entry.split('|').length !== 7)).toEqual([]);
  });

  it.each([
    [
      'start date',
      "Startdatum, Date de début, Fecha de inicio, Data de início, Data d'inizio, Begindatum, START_DATE",
    ],
    [
      'issue key',
      'Vorgangsschlüssel, Clé de ticket, Clave de incidencia, Chave da item, Chiave ticket, Issuecode',
    ],
    [
      'due date',
      "Fälligkeitsdatum, Date d'échéance, Fecha de vencimiento, Data limite, Data di scadenza, Vervaldatum",
    ],
    [
      'time spent',
      'Benötigte Zeit, Temps consacré, Tiempo Trabajado, Tempo gasto, Tempo impiegato, Bestede tijd, Timespent',
    ],
    [
      'story points',
      'Custom field (Story Points), Benutzerdefiniertes Feld (Story-Punkte), Puntos de historia, Story Points.1',
    ],
  ])('mean %s', (english, others) => {
    expect(new Set(others.split(',').map(nameOf))).toEqual(new Set([nameOf(english)]));
  });

  it.each([
    ['Resumo,Chave da item,Status,Responsável,Criado', 'Concluído', '05/out/26 9:15 AM'],
    ['Riepilogo,Chiave ticket,Stato,Assegnatario,Creati', 'Completata', '05/ott/26 9:15 AM'],
    ['Samenvatting,Issuesleutel,Status,Uitvoerder,Aangemaakt', 'Gereed', '05/okt./26 09:15'],
    ['Zusammenfassung,Vorgangsschlüssel,Status,Zugewiesene Person,Erstellt', 'Fertig', '05.10.2026 09:15'],
  ])('make a Jira export of %s', async (header, status, date) => {
    expect(await batchOf(`${header}\nOne,AB-1,${status},Ada,${date}`)).toMatchObject({
      format: 'jira',
      unread: [],
      rows: [{ key: 'AB-1', status: 'done', assignee: who('Ada'), created: on('10-05') }],
    });
  });
});

describe('a column of an unknown name', () => {
  it.each([
    ['Title,Swimlane\nOne,Closed', { status: 'done' }],
    ['Title,Lead developer name,Main developer\nOne,Bo,Ada', { assignee: who('Ada') }],
    ['Date,Hours,Booked against\n2026-03-02,1,DEP-14', { task: 'DEP-14' }],
    ['When,Task,Took\n2026-03-02,Design,1h 30m', { seconds: 5_400, start: on('03-02') }],
    ['Date,Hours,Resource\n2026-03-02,1,Ada', { who: who('Ada') }],
  ])('is read by its looks, with a warning, in %j', async (content, row) => {
    const batch = await batchOf(content);
    expect(batch.rows).toMatchObject([row]);
    expect(batch.warnings[0]).toContain('by its looks');
  });

  it.each([
    [
      'Title,Was,Now\nOne,Open,Closed',
      { option: 'map', field: 'status' },
      { map: { status: 'Now' } },
      { status: 'done' },
    ],
    [
      'Title,Status,Hours\nOne,Open,2',
      { field: 'timeSpent' },
      { map: { estimate: 'Hours' } },
      { estimateMinutes: 120 },
    ],
    [
      'Task,Start date,Hours,Priority\nOne,2026-03-02,2,High',
      { option: 'as' },
      { as: 'time' },
      { seconds: 7_200 },
    ],
  ])('raises a question in %j', async (content, question, answer, row) => {
    expect((await read(content)).question).toMatchObject(question);
    expect((await batchOf(content, answer)).rows).toMatchObject([row]);
  });

  it('is reported, also without a name, until it is mapped', async () => {
    const content = 'Title,Area,,Empty\nOne,Till,Wait for Bo,';
    expect((await batchOf(content)).unread).toEqual([
      { column: 'Area', examples: ['Till'] },
      { column: 'Unnamed 3', examples: ['Wait for Bo'] },
    ]);
    expect((await batchOf(content, { map: { labels: 'Area', description: 'Unnamed 3' } })).unread).toEqual(
      [],
    );
  });
});

it("takes Jira's issues for issues, although they have a start date and time spent", async () => {
  const content =
    'Summary,Issue key,Created,Custom field (Start date),Time Spent\nOne,AB-1,2026-03-01,2026-03-02,3600';
  expect(await batchOf(content)).toMatchObject({
    kind: 'issues',
    rows: [{ worklogs: [{ seconds: 3_600 }] }],
  });
});

it.each([',#N/A,', ',five,'])('loses only the cell, and warns, where the points are %s', async (cell) => {
  const { rows, skipped, warnings } = await batchOf(sample('jira.csv').replace(',5.0,', cell));

  expect(skipped).toEqual([]);
  expect(rows[1]).toMatchObject({ key: 'SHOP-2', storyPoints: null, worklogs: [{}, {}] });
  expect(warnings).toContainEqual(expect.stringContaining(cell.slice(1, -1)));
});

it("reads Linear's cycles, projects, labels and its own statuses", async () => {
  const { rows } = await batchOf(
    `ID,Team,Title,Status,Estimate,Priority,Project,Labels,Cycle Number,Cycle Name,Cycle Start,Cycle End,Completed,Parent issue
APP-1,Apps,Sync,Live,5,No priority,Offline,"iOS, Sync",7,,2026-03-02T00:00:00.000Z,2026-03-16T00:00:00.000Z,Thu Mar 05 2026 14:22:11 GMT+0000 (GMT),
APP-2,Apps,Retry,Canceled,,Urgent,Offline,,,,,,,APP-1`,
  );

  expect(rows).toMatchObject([
    {
      project: 'Apps',
      status: 'done',
      epic: { title: 'Offline' },
      labels: ['iOS', 'Sync'],
      sprints: [{ name: 'Cycle 7', startDate: '2026-03-02' }],
      resolved: { ...on('03-05'), offset: 0 },
    },
    { level: 'task', parent: 'app-1', status: 'cancelled', priority: 'critical' },
  ]);
});

it("reads Azure DevOps' tree, HTML and hours", async () => {
  const { rows } = await batchOf(
    `ID,Work Item Type,Title 1,Title 2,Title 3,Assigned To,State,Priority,Effort,Completed Work,Changed Date,Description
1,Feature,Scanning,,,,Active,2,,,,
2,Product Backlog Item,,Count pallets,,Nia Okafor <nia@example.com>,Committed,1,8,,,<div>By <b>scanner</b> &amp; hand</div>
3,Task,,,Driver,,Removed,,,2.5,3/24/2026 1:30:00 PM,`,
  );

  expect(rows).toMatchObject([
    { level: 'epic' },
    {
      epic: { title: 'Scanning' },
      storyPoints: 8,
      priority: 'critical',
      description: 'By **scanner** & hand',
      assignee: { name: 'Nia Okafor', email: 'nia@example.com' },
    },
    { level: 'task', parent: '2', status: 'cancelled', worklogs: [{ seconds: 9_000 }] },
  ]);
});

it("reads Tempo's worklogs", async () => {
  const batch = await batchOf(
    `Issue Key,Issue summary,Hours,Work date,Username,Full name,Activity Name,Issue Type,Issue Status,Project Name,Work Description,Billed Hours
DEP-15,Scanner driver,1.5,2026-03-03 13:30,nokafor,Nia Okafor,Depot,Task,Done,Depot,Wired it up,0`,
  );

  expect(batch).toMatchObject({
    format: 'tempo',
    rows: [
      {
        task: 'DEP-15',
        seconds: 5_400,
        who: who('Nia Okafor'),
        billable: false,
        description: 'Wired it up',
        activity: '',
      },
    ],
  });
});

it("reads Trello's board, also once another program has saved it", async () => {
  const id = '69a552900000000000000001';
  const board = {
    name: 'Depot',
    lists: [
      { id: 'a', name: '✅ Done' },
      { id: 'b', name: 'Ideas' },
    ],
    members: [{ id: 'm', fullName: 'Nia Okafor' }],
    checklists: [{ idCard: id, name: 'Steps', checkItems: [{ name: 'Scan', state: 'Complete' }] }],
    actions: [
      { type: 'commentCard', date: '2026-03-03T10:00:00.000Z', data: { text: 'Works', card: { id } } },
    ],
    cards: [
      {
        id,
        idShort: '4',
        name: 'Count',
        desc: 'By scanner',
        idList: 'a',
        idMembers: ['m'],
        labels: [{ color: 'red' }],
      },
      { id: 'two', name: 'Robots', idList: 'b', customFieldItems: [{ value: { number: '3' } }] },
      { id: 'three', name: 'Drones', idList: 'b', closed: true },
    ],
  };

  expect(await batchOf(JSON.stringify(board))).toMatchObject({
    format: 'trello',
    unread: [{ column: 'customFieldItems' }],
    rows: [
      {
        key: '#4',
        project: 'Depot',
        status: 'done',
        labels: ['red'],
        assignee: who('Nia Okafor'),
        created: on('03-02'),
        description: 'By scanner\n\n### Steps\n\n- [x] Scan',
        comments: [{ text: 'Works' }],
      },
      { status: 'todo', labels: ['Ideas'] },
      { status: 'cancelled' },
    ],
  });
});

it('counts working days and weeks, and says how', async () => {
  const batch = await batchOf('Date,Duration\n2026-03-02,1d\n2026-03-03,1w 2d 30m\n2026-03-04,"0,5 Tage"');

  expect(batch.rows.map(({ seconds }) => seconds / 3_600)).toEqual([8, 56.5, 4]);
  expect(batch.warnings).toContainEqual(expect.stringContaining('8 hours'));
});

it("reads Azure DevOps' tree with its columns reordered, and its ids as a spreadsheet writes them", async () => {
  const { rows } = await batchOf(
    'ID,Work Item Type,Title 2,Title 1,State\n1001.0,User Story,,Count,New\n1002.0,Task,Driver,,New',
  );

  expect(rows).toMatchObject([{ key: '#1001' }, { key: '#1002', parent: '1001' }]);
});
