import { CALENDAR, isWording, LITERALS, TELLING_NAME, UNITS } from './words.ts';

export const WILDCARD = '<*>';

/** A word of the statement, or one or more values in a row. */
export interface Token {
  /** The blanks and punctuation before it. */
  gap: string;
  /** How a pattern shows it. A value that may be telling, such as a name, is shown until another is seen. */
  text: string;
  /** Further values of the same row, as far as it takes to keep a pattern's brackets paired. */
  more: string;
  isValue: boolean;
  /** A value that a key introduces, as in `user=ann`. It may be empty, so it does not tell statements apart. */
  isAssigned: boolean;
}

const URL = String.raw`[a-z][\w+]{1,15}://[^\s"'<>,)\]]*`;
const HEX_GROUPS = String.raw`(?:[\da-f]{0,4}:){3,}[\da-f]+\b`;
const WINDOWS_PATH = String.raw`[a-z]:\\[^\s"',;)\]]*`;
const QUOTED_VALUE = String.raw`(?<==)(?:"[^"]*"|'[^']*')`;
/** Where semicolons part the pairs, a value may have blanks. */
const LISTED_VALUE = String.raw`(?<==)(?<= ; \w{1,20}=)[^;]*[^;\s]`;
const QUOTED_NAME = String.raw`(?<![\w"'])(?:"[^\s"]*"|'[^\s']*')(?!\w)`;
const QUOTED_PATH = '"/[^"]*"';
const LETTER = String.raw`[\p{L}\p{N}_$@/\\%+~#-]`;
const WORD = String.raw`${LETTER}+(?:(?:[.'?&*]|::)${LETTER}+)*`;
const PIECE = new RegExp(
  [URL, HEX_GROUPS, WINDOWS_PATH, QUOTED_VALUE, LISTED_VALUE, QUOTED_NAME, QUOTED_PATH, WORD].join('|'),
  'giu',
);

const SURELY_VALUE = /\d|^[a-f]{8,}$|:|^[/\\~]|[/\\].*[/\\.]|\w@\w/i;
const TERM = /^(?:ipv[46]|utf8|md5|sha(?:1|256|512)|base64|s3|ec2|k8s|oauth2|x509)$/i;
/** Names from the program's source, which may have a digit inside: `OAuth2Client`, `Pool::drain`, `e2fs_check`. */
const IDENTIFIER =
  /^[A-Za-z_]\w*(?:::~?[A-Za-z_]\w{2,})+$|^[A-Za-z]+\d{1,5}(?:[A-Z][a-z]{3}|[a-z]*_[a-z]{3})[A-Za-z_]*$/;
const DOTTED = /\w\.\w/;

/** Splits a message, and tells by their look which pieces are values. `tail` is the closing punctuation. */
export function tokenize(message: string): { tokens: Token[]; tail: string } {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: piece, index } of message.matchAll(PIECE)) {
    if (!/[\p{L}\p{N}/]/u.test(piece)) continue;
    const gap = message.slice(end, index);
    end = index + piece.length;
    const previous = tokens.at(-1);
    const kind = kindOf(piece, gap, message.slice(end, end + 8), previous);
    const text = kind === 'value' ? WILDCARD : piece;

    if (kind !== 'word' && previous?.isValue) {
      previous.text = WILDCARD;
      if (hasBracket(gap) && previous.more.length < 30) previous.more += gap + WILDCARD;
    } else {
      const isAssigned = kind !== 'word' && previous !== undefined && /^(?: ?= ?|:)$/.test(gap);
      tokens.push({ gap, text, more: '', isValue: kind !== 'word', isAssigned });
    }
  }
  return { tokens, tail: message.slice(end).trimEnd() };
}

export function asOneWord(text: string): { tokens: Token[]; tail: string } {
  return { tokens: [{ gap: '', text, more: '', isValue: false, isAssigned: false }], tail: '' };
}

function kindOf(piece: string, gap: string, after: string, previous?: Token): 'word' | 'name' | 'value' {
  const isKey = after.startsWith('=') && /^[a-z_][\w.-]*$/i.test(piece) && !/\d{3}|[-_.]\d/.test(piece);
  if (isKey || TERM.test(piece)) return 'word';
  if (gap !== '=' && IDENTIFIER.test(piece) && /[g-z]/i.test(piece)) return 'word';
  if (previous?.isValue && gap === ':') return 'value';
  if (SURELY_VALUE.test(piece)) return 'value';
  if (previous?.isValue && gap.length <= 1 && UNITS.has(piece.toLowerCase())) return 'value';
  if (CALENDAR.has(piece) && (previous?.isValue || /^,? +(?:\d|[A-Z][a-z]{2} )/.test(after))) return 'value';

  if (/^["']/.test(piece) || LITERALS.has(piece.toLowerCase())) return 'name';
  if (DOTTED.test(piece)) {
    const isCalled = /^(?:\(|: )/.test(after) && /[A-Z]/.test(piece) && !gap.includes(':');
    return TELLING_NAME.test(piece) || isCalled || (!previous && /[A-Z]/.test(piece)) ? 'word' : 'name';
  }
  // A word that is set off as a label is somebody's or something's name: `(ann) CMD`, `ann : TTY=`, `state[idle]`.
  if (!previous)
    return (gap === '(' && after.startsWith(') ')) || /^ : [A-Z]+=/.test(after) ? 'name' : 'word';
  if (gap === '[' && after.startsWith(']')) return 'name';
  if (gap === '=' || gap === ' = ') return 'name';
  return gap === ':' && !isWording(piece) && !after.startsWith(':') ? 'name' : 'word';
}

export function hasBracket(gap: string): boolean {
  return /[()[\]{}]/.test(gap);
}

/** The tokens that tell one statement from another. */
export function significant(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ isAssigned }) => !isAssigned);
}

export function wordOf({ isValue, text }: Token): string {
  return isValue ? WILDCARD : text;
}

export function keyOf(tokens: readonly Token[]): string {
  return significant(tokens).map(wordOf).join(' ');
}
