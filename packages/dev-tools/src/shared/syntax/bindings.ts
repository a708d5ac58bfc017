import type { Node } from 'oxc-parser';
import { isFunction, ownNodesOf } from './functions.ts';
import { ancestorsOf, childrenOf, stringOf, unwrapped } from './tree.ts';

type Identifier = Extract<Node, { type: 'Identifier' }>;

const scopes = new WeakMap<Node, Map<string, Identifier>>();

/** The names that a pattern declares. */
export function namesIn(pattern: Node | null | undefined): Identifier[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern];
    case 'ObjectPattern':
      return pattern.properties.flatMap(namesIn);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'Property':
      return namesIn(pattern.value);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'TSParameterProperty':
      return namesIn(pattern.parameter);
    default:
      return [];
  }
}

/** The names that a statement declares. */
export function declaredBy(node: Node | null): Identifier[] {
  switch (node?.type) {
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => namesIn(id));
    case 'ImportDeclaration':
      return node.specifiers.map(({ local }) => local);
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return declaredBy(node.declaration);
    case 'SwitchCase':
      return node.consequent.flatMap(declaredBy);
    default:
      return node?.type.match(/Declaration$|^TSDeclareFunction$/) && 'id' in node ? namesIn(node.id) : [];
  }
}

function scopeOf(node: Node): Map<string, Identifier> {
  const known = scopes.get(node);
  if (known) return known;
  const hoisted = isFunction(node) || node.type === 'Program' ? ownNodesOf(node) : [];
  const names = [
    ...hoisted
      .filter((inner) => inner.type === 'VariableDeclaration' && inner.kind === 'var')
      .flatMap(declaredBy),
    ...(node.type.startsWith('Export') ? [] : childrenOf(node).flatMap(declaredBy)),
    ...(isFunction(node) ? node.params.flatMap(namesIn) : []),
    ...(node.type === 'CatchClause' ? namesIn(node.param) : []),
  ];
  const scope = new Map(names.map((name) => [name.name, name]));
  scopes.set(node, scope);
  return scope;
}

/** The identifier that declares this one. Its parent tells what kind of thing it is. */
export function bindingOf(node: Node): Identifier | undefined {
  if (node.type !== 'Identifier') return undefined;
  for (const above of ancestorsOf(node)) {
    const binding = scopeOf(above).get(node.name);
    if (binding) return binding;
  }
  return undefined;
}

/** Follows names, within the file, to the expression or declaration that they start out as. */
export function definitionOf(expression: Node, hops = 20): Node {
  const node = unwrapped(expression);
  const binding = bindingOf(node);
  const declaration = binding?.parent;
  if (!declaration || !('id' in declaration) || declaration.id !== binding || hops === 0) return node;
  if (declaration.type !== 'VariableDeclarator') return declaration;
  return declaration.init ? definitionOf(declaration.init, hops - 1) : node;
}

/** The text of an expression that is made of literals and constants alone. */
export function constantText(expression: Node, depth = 20): string | undefined {
  const declaration = bindingOf(unwrapped(expression))?.parent?.parent;
  if (depth === 0 || (declaration?.type === 'VariableDeclaration' && declaration.kind === 'let'))
    return undefined;
  const node = definitionOf(expression);
  if (node.type === 'Literal' && typeof node.value === 'number') return String(node.value);
  const parts = partsOf(node);
  if (parts.length === 1 && parts[0] === node) return undefined;
  const texts = parts.map((part) => (typeof part === 'string' ? part : constantText(part, depth - 1)));
  return texts.includes(undefined) ? undefined : texts.join('');
}

/** A template or a chain of `+`, as its literal text and the expressions between. */
export function partsOf(node: Node): (string | Node)[] {
  if (node.type === 'BinaryExpression' && node.operator === '+')
    return [node.left, node.right].flatMap(partsOf);
  if (node.type !== 'TemplateLiteral') return [stringOf(node) ?? node];
  return node.quasis.flatMap(({ value }, index) => [
    value.cooked ?? value.raw,
    ...node.expressions.slice(index, index + 1),
  ]);
}
