import type { Node } from 'oxc-parser';
import { bindingOf } from '../../shared/syntax/bindings.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { callOf } from '../../shared/syntax/tree.ts';

const READS = /^(at|every|filter|find|findIndex|get|has|includes|indexOf|join|map|reduce|slice|some)$/;

/** Whether anything in the file could change a module's list or object, so that its literal is not its value. */
export function mayBeChanged(binding: Node, source: Source): boolean {
  const name = source.textOf(binding).split(/[^\w$]/)[0];
  return source.nodes.some((node) => {
    if (node.type !== 'Identifier' || node.name !== name || node === binding || bindingOf(node) !== binding)
      return false;
    let use: Node = node;
    while (use.parent?.type === 'MemberExpression' && use.parent.object === use) use = use.parent;
    const { parent } = use;
    const call = callOf(parent);
    if (call)
      return call.callee === use
        ? !READS.test(call.name)
        : use === node && !/^Object\.(keys|values|entries)$/.test(call.path);
    if (parent?.type === 'AssignmentExpression') return parent.left === use;
    return (
      parent?.type === 'UpdateExpression' ||
      (parent?.type === 'UnaryExpression' && parent.operator === 'delete')
    );
  });
}
