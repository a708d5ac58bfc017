import { kept } from '../reading/log-file.ts';
import type { Source } from '../reading/writer.ts';
import { type Entry, LEVELS, type Level } from '../vocabulary.ts';
import { hasBracket, type Token, WILDCARD } from './tokens.ts';

const EXAMPLES = 3;
const LONGEST_TEXT = 400;
export const MOST_LINES = 100_000;

/** The entries that one statement wrote, as far as is known. */
export class Cluster {
  tokens: Token[];
  count = 0;
  /** The program that wrote its first entry, where the log names one. */
  writer: string | undefined;
  readonly #tail: string;
  #level: Level = 'unknown';
  #firstLine = Infinity;
  #lastLine = 0;
  #examples: string[] = [];
  #stack: string[] | undefined;
  #lines: number[] | undefined;

  constructor(tokens: Token[], tail: string, withLines: boolean) {
    this.tokens = tokens;
    this.#tail = tail;
    this.#lines = withLines ? [] : undefined;
  }

  add(tokens: readonly Token[], { level, writer }: Entry, source: Source): void {
    this.count++;
    this.writer ??= writer;
    this.#note(tokens, level, source.number, source.number);
    if (source.stack.length > 0) this.#stack ??= source.stack.map((line) => kept(line, 200));
    if (this.#examples.length < EXAMPLES) this.#examples.push(kept(source.line, LONGEST_TEXT));
    if (this.#lines && this.#lines.length < MOST_LINES) this.#lines.push(source.number);
  }

  absorb(other: Cluster): void {
    this.count += other.count;
    this.#note(other.tokens, other.#level, other.#firstLine, other.#lastLine);
    this.#stack ??= other.#stack;
    this.#examples = [...this.#examples.slice(0, EXAMPLES - 1), ...other.#examples].slice(0, EXAMPLES);
    for (const line of other.#lines ?? []) this.#lines?.push(line);
  }

  /** Makes a value of what was taken for a word, and joins it to the values beside it. */
  generalise(word: Token): void {
    const tokens: Token[] = [];
    for (const token of this.tokens) {
      const previous = tokens.at(-1);
      const isValue = token === word || token.isValue || token.gap === ':';
      if (!isValue || !previous?.isValue) {
        tokens.push(token === word ? { ...token, text: WILDCARD, isValue } : token);
        continue;
      }
      previous.text = WILDCARD;
      previous.more += (hasBracket(token.gap) ? token.gap + WILDCARD : '') + token.more;
    }
    this.tokens = tokens;
  }

  toPattern() {
    const text = this.tokens.map(({ gap, text, more }) => gap + text + more).join('') + this.#tail;
    return {
      pattern: kept(text.replaceAll(/\s+/g, ' ').trim(), LONGEST_TEXT),
      count: this.count,
      level: this.#level,
      firstLine: this.#firstLine,
      lastLine: this.#lastLine,
      examples: [...new Set(this.#examples)],
      stack: this.#stack,
      lines: this.#lines?.toSorted((a, b) => a - b).slice(0, MOST_LINES),
    };
  }

  #note(tokens: readonly Token[], level: Level, firstLine: number, lastLine: number): void {
    for (const [at, own] of this.tokens.entries()) {
      if (own.isValue && own.text !== tokens[at]?.text) own.text = WILDCARD;
    }
    if (LEVELS.indexOf(level) < LEVELS.indexOf(this.#level)) this.#level = level;
    this.#firstLine = Math.min(this.#firstLine, firstLine);
    this.#lastLine = Math.max(this.#lastLine, lastLine);
  }
}
