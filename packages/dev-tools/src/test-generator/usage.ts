import type { Node } from 'oxc-parser';
import { definitionOf } from '../shared/syntax/bindings.ts';
import type { Callable } from '../shared/syntax/functions.ts';
import { callOf, keyOf, nodesIn, pathOf } from '../shared/syntax/tree.ts';

/** A value that the code holds against a constant. `path` is such as `order.items.length`. */
export interface Boundary {
  path: string;
  value: number | string;
  /** Whether the values just beside it matter, as for `<`. */
  isOrdered: boolean;
  at: Node;
}

export function constantOf(expression: Node): number | string | undefined {
  const node = definitionOf(expression);
  if (node.type === 'Literal' && (typeof node.value === 'number' || typeof node.value === 'string'))
    return node.value;
  const operand = node.type === 'UnaryExpression' && node.operator === '-' && constantOf(node.argument);
  return typeof operand === 'number' ? -operand : undefined;
}

export function boundariesIn(callable: Callable): Boundary[] {
  return nodesIn(callable).flatMap((at) => {
    const held = (subject: Node | undefined, against: Node | null | undefined, isOrdered = false) => {
      const path = subject && (pathOf(definitionOf(subject)) ?? pathOf(subject));
      const value = against ? constantOf(against) : undefined;
      return path && value !== undefined ? [{ path, value, isOrdered, at }] : [];
    };
    if (at.type === 'BinaryExpression' && /^([<>]=?|[=!]==?)$/.test(at.operator)) {
      const isOrdered = /^[<>]/.test(at.operator);
      return [...held(at.left, at.right, isOrdered), ...held(at.right, at.left, isOrdered)];
    }
    if (at.type === 'SwitchCase' && at.parent?.type === 'SwitchStatement')
      return held(at.parent.discriminant, at.test);
    const { name = '', receiver, args = [] } = callOf(at) ?? {};
    if (!receiver || !/^(includes|startsWith|endsWith)$/.test(name)) return [];
    const choices = definitionOf(receiver);
    return choices.type === 'ArrayExpression'
      ? choices.elements.flatMap((choice) => held(args[0], choice))
      : held(receiver, args[0]);
  });
}

const OF_TEXT =
  /^(trim\w*|to(Lower|Upper)Case|split|startsWith|endsWith|replace(All)?|char(Code)?At|pad(Start|End)|match|substring)$/;
const OF_LISTS = /^(map|filter|reduce|forEach|some|every|find|findIndex|push|sort|join|flat\w*)$/;
const OF_DATES = /^(getTime|toISOString|getUTC\w+|getFullYear|getMonth)$/;
const BY_NAME: [RegExp, string][] = [
  [
    /(name|text|str|string|title|email|url|path|message|word|label|key|version|range|prefix|suffix|input|header)$/i,
    'string',
  ],
  [/(^|\.)(is|has|should)[A-Z]\w*$/, 'boolean'],
  [/(^|\.)(arr|array|list|items|values|numbers|data)\d?$/i, 'array'],
  [/(^|\.)(obj|object|options|opts|config|source|target)$/i, 'object'],
  [/(^|\.)(fn|func|cb|callback|predicate|iteratee|mapper)$/i, 'function'],
];
const IN_DOCS: [RegExp, string][] = [
  [/^[?!]?(function|\()/i, 'function'],
  [/^[?!]?(array|[^|]*\[\]$)/i, 'array'],
  ...['string', 'number', 'boolean', 'object', 'Date', 'RegExp'].map((kind): [RegExp, string] => [
    new RegExp(`^[?!]?${kind}`, 'i'),
    kind,
  ]),
];

/** The kind of value that a JSDoc type names. */
export function kindInDoc(type: string): string | undefined {
  return IN_DOCS.find(([pattern]) => pattern.test(type))?.[1];
}

/** The regular expressions that a function uses. */
export function patternsIn(callable: Callable): RegExp[] {
  return nodesIn(callable).flatMap((node) => {
    const literal = node.type === 'Identifier' ? definitionOf(node) : node;
    return literal.type === 'Literal' && literal.value instanceof RegExp ? [literal.value] : [];
  });
}

/** What a value without a type must be, going by what is done with it. */
export function guessKind(path: string, callable: Callable) {
  const uses = nodesIn(callable).flatMap((node) =>
    pathOf(node) === path && node.parent ? [{ node, by: node.parent }] : [],
  );
  const members = uses.flatMap(({ node, by }) =>
    by.type === 'MemberExpression' && by.object === node ? (keyOf(by) ?? '0') : [],
  );
  const keys = [...new Set(members)].filter(
    (key) =>
      !/^(length|slice|includes|indexOf|concat|toFixed|toString|call|apply|hasOwnProperty|constructor|\d+)$/.test(
        key,
      ),
  );
  const compared = boundariesIn(callable).find((boundary) => boundary.path === path)?.value;
  const isCalled = ({ node, by }: { node: Node; by: Node }) => callOf(by)?.callee === node;

  let kind = BY_NAME.find(([name]) => name.test(path))?.[1];
  if (uses.some(isCalled) || members.some((key) => /^(call|apply)$/.test(key))) kind = 'function';
  else if (members.some((key) => OF_DATES.test(key))) kind = 'Date';
  else if (typeof compared === 'number') kind = 'number';
  else if (members.some((key) => OF_TEXT.test(key)) || typeof compared === 'string') kind = 'string';
  else if (members.some((key) => OF_LISTS.test(key)) || uses.some(({ by }) => by.type === 'ForOfStatement'))
    kind = 'array';
  else if (keys.length > 0) kind = 'object';
  else if (members.some((key) => !key.startsWith('to')) && kind !== 'string' && kind !== 'object')
    kind = 'array';
  return { kind: kind ?? 'number', keys, isEvident: kind !== undefined };
}

/** The name under which the code handles a list's items. */
export function itemNameOf(path: string, callable: Callable): string {
  for (const node of nodesIn(callable)) {
    if (
      node.type === 'ForOfStatement' &&
      pathOf(node.right) === path &&
      node.left.type === 'VariableDeclaration'
    ) {
      return pathOf(node.left.declarations[0]?.id ?? node) ?? 'item';
    }
    const { receiver, name, args: [callback] = [] } = callOf(node) ?? {};
    if (receiver && pathOf(receiver) === path && callback?.type === 'ArrowFunctionExpression') {
      return pathOf(callback.params[name === 'reduce' ? 1 : 0] ?? node) ?? 'item';
    }
  }
  return 'item';
}
