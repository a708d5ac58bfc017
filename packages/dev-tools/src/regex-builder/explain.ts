import type { AST } from '@eslint-community/regexpp';
import { listed } from '@tutti/wording';
import { asMeant, type Pattern, treeOf } from './pattern.ts';

const FLAGS: Record<string, string> = {
  d: 'reports where each group matched',
  g: 'finds every match, not only the first',
  i: 'ignores letter case',
  m: '^ and $ also match at line breaks',
  s: 'a dot also matches a line break',
  u: 'reads whole Unicode characters, and knows \\p{…}',
  v: 'reads whole Unicode characters, with set operations in classes',
  y: 'matches only where the last match ended',
};
const PROPERTIES: Record<string, string> = {
  L: 'letter',
  Lu: 'uppercase letter',
  Ll: 'lowercase letter',
  M: 'combining mark',
  N: 'number',
  Nd: 'decimal digit',
  P: 'punctuation mark',
  S: 'symbol',
  Sc: 'currency symbol',
  Z: 'separator',
  Zs: 'space',
};
const SETS = {
  digit: 'digit (0-9)',
  space: 'whitespace character',
  word: 'word character (A-Z, a-z, 0-9 or _)',
};
const INVISIBLE: Record<number, string> = {
  9: 'a tab',
  10: 'a line feed',
  13: 'a carriage return',
  32: 'a space',
};

interface Part {
  token: string;
  depth: number;
  meaning: string;
}

export function explainRegex(given: Pattern) {
  const meant = asMeant(given);
  const tree = treeOf(meant);
  const groups: AST.CapturingGroup[] = [];
  const has = (flag: string) => meant.flags.includes(flag);

  function meaningOf(node: AST.Node): string {
    switch (node.type) {
      case 'Character':
        return INVISIBLE[node.value] ?? JSON.stringify(String.fromCodePoint(node.value));
      case 'CharacterClassRange':
        return `${meaningOf(node.min)} to ${meaningOf(node.max)}`;
      case 'CharacterClass':
        if (node.elements.length === 0) return node.negate ? 'any character' : 'nothing, so it never matches';
        return `${node.negate ? 'any character except' : 'one of'} ${node.elements.map(meaningOf).join(', ')}`;
      case 'ExpressionCharacterClass':
        return `${node.negate ? 'anything but ' : ''}${meaningOf(node.expression)}`;
      case 'ClassIntersection':
      case 'ClassSubtraction':
        return `${meaningOf(node.left)} that is ${node.type === 'ClassIntersection' ? 'also' : 'not'} ${meaningOf(node.right)}`;
      case 'CharacterSet': {
        if (node.kind === 'any') return has('s') ? 'any character' : 'any character except a line break';
        const noun = node.kind === 'property' ? propertyName(node) : SETS[node.kind];
        return node.negate ? `any character that is not a ${noun}` : `any ${noun}`;
      }
      case 'Backreference':
        return `the same text that group ${node.ref} matched`;
      case 'CapturingGroup':
        return `capture group ${groups.push(node)}${node.name ? `, named ${node.name}` : ''}`;
      case 'Group':
        return node.modifiers
          ? `a group with the flags ${node.modifiers.raw}`
          : 'a group that does not capture';
      case 'Quantifier':
        return `${meaningOf(node.element)}, ${timesOf(node)}${node.greedy || node.min === node.max ? '' : ', as few as possible (lazy)'}`;
      case 'Assertion':
        if (node.kind === 'word') return node.negate ? 'not at a word boundary' : 'a word boundary';
        if (!('alternatives' in node)) return `the ${node.kind} of ${has('m') ? 'a line' : 'the string'}`;
        return `a ${node.negate ? 'negative ' : ''}${node.kind}: ${node.negate ? 'not ' : ''}${node.kind === 'lookahead' ? 'followed' : 'preceded'} by`;
      default:
        return `one of the texts ${node.raw}`;
    }
  }

  function partsOf(alternatives: AST.Alternative[], depth: number): Part[] {
    const isChoice = alternatives.length > 1;
    return alternatives.flatMap(({ raw, elements }, index) => {
      const parts: Part[] = isChoice
        ? [{ token: raw, depth, meaning: `${index === 0 ? 'either' : 'or'}${raw ? '' : ' nothing'}` }]
        : [];
      const inner = depth + Number(isChoice);
      let text = '';
      let token = '';
      for (const [place, element] of elements.entries()) {
        if (element.type === 'Character' && (text || elements[place + 1]?.type === 'Character')) {
          [text, token] = [text + String.fromCodePoint(element.value), token + element.raw];
          if (elements[place + 1]?.type === 'Character') continue;
          parts.push({ token, depth: inner, meaning: `the text ${JSON.stringify(text)}` });
          [text, token] = ['', ''];
          continue;
        }
        const core = element.type === 'Quantifier' ? element.element : element;
        parts.push({ token: element.raw, depth: inner, meaning: meaningOf(element) });
        if ('alternatives' in core) parts.push(...partsOf(core.alternatives, inner + 1));
      }
      return parts;
    });
  }

  const parts = partsOf(tree.alternatives, 0);
  const flagNotes = Array.from(meant.flags, (flag) => `${flag} ${FLAGS[flag]}`);
  const lines = parts.map(
    ({ token, depth, meaning }) =>
      `${'  '.repeat(depth)}${token.length > 40 ? `${token.slice(0, 39)}…` : token}  →  ${meaning}`,
  );
  if (flagNotes.length > 0) lines.push(`Flags: ${listed(flagNotes)}.`);
  return { ...meant, lines, groups: groups.map(({ name }, index) => ({ number: index + 1, name })) };
}

function propertyName({ key, value }: AST.UnicodePropertyCharacterSet): string {
  if (/^(Script|sc)/.test(key)) return `character of the ${value} script`;
  if (value) return `${PROPERTIES[value] ?? value.toLowerCase().replaceAll('_', ' ')}, in any script`;
  return `character with the Unicode property ${key}`;
}

function timesOf({ min, max }: AST.Quantifier): string {
  if (min === max) return `exactly ${min} times`;
  if (max === Infinity) return `${['zero', 'one'][min] ?? min} or more times`;
  return max === 1 ? 'optional' : `${min} to ${max} times`;
}
