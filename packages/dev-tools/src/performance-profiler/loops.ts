import type { Node } from 'oxc-parser';
import { bindingOf, definitionOf } from '../shared/syntax/bindings.ts';
import { isFunction } from '../shared/syntax/functions.ts';
import { ancestorsOf, callOf, contains, nodesIn } from '../shared/syntax/tree.ts';

const ITERATES = /^(forEach|map|flatMap|filter|reduce|some|every|find(Last)?(Index)?)$/;

export interface Loop {
  /** The part that runs again and again. */
  body: Node;
  /** What decides how often. */
  extent: Node | null;
  whole: Node;
}

export function loopOf(whole: Node): Loop | undefined {
  if (whole.type === 'ForOfStatement' || whole.type === 'ForInStatement')
    return { whole, body: whole.body, extent: whole.right };
  if (whole.type === 'ForStatement' || whole.type === 'WhileStatement' || whole.type === 'DoWhileStatement') {
    return { whole, body: whole.body, extent: whole.test };
  }
  const { name = '', receiver, args: [body] = [] } = callOf(whole) ?? {};
  return receiver && ITERATES.test(name) && isFunction(body) ? { whole, body, extent: receiver } : undefined;
}

/** The loops that repeat a node, innermost first. A function that is only defined in a loop is not repeated by it. */
export function loopsAround(node: Node): Loop[] {
  const loops: Loop[] = [];
  for (const above of ancestorsOf(node)) {
    const loop = loopOf(above);
    if (loop && contains(loop.body, node) && !isFixed(loop.extent)) loops.push(loop);
    if (isFunction(above) && !(above.parent && loopOf(above.parent))) break;
  }
  return loops;
}

/** Whether a list or a bound is written out in the code, and so does not grow with the data. */
export function isFixed(extent: Node | null): boolean {
  const declaration = extent && bindingOf(extent)?.parent?.parent;
  if (!extent || (declaration?.type === 'VariableDeclaration' && declaration.kind !== 'const')) return false;
  const node = definitionOf(extent);
  if (node.type === 'BinaryExpression') return node.operator.startsWith('<') && isFixed(node.right);
  if (node.type === 'Literal') return typeof node.value !== 'number' || node.value <= 100;
  if (node.type === 'Identifier') return /^[A-Z][A-Z_]+$/.test(node.name);
  return (
    node.type === 'ArrayExpression' &&
    node.elements.length > 0 &&
    node.elements.every((item) => item?.type !== 'SpreadElement')
  );
}

/** Whether each turn of a loop has its own of these, as with `row` or `rows[i]`. Then the work is still linear. */
export function variesWith(expression: Node, { whole }: Loop): boolean {
  if (expression.type === 'BinaryExpression') {
    // `j < i` grows with the loop around it.
    return [expression.left, expression.right].some(
      (side) => side.type !== 'Identifier' && variesWith(side, { whole, body: whole, extent: null }),
    );
  }
  return nodesIn(expression, (node) => !isFunction(node)).some((node) => {
    const binding =
      node.parent?.type === 'MemberExpression' && node.parent.property === node && !node.parent.computed
        ? undefined
        : bindingOf(node);
    return binding !== undefined && contains(whole, binding);
  });
}
