import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { ToolError } from '@tutti/wording';
import { quoted, Unclear } from './faults.ts';

/** A byte-order mark, as on Excel's UTF-16, overrules `encoding`. Without one, no code page can be told from another. */
export function decode(bytes: Uint8Array, encoding: string | undefined): string {
  if (encoding !== undefined && !normalizeEncoding(encoding)) {
    throw new ToolError('invalid_argument', `encoding: ${quoted(encoding)} is not one such as windows-1252.`);
  }
  const text = legacyHookDecode(bytes, encoding);
  if (text.startsWith('\ufffd\ufffd\x11')) {
    throw new ToolError('invalid_argument', 'This is an old Excel workbook. Save it as XLSX or CSV.');
  }
  const damage = encoding === undefined && !isUtf8(bytes) ? text.indexOf('\ufffd') : -1;
  if (damage === -1) return text;
  throw new Unclear(
    'encoding',
    `The file is not UTF-8 text: see ${quoted(text.slice(Math.max(0, damage - 12), damage + 12))}. Excel saves plain CSV in the computer's own code page.`,
  );
}

const PLAIN = /^[ -~]*$/;

/** Text as it is stored: composed, and without what a terminal or a fixed-width export left in it. */
export function tidy(text: string): string {
  if (PLAIN.test(text)) return text.trim();
  return stripVTControlCharacters(text)
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(/(?![\n\t])[\p{Cc}\p{Surrogate}]/gu, '')
    .normalize()
    .trim();
}

/** A keyword or column name, without its case, accents, spaces and punctuation. */
export function wordOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** What a spreadsheet shows where a formula has failed, in its own language. */
export function isError(cell: string): boolean {
  return /^#(N\/?[ABDV]|ERROR.*|[¡¿]?[\p{Lu}/0.]{3,13}[!?])$/u.test(cell);
}

const NOTHING = /^[\p{Sc}\s0.,:/%h-]*$|^(false|0?0[/.]0?1[/.]1900|1\/0\/1900|1899-12-3[01])$/iu;

/** Whether a cell is empty, or holds what a formula makes of empty ones. */
export function isVoid(cell: string): boolean {
  return (NOTHING.test(cell) && cell.toLowerCase() !== 'h') || isError(cell.trim());
}
