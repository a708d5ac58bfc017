import { ToolError } from '@tutti/wording';
import { type Dialect, NAMES } from './dialects.ts';

/** A piece of a pattern, by what it means and not by how a dialect spells it. */
export type Token =
  | { kind: 'character'; code: number }
  | { kind: 'set'; letter: string }
  | { kind: 'property'; name: string; isScript: boolean; negated: boolean }
  | { kind: 'class'; negated: boolean; items: Token[] }
  | { kind: 'range'; from: number; to: number }
  | { kind: 'anchor'; at: '^' | '$' | 'start' | 'end' | 'end or final newline' | 'b' | 'B' }
  | { kind: 'named group' | 'named reference'; name: string }
  | { kind: 'reference'; number: number }
  | { kind: 'flags'; flags: string; isGroup: boolean }
  | { kind: 'quantifier'; text: string; isPossessive: boolean }
  | { kind: 'syntax'; text: string };

const POSIX: Record<string, string> = {
  alnum: '0-9A-Za-z',
  alpha: 'A-Za-z',
  ascii: '\\x00-\\x7f',
  blank: ' \\t',
  cntrl: '\\x00-\\x1f\\x7f',
  digit: '0-9',
  graph: '!-~',
  lower: 'a-z',
  print: ' -~',
  punct: '!-/:-@\\[-`{-~',
  space: '\\t-\\r ',
  upper: 'A-Z',
  word: '0-9A-Za-z_',
  xdigit: '0-9A-Fa-f',
};
const CONTROLS: Record<string, number> = { t: 9, n: 10, v: 11, f: 12, r: 13, a: 7, e: 27 };

const character = (text: string): Token => ({ kind: 'character', code: text.codePointAt(0) ?? 0 });

export function unsupported(feature: string, dialect: Dialect): never {
  throw new ToolError('invalid_argument', `${feature} is unsupported in ${NAMES[dialect]}.`);
}

/** Reads a pattern as its own dialect does. */
export class Scanner {
  #rest: string;
  readonly #from: Dialect;
  readonly #isVerbose: boolean;
  readonly #hasSetOperations: boolean;

  constructor(pattern: string, from: Dialect, flags: string) {
    this.#rest = pattern;
    this.#from = from;
    this.#isVerbose = flags.includes('x');
    this.#hasSetOperations = flags.includes('v') || from === 'java' || from === 'rust';
  }

  tokens(): Token[] {
    const tokens: Token[] = [];
    while (this.#rest) tokens.push(...this.#next());
    return tokens;
  }

  #take(shape: RegExp): (string | undefined)[] | undefined {
    const match = shape.exec(this.#rest) ?? undefined;
    this.#rest = this.#rest.slice(match?.[0].length ?? 0);
    return match;
  }

  #cannot(feature: string): never {
    throw new ToolError(
      'invalid_argument',
      `pattern: ${feature} is unsupported: it cannot be converted from ${NAMES[this.#from]}.`,
    );
  }

