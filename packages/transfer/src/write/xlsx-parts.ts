import type { Cells, Sheet } from '../model.ts';

// The XML of a workbook. Texts stand in their cells, since a shared list of them could not be streamed.
// Style 0 is the default, 1 is the header's, and each column has one after those.

type Columns = Sheet['columns'];

/** The most that Excel holds in a cell. */
const LONGEST_CELL = 32_767;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const FIRST_OWN_FORMAT = 164;

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

export const SHEET_END = '</sheetData></worksheet>';

/** Up to the header, which stays in view. The columns are as wide as `sample` needs. */
export function sheetStart(columns: Columns, sample: Cells[]): string {
  const widths = columns.map(({ title }, index) => {
    const longest = Math.max(title.length, ...sample.map((cells) => String(cells[index] ?? '').length));
    return `<col min="${index + 1}" max="${index + 1}" width="${Math.min(60, longest + 2)}" customWidth="1"/>`;
  });
  const header = columns.map(({ title }, index) => textCell(`r="${lettersOf(index)}1" s="1"`, title));
  const pane = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  return `${DECLARATION}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData><row r="1">${header.join('')}</row>`;
}

export function rowXml(columns: Columns, cells: Cells, row: number): string {
  const xml = cells.map((cell, index) => {
    if (cell === null || cell === '') return '';
    const place = `r="${lettersOf(index)}${row}" s="${index + 2}"`;
    if (typeof cell === 'string' && columns[index]?.type !== 'day') return textCell(place, cell);
    const value = typeof cell === 'number' ? cell : (Date.parse(cell) - SPREADSHEET_EPOCH) / 86_400_000;
    return `<c ${place}><v>${value}</v></c>`;
  });
  return `<row r="${row}">${xml.join('')}</row>`;
}

/** All the files but the sheets, by their paths. */
export function workbookParts(sheetNames: readonly string[], columns: Columns): Record<string, string> {
  const eachSheet = (xml: (number: number, name: string) => string) =>
    sheetNames.map((name, index) => xml(index + 1, name)).join('');
  const typed = (path: string, type: string) =>
    `<Override PartName="/xl/${path}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const relation = (id: string, type: string, path: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${path}.xml"/>`;
  const relations = (xml: string) =>
    `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${xml}</Relationships>`;

  return {
    '[Content_Types].xml': [
      `${DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      '<Default Extension="xml" ContentType="application/xml"/>',
      typed('workbook', 'sheet.main'),
      typed('styles', 'styles'),
      eachSheet((number) => typed(`worksheets/sheet${number}`, 'worksheet')),
      '</Types>',
    ].join(''),
    '_rels/.rels': relations(relation('rId1', 'officeDocument', 'xl/workbook')),
    'xl/_rels/workbook.xml.rels': relations(
      relation('rId0', 'styles', 'styles') +
        eachSheet((number) => relation(`rId${number}`, 'worksheet', `worksheets/sheet${number}`)),
    ),
    'xl/workbook.xml': [
      `${DECLARATION}<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>`,
      eachSheet((number, name) => `<sheet name="${escaped(name)}" sheetId="${number}" r:id="rId${number}"/>`),
      '</sheets></workbook>',
    ].join(''),
    'xl/styles.xml': stylesOf(columns),
  };
}

function stylesOf(columns: Columns): string {
  const list = (tag: string, items: string[]) => `<${tag} count="${items.length}">${items.join('')}</${tag}>`;
  const font = (weight: string) => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;
  const style = (format: number, fontId = 0) =>
    `<xf numFmtId="${format}" fontId="${fontId}" fillId="0" borderId="0" applyNumberFormat="1" applyFont="1"/>`;
  const formats = columns.map((column, index) => ({ id: FIRST_OWN_FORMAT + index, code: formatOf(column) }));
  return [
    `${DECLARATION}<styleSheet xmlns="${MAIN}">`,
    list(
      'numFmts',
      formats.map(({ id, code }) => `<numFmt numFmtId="${id}" formatCode="${code}"/>`),
    ),
    list('fonts', [font(''), font('<b/>')]),
    list(
      'fills',
      ['none', 'gray125'].map((type) => `<fill><patternFill patternType="${type}"/></fill>`),
    ),
    list('borders', ['<border/>']),
    list('cellStyleXfs', [style(0)]),
    list('cellXfs', [style(0), style(0, 1), ...formats.map(({ id }) => style(id))]),
    list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
    '</styleSheet>',
  ].join('');
}

function formatOf({ type, decimals }: Columns[number]): string {
  if (type === 'day') return 'yyyy-mm-dd';
  if (type === 'text') return '@';
  return decimals === undefined ? 'General' : `#,##${(0).toFixed(decimals)}`;
}

function textCell(place: string, text: string): string {
  return `<c ${place} t="inlineStr"><is><t xml:space="preserve">${escaped(text.slice(0, LONGEST_CELL))}</t></is></c>`;
}

/** What XML cannot hold is written `_xHHHH_`, and so is the underscore of a text that looks like that. */
function escaped(text: string): string {
  return text
    .replaceAll(
      /_(?=x[\da-f]{4}_)|[^\P{Control}\t\n]|[\ufffe\uffff]/giu,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

function lettersOf(index: number): string {
  return (index < 26 ? '' : lettersOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
