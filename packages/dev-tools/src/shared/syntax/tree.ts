import { type Node, visitorKeys } from 'oxc-parser';

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

export function childrenOf(node: Node): Node[] {
  return (visitorKeys[node.type] ?? []).flatMap((key): unknown => Reflect.get(node, key)).filter(isNode);
}

/** A node and all below it, in source order. A node that `enters` rejects is given, but not its children. */
export function nodesIn(root: Node, enters: (node: Node) => boolean = () => true): Node[] {
  const found: Node[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    found.push(node);
    if (node !== root && !enters(node)) continue;
    for (const child of childrenOf(node).reverse()) waiting.push(child);
  }
  return found;
}

/** From the parent outwards. */
export function ancestorsOf(node: Node): Node[] {
  const ancestors: Node[] = [];
  for (let above = node.parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}

export function contains(outer: Node, inner: Node): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** An expression without the wrappers that leave its value as it is. */
export function unwrapped(node: Node): Node {
  switch (node.type) {
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'ChainExpression':
      return unwrapped(node.expression);
    default:
      return node;
  }
}

/** The text of a string literal, or of a template with no holes. */
export function stringOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node?.type !== 'TemplateLiteral' || node.expressions.length > 0) return undefined;
  return node.quasis[0]?.value.cooked ?? undefined;
}

/** The `b` of `a.b`, `a['b']`, `{ b: 1 }` or a class's member `b`, where the code spells it out. */
export function keyOf(node: Node): string | undefined {
  if (!('computed' in node)) return undefined;
  let key: Node | undefined;
  if ('key' in node) key = node.key;
  if ('property' in node) key = node.property;
  if (key?.type === 'PrivateIdentifier') return `#${key.name}`;
  if (key?.type === 'Literal') return String(key.value);
  return key?.type === 'Identifier' && !node.computed ? key.name : stringOf(key);
}

/** `a.b.c` as text, if the expression is no more than that. */
export function pathOf(expression: Node): string | undefined {
  const node = unwrapped(expression);
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'ThisExpression') return 'this';
  if (node.type !== 'MemberExpression') return undefined;
  const [object, key] = [pathOf(node.object), keyOf(node)];
  return object && key ? `${object}.${key}` : undefined;
}

/** A call or a `new`, taken apart: `a.b.c(x)` has the name `c`, the path `a.b.c` and the receiver `a.b`. */
export function callOf(node: Node | null | undefined) {
  if (node?.type !== 'CallExpression' && node?.type !== 'NewExpression') return undefined;
  const callee = unwrapped(node.callee);
  const args: Node[] = node.arguments;
  return {
    callee,
    args,
    name: (callee.type === 'Identifier' ? callee.name : keyOf(callee)) ?? '',
    path: pathOf(callee) ?? '',
    receiver: callee.type === 'MemberExpression' ? unwrapped(callee.object) : undefined,
  };
}

export type Call = NonNullable<ReturnType<typeof callOf>>;

/** The start of a chain: `res` for `res.status(302).redirect`. */
export function rootOf(node: Node): Node {
  const inner = node.type === 'MemberExpression' ? unwrapped(node.object) : callOf(node)?.callee;
  return inner ? rootOf(inner) : node;
}

/** The value that an object literal gives a key. */
export function propertyOf(object: Node | null | undefined, key: string): Node | undefined {
  if (object?.type !== 'ObjectExpression') return undefined;
  const property = object.properties.findLast((candidate) => keyOf(candidate) === key);
  return property?.type === 'Property' ? property.value : undefined;
}
