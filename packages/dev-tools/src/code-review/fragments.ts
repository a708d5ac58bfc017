import jsTokens from 'js-tokens';
import { Source } from '../shared/syntax/source.ts';

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** What may have stood before and after a piece of a hunk. None adds a line. */
const SURROUNDINGS = [
  ['', ''],
  ['async function* _() { for (;;) {', '}}'],
  ['_({', '})'],
  ['_(', ')'],
  ['class _ {', '}'],
  ['interface _ {', '}'],
  ['async function _() { switch (_) { case _:', '}}'],
  ['async function _() { if (_) {}', '}'],
  ['async function _() { try {}', '}'],
  ['async function _() { _', '}'],
  ['async function _() {', 'finally {} }'],
  ['', '{}'],
  ['', '_'],
  ['import _', ''],
  ['function _(', ') {}'],
  ['<_ ', '/>'],
] as const;

export interface Fragment {
  /** How many of the hunk's lines come before it. */
  offset: number;
  /** None if that line could not be parsed. */
  source: Source | undefined;
}

/**
 * Parses a hunk, which starts and ends anywhere. It is cut at each bracket that closes something
 * unseen, and each piece is completed until it parses. Failing that, each line is tried alone.
 */
export function parseFragments(text: string, name: string): Fragment[] {
  const whole = new Source(text, name);
  if (whole.isValid) return [{ offset: 0, source: whole }];

  return piecesOf(withoutCutComment(text)).flatMap(({ code, closers, offset }) => {
    const source = complete(code, closers);
    if (source) return [{ offset, source }];
    return code.split('\n').flatMap((line, index) =>
      piecesOf(
        withoutCutComment(
          line.replace(/^(\s*<[\w.]+\b.*[^/=])>\s*$/, '$1/>').replace(/^\s*(<\/[\w.]*>|\/?>)\s*$/, ''),
        ),
      ).map((piece) => ({
        offset: offset + index,
        source: complete(piece.code, piece.closers),
      })),
    );
  });
}

function complete(code: string, closers: string): Source | undefined {
  // Nearly anything is valid as an element's text, so only what starts as markup is tried there.
  const asChildren = /^\s*[<{]/.test(code) ? [['<>', '</>']] : [];
  for (const [before, after] of [...SURROUNDINGS, ...asChildren]) {
    const source = new Source(`${before} ${code}\n${closers} ${after}`, 'fragment');
    if (source.isValid) return source;
  }
  return undefined;
}

/** Blanks the rest of a block comment that began before the text. */
function withoutCutComment(text: string): string {
  return text.replace(/^(?:[ \t]*\*(?:[ \t/].*)?(?:\n|$))+/, (comment) => comment.replaceAll(/.+/g, ''));
}

function piecesOf(text: string) {
  let piece = { code: '', closers: '', offset: 0 };
  const pieces = [piece];
  let line = 0;
  for (const token of jsTokens(text)) {
    const { type, value } = token;
    line += value.split('\n').length - 1;
    if (type === 'Punctuator' && ')]}'.includes(value)) {
      if (piece.closers === '') {
        piece = { code: '', closers: '', offset: line };
        pieces.push(piece);
        continue;
      }
      piece.closers = piece.closers.slice(1);
    }
    if (type === 'Punctuator') piece.closers = (CLOSERS[value] ?? '') + piece.closers;
    const isBareComma = value === ',' && piece.code.trim() === '';
    if (!isBareComma) piece.code += type === 'MultiLineComment' && !token.closed ? `${value}*/` : value;
  }
  return pieces.filter(({ code }) => /\w/.test(code));
}
