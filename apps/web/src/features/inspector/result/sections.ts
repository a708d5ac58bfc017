import { exactJson } from '@tutti/events/numbers';
import { z } from 'zod';

type Fields = Record<string, unknown>;

/** Each name, and the names that it leads to. */
export const Links = z.record(z.string(), z.array(z.string()));
export type Links = z.infer<typeof Links>;

export type Section = { name: string } & (
  | { kind: 'table'; rows: Fields[]; columns: string[] }
  | { kind: 'code'; text: string; language: string | undefined }
  | { kind: 'diagram' | 'markdown'; text: string }
  | { kind: 'lines' | 'notes'; lines: string[] }
  | { kind: 'graph'; links: Links }
  | { kind: 'facts'; facts: [string, unknown][] }
);

const DIAGRAM = /^\s*(flowchart|graph) (TB|TD|BT|LR|RL)\b|^\s*(erDiagram|sequenceDiagram|classDiagram)\s/;
/** Code has backticks and number signs too, so a field's name must also promise prose. */
const PROSE = /(summary|markdown|report|description|notes)$/i;
const MARKDOWN = /^(#{1,6}|[-*]|\d+\.) \S|`[^`\n]+`|\*\*\S/m;
const REMARKS = /(notes|warnings|messages|hints)$/i;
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

/** A result as things to read, by the shape of each field. Nothing if it holds only plain values. */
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
  const name = 'summary' in result ? 'details' : 'summary';
  return facts.length > 0 ? [...sections, { name, kind: 'facts', facts }] : sections;
}

function sectionOf(name: string, value: unknown): Section | undefined {
  if (typeof value === 'string') {
    if (DIAGRAM.test(value)) return { name, kind: 'diagram', text: value };
    if (PROSE.test(name) && MARKDOWN.test(value)) return { name, kind: 'markdown', text: value };
    const language = languageOf(value);
    return language || value.includes('\n') ? { name, kind: 'code', text: value, language } : undefined;
  }
  if (isList(value) && value.length > 0 && value.every(isFields)) return tableOf(name, value);
  if (isList(value) && value.length > 0 && value.every((item) => typeof item === 'string')) {
    if (REMARKS.test(name)) return { name, kind: 'notes', lines: value };
    const areLines = /lines$/i.test(name) || value.some((item) => item.length > 40 && item.includes(' '));
    return areLines ? { name, kind: 'lines', lines: value } : undefined;
  }
  const links = Links.safeParse(value).data;
  if (links && isGraph(links)) return { name, kind: 'graph', links };
  const isDocument = isFields(value) && JSON.stringify(value).length > 200;
  return isDocument ? { name, kind: 'code', text: exactJson(value, 2), language: 'json' } : undefined;
}

/** Lists under names are a graph if they lead to those names, or if all are files. */
function isGraph(links: Links): boolean {
  const targets = Object.values(links).flat();
  const areFiles = [...Object.keys(links), ...targets].every((name) => /\.[a-z]+$/i.test(name));
  return targets.length > 0 && (areFiles || targets.some((target) => Object.hasOwn(links, target)));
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
