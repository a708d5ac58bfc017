import type { Node } from 'oxc-parser';

/** The operands whose text may end up in an operator's or a literal's value. Undefined for any other node. */
export function operandsOf(node: Node): Node[] | undefined {
  switch (node.type) {
    case 'TemplateLiteral':
      return node.expressions;
    case 'BinaryExpression':
      return node.operator === '+' ? [node.left, node.right] : [];
    case 'LogicalExpression':
      return node.operator === '&&' ? [node.right] : [node.left, node.right];
    case 'ConditionalExpression':
      return [node.consequent, node.alternate];
    case 'AwaitExpression':
    case 'SpreadElement':
      return [node.argument];
    case 'ArrayExpression':
      return node.elements.flatMap((element) => element ?? []);
    default:
      return undefined;
  }
}
