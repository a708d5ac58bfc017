import { exactJson } from '@tutti/events/numbers';

type Fields = Record<string, unknown>;

export type Section = { name: string } & (
  | { kind: 'table'; rows: Fields[]; columns: string[] }
  | { kind: 'code'; text: string; language: string | undefined }
  | { kind: 'diagram'; text: string }
  | { kind: 'facts'; facts: [string, unknown][] }
);

const DIAGRAM = /^\s*(flowchart|graph) (TB|TD|BT|LR|RL)\b|^\s*(erDiagram|sequenceDiagram|classDiagram)\s/;
const LANGUAGES: [RegExp, string][] = [
  [/^(CREATE|ALTER|SELECT|INSERT|DROP)\s+(UNIQUE|INDEX|TABLE|VIEW|INTO|\*|")/, 'sql'],
  [/^curl\s/, 'bash'],
  [
    /^(import .*['"{]|export (default|function|class|const|interface)|(const|let) .* = |(async )?function |describe\()/m,
    'typescript',
  ],
  [/^[\w-]+:( .*)?\n(.*\n)*? +[\w-]+:/, 'yaml'],
  [/^[A-Z_][A-Z\d_]*=/m, 'bash'],
  [/^[[{]\s*["{\n]/, 'json'],
];

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

export function languageOf(text: string): string | undefined {
  return LANGUAGES.find(([sign]) => sign.test(text.slice(0, 2_000)))?.[1];
}

/** A result as things to read, by the shape of each field. Nothing if it holds no table, code or diagram. */
export function sectionsOf(result: Fields): Section[] {
  const facts: [string, unknown][] = [];
  const sections = Object.entries(result).flatMap(([name, value]) => {
    // A notice above the result already says what is degraded.
    if (name === 'degraded' || value === null) return [];
    const section = sectionOf(name, value);
    if (!section) facts.push([name, value]);
    return section ?? [];
  });
  if (sections.length === 0) return [];
  return facts.length > 0 ? [...sections, { name: 'summary', kind: 'facts', facts }] : sections;
}

function sectionOf(name: string, value: unknown): Section | undefined {
  if (typeof value === 'string') {
    if (DIAGRAM.test(value)) return { name, kind: 'diagram', text: value };
    const language = languageOf(value);
    return language || value.includes('\n') ? { name, kind: 'code', text: value, language } : undefined;
  }
  if (isList(value) && value.length > 0 && value.every(isFields)) return tableOf(name, value);
  const isDocument = isFields(value) && JSON.stringify(value).length > 200;
  return isDocument ? { name, kind: 'code', text: exactJson(value, 2), language: 'json' } : undefined;
}

/** A file and a line become one column, `location`, which an editor can open. */
function tableOf(name: string, given: Fields[]): Section {
  const rows = given.map((row): Fields => {
    const { file, line, ...rest } = row;
    return typeof file === 'string' && typeof line === 'number'
      ? { location: `${file}:${line}`, ...rest }
      : row;
  });
  const keys = [...new Set(rows.flatMap(Object.keys))];
  const isFinding = keys.includes('severity') && keys.includes('message');
  const columns = isFinding
    ? [
        ...['severity', 'location', 'file', 'line', 'message'].filter((key) => keys.includes(key)),
        ...keys.filter((key) => /sql$/i.test(key)),
      ]
    : keys;
  return { name, kind: 'table', rows, columns };
}
