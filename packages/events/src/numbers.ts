import { z } from 'zod';

// A double does not hold 1234567890123456789, and the MCP SDK reads and writes JSON by itself. So from
// the door to an outside server and back, such a number travels as a string: a mark, then its digits.

/** One of the characters that Unicode sets aside for a program's own use. */
export const NUMBER_MARK = '\uFDD0';

const NUMBER = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?`;
const MARKED = new RegExp(`^${NUMBER_MARK}${NUMBER}$`);
const MARKED_IN_JSON = new RegExp(String.raw`"(?<=(?:^|[:,[])\s*")${NUMBER_MARK}(${NUMBER})"(?!:)`, 'g');

/** A double holds every number of 15 digits with an exponent of two. */
const LONG = String.raw`-?(?:[\d.]{16}|[\d.]+[eE][+-]?\d{3})`;
const IS_LONG = new RegExp(`^${LONG}`);
const MAY_HAVE_LONG = new RegExp(String.raw`[:,[]\s*${LONG}`);

/** The fields of a message's params, result or error whose content the protocol leaves open. */
const OPEN_FIELDS = new Set(['"arguments"', '"structuredContent"', '"data"', '"_meta"']);

/** Marks the numbers that parsing would change: all of them, or those in the open fields of a JSON-RPC message. */
export function markNumbers(json: string, within: 'all' | 'message'): string {
  if (!MAY_HAVE_LONG.test(json)) return json;
  const tokens = new RegExp(`["{}]|${NUMBER}`, 'g');
  let [marked, copied, depth, isOpen] = ['', 0, 0, false];
  for (let token; (token = tokens.exec(json)); ) {
    const { 0: text, index } = token;
    if (text === '"') {
      tokens.lastIndex = endOfString(json, index);
      if (depth === 2) isOpen = OPEN_FIELDS.has(json.slice(index, tokens.lastIndex));
    } else if (text === '{') depth++;
    else if (text === '}') isOpen = --depth >= 2 && isOpen;
    else if ((isOpen || within === 'all') && IS_LONG.test(text) && String(Number(text)) !== text) {
      marked += `${json.slice(copied, index)}"${NUMBER_MARK}${text}"`;
      copied = tokens.lastIndex;
    }
  }
  return marked + json.slice(copied);
}

function endOfString(json: string, start: number): number {
  let at = start + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at + 1;
}

/** The way back. */
export function unmarkNumbers(json: string): string {
  return json.includes(NUMBER_MARK) ? json.replaceAll(MARKED_IN_JSON, '$1') : json;
}

/** `JSON.stringify`, with each marked number as it came. */
export function exactJson(value: unknown, indent?: number): string {
  return unmarkNumbers(JSON.stringify(value, null, indent));
}

/** A marked number as it was written. */
export function digitsOf(value: unknown): string | undefined {
  return typeof value === 'string' && value[0] === NUMBER_MARK && MARKED.test(value)
    ? value.slice(1)
    : undefined;
}

/** Arguments for a built-in tool, which reckons in doubles. */
export function withDoubles<Value>(value: Value): Value {
  return hasMark(value) ? z.custom<Value>().parse(JSON.parse(exactJson(value))) : value;
}

function hasMark(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return digitsOf(value) !== undefined;
  return Object.values(value).some(hasMark);
}
