import { ToolError } from '@tutti/wording';

export interface JsonLimits {
  megabytes: number;
  deepest: number;
  mostValues: number;
}

/** Of one call's arguments. The largest that a tool declares is 10,000 tasks, which are 50,000 values. */
export const ARGUMENT_LIMITS = { deepest: 64, mostValues: 200_000 };

/** Of a request: its arguments, and room for the message around them. */
export const REQUEST_LIMITS: JsonLimits = { megabytes: 10, deepest: 100, mostValues: 250_000 };

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/**
 * Refuses JSON that would be costly to parse, in one pass that builds nothing. Ten megabytes of `[`
 * or `{},` take seconds and hundreds of megabytes as values. Syntax is left to the parser.
 */
export function checkJson(json: Uint8Array, { deepest, mostValues }: JsonLimits, what: string): void {
  let [depth, values] = [0, 0];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      for (at++; at < json.length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (byte !== COMMA && ++depth > deepest) throw tooLarge(what, `JSON nested ${deepest} deep`);
      if (++values > mostValues) throw tooLarge(what, `JSON of ${mostValues.toLocaleString('en')} values`);
    }
  }
}

export function tooLarge(what: string, limit: string): ToolError {
  return new ToolError('too_large', `${what} is too large: ${limit} is the most.`);
}
