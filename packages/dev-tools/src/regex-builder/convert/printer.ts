import { type Dialect, isLinear } from './dialects.ts';
import { type Token, unsupported } from './tokens.ts';

const CONTROLS: Record<number, string> = { 9: '\\t', 10: '\\n', 12: '\\f', 13: '\\r' };
const CATEGORIES: Record<string, string> = {
  Letter: 'L',
  Uppercase_Letter: 'Lu',
  Lowercase_Letter: 'Ll',
  Mark: 'M',
  Number: 'N',
  Decimal_Number: 'Nd',
  Punctuation: 'P',
  Symbol: 'S',
  Currency_Symbol: 'Sc',
  Separator: 'Z',
};
const ASCII_SETS: Record<string, string> = { d: '[0-9]', D: '[^0-9]', w: '[0-9A-Za-z_]', W: '[^0-9A-Za-z_]' };

export interface Target {
  to: Dialect;
  isMultiline: boolean;
  /** Whether the original's `$` matches only at the very end, and not also before a final newline. */
  hasStrictEnd: boolean;
  /** Whether the original's `\d`, `\w` and `\b` know ASCII only. */
  isAscii: boolean;
}

export function print(tokens: Token[], target: Target): string {
  return tokens
    .map((token, index) => {
      const next = tokens[index + 1];
      const text = spell(token, target);
      // `\1` before a literal 0 would read as `\10`.
      return token.kind === 'reference' &&
        next?.kind === 'character' &&
        /\d/.test(String.fromCodePoint(next.code))
        ? `(?:${text})`
        : text;
    })
    .join('');
}

function spell(token: Token, target: Target): string {
  const { to } = target;
  const needsBacktracking = (feature: string, alsoLacking?: Dialect) => {
    if (isLinear(to) || to === alsoLacking) unsupported(feature, to);
  };

  switch (token.kind) {
    case 'character':
      return characterIn(to, token.code, /[\\^$.*+?()[\]{}|]/);
    case 'range':
      return `${classCharacter(to, token.from)}-${classCharacter(to, token.to)}`;
    case 'set':
      return (to === 'rust' && target.isAscii && ASCII_SETS[token.letter]) || `\\${token.letter}`;
    case 'class':
      if (token.items.length === 0) return token.negated ? '[\\s\\S]' : '[^\\s\\S]';
      return `[${token.negated ? '^' : ''}${token.items
        .map((item, index, { length }) => {
          if (item.kind !== 'character') return spell(item, target);
          return item.code === 45 && index === length - 1 && index > 0 ? '-' : classCharacter(to, item.code);
        })
        .join('')}]`;
    case 'property': {
      const name = CATEGORIES[token.name] ?? token.name;
      const isBinary = !token.isScript && name.length > 2;
      if (to === 'python' || (to === 'go' && isBinary))
        unsupported(`The Unicode property \\p{${token.name}}`, to);
      let prefix = to === 'java' && (token.isScript || isBinary) ? 'Is' : '';
      if (to === 'javascript' && token.isScript) prefix = 'Script=';
      return `\\${token.negated ? 'P' : 'p'}{${prefix}${name}}`;
    }
    case 'anchor':
      return anchor(token.at, target);
    case 'named group':
      if (!(to === 'java' ? /^[a-z][a-z\d]*$/i : /^\w+$/).test(token.name) && to !== 'javascript')
        unsupported(`The group name ${token.name}`, to);
      return `(?${to === 'python' || isLinear(to) ? 'P' : ''}<${token.name}>`;
    case 'named reference':
      needsBacktracking('A backreference');
      return to === 'python' ? `(?P=${token.name})` : `\\k<${token.name}>`;
    case 'reference':
      needsBacktracking('A backreference');
      return `\\${token.number}`;
    case 'flags':
      if (to === 'javascript' || (to === 'python' && !token.isGroup))
        unsupported('An inline flag inside the pattern', to);
      return `(?${token.flags}${token.isGroup ? ':' : ')'}`;
    case 'quantifier':
      if (token.isPossessive) needsBacktracking('A possessive quantifier', 'javascript');
      if (to === 'go' && token.text.match(/\d+/g)?.some((count) => Number(count) > 1_000))
        unsupported('A repeat count above 1000', to);
      return token.text + (token.isPossessive ? '+' : '');
    case 'syntax':
      if (/^\(\?[=!]/.test(token.text)) needsBacktracking('A lookahead');
      if (token.text.startsWith('(?<')) needsBacktracking('A lookbehind');
      if (token.text === '(?>') needsBacktracking('An atomic group', 'javascript');
      return token.text;
  }
}

function anchor(at: Extract<Token, { kind: 'anchor' }>['at'], target: Target): string {
  const { to, isMultiline, hasStrictEnd, isAscii } = target;
  const isJavaScript = to === 'javascript';
  if (at === 'b' || at === 'B') return to === 'rust' && isAscii ? `(?-u:\\${at})` : `\\${at}`;
  if (at === '$' && hasStrictEnd && !isMultiline && !isJavaScript && !isLinear(to))
    return anchor('end', target);
  if (at === '^' || at === '$') return at;
  if (at === 'end or final newline') {
    if (isLinear(to)) unsupported('\\Z, the end before a final newline,', to);
    return isJavaScript || to === 'python' ? `(?=\\n?${anchor('end', target)})` : '\\Z';
  }
  if (isJavaScript && isMultiline) return at === 'start' ? '(?<![\\s\\S])' : '(?![\\s\\S])';
  if (at === 'start') return isJavaScript ? '^' : '\\A';
  if (isJavaScript) return '$';
  return to === 'python' ? '\\Z' : '\\z';
}

function classCharacter(to: Dialect, code: number): string {
  // Doubled, & and ~ are operators in these three.
  return characterIn(to, code, /python|java$|rust/.test(to) ? /[\\^[\]&~-]/ : /[\\^[\]-]/);
}

function characterIn(to: Dialect, code: number, special: RegExp): string {
  const text = String.fromCodePoint(code);
  if (special.test(text) || (text === '/' && to === 'javascript')) return `\\${text}`;
  if (text === ' ' || !/[\p{C}\p{Z}\p{M}]/u.test(text)) return text;
  const hex = (digits: number) => code.toString(16).padStart(digits, '0');
  if (code < 256) return CONTROLS[code] ?? `\\x${hex(2)}`;
  if (to !== 'javascript' && to !== 'python') return `\\x{${hex(4)}}`;
  if (code <= 0xffff) return `\\u${hex(4)}`;
  return to === 'python' ? `\\U${hex(8)}` : `\\u{${hex(4)}}`;
}