  #next(): Token[] {
    if (this.#take(/^\(\?#[^)]*\)/) || (this.#isVerbose && this.#take(/^(\s+|#.*)/))) return [];
    if (this.#rest.startsWith('\\')) return this.#escape(false);
    if (this.#take(/^\[/)) return [this.#class()];

    const [, name] = this.#take(/^\(\?(?:P?<|')([\p{L}_$][\p{L}\d_$]*)[>']/u) ?? [];
    if (name) return [{ kind: 'named group', name }];
    const [, reference] = this.#take(/^\(\?P=(\w+)\)/) ?? [];
    if (reference) return [{ kind: 'named reference', name: reference }];
    const [, flags, end] = this.#take(/^\(\?([ims]+(?:-[ims]+)?|-[ims]+)([:)])/) ?? [];
    if (flags) return [{ kind: 'flags', flags, isGroup: end === ':' }];
    const [text] = this.#take(/^(\(\?([:=!>]|<[=!])|\((?![?*])|[).|])/) ?? [];
    if (text) return [{ kind: 'syntax', text }];
    if (this.#rest.startsWith('(?(')) this.#cannot('A conditional group');
    if (/^\(\?(R|[+-]?\d|&|P>)/.test(this.#rest)) this.#cannot('Recursion');
    if (this.#rest.startsWith('(')) this.#cannot(`The group ${this.#rest.slice(0, 4)}…`);

    const bounds =
      this.#from === 'python' ? /^([*+?]|\{\d+\}|\{\d*,\d*\})([?+]?)/ : /^([*+?]|\{\d+(?:,\d*)?\})([?+]?)/;
    const [, repeat, mode] = this.#take(bounds) ?? [];
    if (repeat)
      return [
        {
          kind: 'quantifier',
          text: repeat.replace('{,', '{0,') + (mode === '?' ? '?' : ''),
          isPossessive: mode === '+',
        },
      ];
    const [single = ''] = this.#take(/^[^]/u) ?? [];
    return [single === '^' || single === '$' ? { kind: 'anchor', at: single } : character(single)];
  }

  #class(): Token {
    const negated = Boolean(this.#take(/^\^/));
    const items = this.#from !== 'javascript' && this.#take(/^\]/) ? [character(']')] : [];
    while (!this.#take(/^\]/)) {
      if (!this.#rest) throw new ToolError('invalid_argument', 'pattern: a character class is never closed.');
      const last = items.at(-1);
      const isRange =
        last?.kind === 'character' &&
        /^-[^\]]/.test(this.#rest) &&
        !(this.#hasSetOperations && this.#rest.startsWith('--')) &&
        this.#take(/^-/);
      const [next, ...more] = this.#classItem();
      if (isRange && next?.kind === 'character')
        items.splice(-1, 1, { kind: 'range', from: last.code, to: next.code }, ...more);
      else if (next) items.push(...(isRange ? [character('-')] : []), next, ...more);
    }
    return { kind: 'class', negated, items };
  }

  #classItem(): Token[] {
    const [, posix] = (/pcre|go|rust/.test(this.#from) && this.#take(/^\[:(\^?\w+):\]/)) || [];
    if (posix) return this.#posix(posix).items;
    if (this.#hasSetOperations && /^(\[|&&|--|~~)/.test(this.#rest))
      this.#cannot('A nested class or set operation');
    return this.#rest.startsWith('\\') ? this.#escape(true) : [character(this.#take(/^[^]/u)?.[0] ?? '')];
  }

  #posix(name: string) {
    const [token] = new Scanner(
      `[${POSIX[name] ?? this.#cannot(`The class [:${name}:]`)}]`,
      'python',
      '',
    ).tokens();
    return token?.kind === 'class' ? token : this.#cannot(name);
  }

  #escape(isInClass: boolean): Token[] {
    const isJavaScript = this.#from === 'javascript';
    const [, quoted] = (/java$|pcre|go/.test(this.#from) && this.#take(/^\\Q([^]*?)(?:\\E|$)/)) || [];
    if (quoted !== undefined) return Array.from(quoted, character);
    const pair = this.#take(/^\\u(d[89ab]\w\w)\\u(d[c-f]\w\w)/i);
    if (pair)
      return [
        character(String.fromCharCode(...pair.slice(1).map((half) => Number.parseInt(half ?? '', 16)))),
      ];
    const hex = this.#take(
      /^\\(?:[xu]\{([\da-fA-F]{1,6})\}|x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8}))/,
    );
    if (hex) return [{ kind: 'character', code: Number.parseInt(hex.slice(1).join(''), 16) }];
    const [, octal] = this.#take(/^\\(0[0-7]{0,2}|[1-3][0-7]{2})/) ?? [];
    if (octal) return [{ kind: 'character', code: Number.parseInt(octal, 8) }];
    const [, control] = this.#take(/^\\c([A-Za-z])/) ?? [];
    if (control) return [{ kind: 'character', code: control.charCodeAt(0) % 32 }];

    const [, sign, braced, short] = this.#take(/^\\([pP])(?:\{([^}]+)\}|([A-Z]))/) ?? [];
    if (sign) return this.#property(braced ?? short ?? '', sign === 'P', isInClass);
    const [, name] = this.#take(/^\\k[<{']([^>}']+)[>}']/) ?? [];
    if (name) return [{ kind: 'named reference', name }];
    const [, number] = (!isInClass && this.#take(/^\\(?:g\{(?=\d+\}))?([1-9]\d?)(?:(?<=\{\d+)\})?/)) || [];
    if (number) return [{ kind: 'reference', number: Number(number) }];

    const [, letter] = this.#take(/^\\([^])/u) ?? [];
    if (!letter) throw new ToolError('invalid_argument', 'pattern: ends in a lone backslash.');
    if (/[dws]/i.test(letter)) return [{ kind: 'set', letter }];
    if (letter === 'b' || letter === 'B')
      return [isInClass ? character('\b') : { kind: 'anchor', at: letter }];
    if (isJavaScript && !'tnvfr'.includes(letter)) return [character(letter)];
    if (letter === 'A') return [{ kind: 'anchor', at: 'start' }];
    if (letter === 'z' || letter === 'Z')
      return [
        { kind: 'anchor', at: letter === 'z' || this.#from === 'python' ? 'end' : 'end or final newline' },
      ];
    const code = letter === 'v' && /java$|pcre/.test(this.#from) ? undefined : CONTROLS[letter];
    if (code !== undefined) return [{ kind: 'character', code }];
    return /[A-Za-z\d]/.test(letter) ? this.#cannot(`The escape \\${letter}`) : [character(letter)];
  }

  #property(spelled: string, negated: boolean, isInClass: boolean): Token[] {
    if (this.#from === 'java' && POSIX[spelled.toLowerCase()] && !(negated && isInClass)) {
      const posix = this.#posix(spelled.toLowerCase());
      return isInClass ? posix.items : [{ ...posix, negated }];
    }
    const name = spelled.replace(/^\^?(Is|\w+=)?/, '');
    const knows = (property: string) => {
      try {
        return Boolean(new RegExp(`\\p{${property}}`, 'u'));
      } catch {
        return false;
      }
    };
    if (!knows(name) && !knows(`Script=${name}`)) this.#cannot(`The Unicode property ${spelled}`);
    return [{ kind: 'property', name, isScript: !knows(name), negated: negated !== spelled.startsWith('^') }];
  }
}
