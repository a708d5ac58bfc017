import type { ArrowFunctionExpression, Function as FunctionNode, Node, TSType } from 'oxc-parser';
import { ancestorsOf, callOf, keyOf, nodesIn, pathOf } from './tree.ts';

export type Callable = FunctionNode | ArrowFunctionExpression;

export function isFunction(node: Node | null | undefined): node is Callable {
  return (
    node?.type === 'FunctionDeclaration' ||
    node?.type === 'TSDeclareFunction' ||
    node?.type === 'FunctionExpression' ||
    node?.type === 'ArrowFunctionExpression'
  );
}

export function functionAround(node: Node): Callable | undefined {
  return ancestorsOf(node).find(isFunction);
}

/** The nodes that run as part of `root` itself, and not of a function inside it. */
export function ownNodesOf(root: Node): Node[] {
  return nodesIn(root, (node) => !isFunction(node));
}

export function returnedBy(callable: Callable): Node[] {
  if (callable.body && callable.body.type !== 'BlockStatement') return [callable.body];
  return ownNodesOf(callable).flatMap((node) =>
    node.type === 'ReturnStatement' && node.argument ? [node.argument] : [],
  );
}

/** The name that a function or class has, or is given by where it stands. */
export function nameOf(node: Node): string | undefined {
  if ('id' in node && node.id?.type === 'Identifier') return node.id.name;
  const { parent } = node;
  if (parent?.type === 'VariableDeclarator') return pathOf(parent.id);
  if (parent?.type === 'AssignmentExpression') return pathOf(parent.left);
  if (parent?.type === 'ExportDefaultDeclaration') return 'default';
  return parent && 'key' in parent ? keyOf(parent) : undefined;
}

/** Like `nameOf`, with words for a function that has none. */
export function labelOf(node: Node): string {
  const taker = callOf(node.parent);
  return (
    nameOf(node) ?? (taker?.name && taker.callee !== node ? `(callback of ${taker.name})` : '(anonymous)')
  );
}

export interface Parameter {
  /** None if it is destructured. */
  name: string | undefined;
  pattern: Node;
  type: TSType | undefined;
  fallback: Node | undefined;
  isOptional: boolean;
  isRest: boolean;
}

export function parametersOf({ params }: Callable): Parameter[] {
  return params
    .map((declared) => {
      const param = declared.type === 'TSParameterProperty' ? declared.parameter : declared;
      let pattern = param;
      if (param.type === 'AssignmentPattern') pattern = param.left;
      if (param.type === 'RestElement') pattern = param.argument;
      return {
        name: pathOf(pattern),
        pattern,
        type: (param.typeAnnotation ?? pattern.typeAnnotation)?.typeAnnotation,
        fallback: param.type === 'AssignmentPattern' ? param.right : undefined,
        isOptional: param.type === 'AssignmentPattern' || Boolean(param.optional),
        isRest: param.type === 'RestElement',
      };
    })
    .filter(({ name }) => name !== 'this');
}
