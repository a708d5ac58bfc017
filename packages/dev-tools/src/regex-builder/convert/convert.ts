import { type AST, visitRegExpAST } from '@eslint-community/regexpp';
import { ToolError } from '@tutti/wording';
import { asMeant, type Pattern, treeOf } from '../pattern.ts';
import { type Dialect, isLinear, isUnicodeByDefault, NAMES } from './dialects.ts';
import { print } from './printer.ts';
import { Scanner, type Token, unsupported } from './tokens.ts';

export function convertRegex({ from, to, ...given }: Pattern & { from: Dialect; to: Dialect }) {
  const source = from === 'javascript' ? asMeant(given) : given;
  if (from === 'javascript') treeOf(source);
  if (from === to) return { converted: source, notes: [] };

  const [leading = '', inline = ''] = /^\(\?([aimsux]+)\)/.exec(source.pattern) ?? [];
  const flags = source.flags + inline;
  const tokens = new Scanner(source.pattern.slice(leading.length), from, flags).tokens();
  const all = tokens.flatMap((token) => (token.kind === 'class' ? token.items : token));
  const hasMultilinePart = tokens.some((token) => token.kind === 'flags' && token.flags.includes('m'));
  const target = {
    to,
    isMultiline: flags.includes('m') || hasMultilinePart,
    hasStrictEnd: from === 'javascript' || isLinear(from),
    isAscii: !isUnicodeByDefault(from) || flags.includes('a'),
  };
  const outline = outlineOf(tokens, from);
  let pattern = print(tokens, target);
  checkLookbehinds(outline, to);

  const usesSets = all.some(
    (token) =>
      (token.kind === 'set' && /[dw]/i.test(token.letter)) ||
      (token.kind === 'anchor' && /^b$/i.test(token.at)),
  );
  const highest = Math.max(
    ...all.map((token) =>
      token.kind === 'range' ? token.to : Number(token.kind === 'character' && token.code),
    ),
  );
  const needsUnicode = highest > 0xffff || all.some(({ kind }) => kind === 'property');
  const foldsBeyondAscii = flags.includes('i') && highest > 0x7f;
  let letters = ['i', 'm', 's'].filter((flag) => flags.includes(flag)).join('');
  if (to === 'javascript') letters = (flags.includes('g') ? 'g' : '') + letters + (needsUnicode ? 'u' : '');
  if (to === 'python' && usesSets && target.isAscii && !foldsBeyondAscii) letters += 'a';
  if ((to === 'pcre' && (needsUnicode || highest > 0x7f)) || (to === 'java' && foldsBeyondAscii))
    letters += 'u';
  if (flags.includes('y')) unsupported('The sticky flag y', to);
  if (isLinear(to) && letters) [pattern, letters] = [`(?${letters})${pattern}`, ''];

  const notes = [
    flags.includes('g') &&
      to !== 'javascript' &&
      `${NAMES[to]} has no g flag: call its function that finds all matches.`,
    to === 'python' &&
      letters.includes('a') &&
      'The flag a is re.ASCII. It keeps \\d, \\w and \\b to ASCII, as in the original.',
    to === 'python' &&
      usesSets &&
      foldsBeyondAscii &&
      target.isAscii &&
      'In Python, \\d, \\w and \\b also know characters beyond ASCII.',
    usesSets &&
      !target.isAscii &&
      !isUnicodeByDefault(to) &&
      `In ${NAMES[to]}, \\d, \\w and \\b know ASCII only. Use \\p{Nd} and \\p{L} for other scripts.`,
    !target.hasStrictEnd &&
      !target.isMultiline &&
      (to === 'javascript' || isLinear(to)) &&
      tokens.some((token) => token.kind === 'anchor' && token.at === '$') &&
      `In ${NAMES[to]}, $ does not match before a final newline.`,
  ];
  return { converted: { pattern, flags: letters }, notes: notes.filter((note) => note !== false) };
}

/** The pattern's structure in JavaScript's syntax, which shows whether its groups and repeats are well formed. */
function outlineOf(tokens: Token[], from: Dialect): AST.Pattern {
  const plain = tokens.flatMap((token): Token[] => {
    if (token.kind === 'flags') return token.isGroup ? [{ kind: 'syntax', text: '(?:' }] : [];
    if (token.kind === 'syntax' && token.text === '(?>') return [{ kind: 'syntax', text: '(?:' }];
    return [token.kind === 'quantifier' ? { ...token, isPossessive: false } : token];
  });
  try {
    return treeOf({
      pattern: print(plain, { to: 'javascript', isMultiline: false, hasStrictEnd: true, isAscii: true }),
      flags: 'u',
    });
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    throw new ToolError(
      error.code,
      error.message.replace('JavaScript regular expression', `pattern of ${NAMES[from]}`),
    );
  }
}

/** The fewest and most characters that a node can match. */
function widthOf(node: AST.Node): [number, number] {
  if (node.type === 'Assertion') return [0, 0];
  if (node.type === 'Backreference') return [0, Infinity];
  if (node.type === 'Alternative')
    return node.elements.map(widthOf).reduce(([a, b], [c, d]) => [a + c, b + d], [0, 0]);
  if (node.type === 'Quantifier')
    return [widthOf(node.element)[0] * node.min, widthOf(node.element)[1] * node.max];
  return node.type === 'Group' || node.type === 'CapturingGroup' ? spanOf(node.alternatives) : [1, 1];
}

function spanOf(alternatives: AST.Alternative[]): [number, number] {
  const widths = alternatives.flatMap(widthOf);
  return [Math.min(...widths), Math.max(...widths)];
}

function checkLookbehinds(outline: AST.Pattern, to: Dialect): void {
  visitRegExpAST(outline, {
    onAssertionEnter(node) {
      if (node.kind !== 'lookbehind') return;
      const [fewest, most] = spanOf(node.alternatives);
      const varies =
        to === 'pcre' ? node.alternatives.map(widthOf).some(([a, b]) => a !== b) : fewest !== most;
      if ((to === 'python' || to === 'pcre') && varies) unsupported('A lookbehind of variable length', to);
      if (to === 'java' && most === Infinity) unsupported('A lookbehind of unlimited length', to);
    },
  });
}
