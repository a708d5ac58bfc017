import type { Node } from 'oxc-parser';
import { keyOf, pathOf } from '../../shared/syntax/tree.ts';

/** A name and the value that the code gives it. */
export function assignmentOf(node: Node): { name: string | undefined; value: Node | null } | undefined {
  if (node.type === 'VariableDeclarator') return { name: pathOf(node.id), value: node.init };
  if (node.type === 'Property' || node.type === 'PropertyDefinition')
    return { name: keyOf(node), value: node.value };
  if (node.type !== 'AssignmentExpression' && node.type !== 'AssignmentPattern') return undefined;
  return { name: keyOf(node.left) ?? pathOf(node.left), value: node.right };
}
