import type { Node } from 'oxc-parser';
import { bindingOf, definitionOf, partsOf } from '../../shared/syntax/bindings.ts';
import { type Callable, isFunction } from '../../shared/syntax/functions.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { callOf, keyOf, pathOf, unwrapped } from '../../shared/syntax/tree.ts';
import { mayBeChanged } from './constants.ts';
import { Scope } from './scope.ts';
import {
  ErrorValue,
  invoke,
  isList,
  isPlain,
  methodOf,
  operate,
  PURE,
  read,
  textOf,
  unknowable,
  write,
} from './values.ts';

/** What an expression needs of the `Reasoner` that asks for it. */
interface Reasoner {
  readonly source: Source;
  step(): void;
  decided(at: Node, condition: unknown): boolean;
  compared(at: Node & { operator: string }, left: unknown, right: unknown): void;
  closure(callable: Callable, scope: Scope): unknown;
}

/** The value of an expression. */
export function evaluate(expression: Node, scope: Scope, reasoner: Reasoner): unknown {
  const node = unwrapped(expression);
  const value = (inner: Node) => evaluate(inner, scope, reasoner);
  const keyIn = (holder: Node, key: Node) => keyOf(holder) ?? textOf(value(key));
  const list = (items: (Node | null)[]) =>
    items.flatMap((item) =>
      item?.type === 'SpreadElement' ? itemsOf(value(item.argument)) : [item && value(item)],
    );
  const store = (target: Node, stored: unknown) => {
    if (target.type === 'MemberExpression')
      write(value(target.object), keyIn(target, target.property), stored);
    else scope.assign(bindingOf(target), stored);
    return stored;
  };
  reasoner.step();

  const global = pathOf(node) ?? '';
  if (PURE.has(global) && !bindingOf(node.type === 'MemberExpression' ? node.object : node))
    return PURE.get(global);
  if (isFunction(node)) return reasoner.closure(node, scope);

  switch (node.type) {
    case 'Literal':
      return node.value instanceof RegExp ? new RegExp(node.value) : node.value;
    case 'TemplateLiteral':
      return partsOf(node)
        .map((part) => (typeof part === 'string' ? part : textOf(value(part))))
        .join('');
    case 'Identifier':
      return lookUp(node, scope, reasoner);
    case 'ThisExpression':
      return scope.self ?? unknowable('uses this');
    case 'ArrayExpression':
      return list(node.elements);
    case 'ObjectExpression':
      return Object.fromEntries(
        node.properties.flatMap((property): [string, unknown][] => {
          if (property.type === 'Property' && property.kind === 'init')
            return [[keyIn(property, property.key), value(property.value)]];
          const spread = property.type === 'SpreadElement' && value(property.argument);
          return isPlain(spread) ? Object.entries(spread) : unknowable('builds an object from other parts');
        }),
      );
    case 'MemberExpression': {
      const object = value(node.object);
      return node.optional && (object ?? null) === null
        ? undefined
        : read(object, keyIn(node, node.property));
    }
    case 'UnaryExpression': {
      const operand = value(node.argument);
      if (node.operator === '!') return !operand;
      if (node.operator === 'typeof') return typeof operand;
      return node.operator === '-' ? operate('*', operand, -1) : unknowable(`uses ${node.operator}`);
    }
    case 'BinaryExpression': {
      const [left, right] = [value(node.left), value(node.right)];
      reasoner.compared(node, left, right);
      return operate(node.operator, left, right);
    }
    case 'LogicalExpression': {
      const left = value(node.left);
      const goesOn = { '&&': Boolean(left), '||': !left, '??': (left ?? null) === null }[node.operator];
      return reasoner.decided(node, goesOn) ? value(node.right) : left;
    }
    case 'ConditionalExpression':
      return value(reasoner.decided(node, value(node.test)) ? node.consequent : node.alternate);
    case 'AssignmentExpression':
      return store(
        node.left,
        node.operator === '='
          ? value(node.right)
          : operate(node.operator.slice(0, -1), value(node.left), value(node.right)),
      );
    case 'UpdateExpression': {
      const before = value(node.argument);
      const after = store(node.argument, operate(node.operator.slice(1), before, 1));
      return node.prefix ? after : before;
    }
    case 'CallExpression': {
      const { callee, path } = callOf(node) ?? unknowable('makes a call');
      if (path.startsWith('console.')) return undefined;
      if (callee.type !== 'MemberExpression' || PURE.has(path))
        return invoke(value(callee), undefined, list(node.arguments));
      const receiver = value(callee.object);
      return invoke(methodOf(receiver, keyIn(callee, callee.property)), receiver, list(node.arguments));
    }
    case 'NewExpression': {
      const name = pathOf(node.callee) ?? 'an object';
      const isBuiltIn = !bindingOf(node.callee);
      // The message of an error class of the project's own is whatever its constructor makes of it.
      if (name.endsWith('Error'))
        return new ErrorValue(
          name,
          isBuiltIn && node.arguments[0] ? textOf(value(node.arguments[0])) : undefined,
        );
      if (isBuiltIn && name === 'Set') return new Set(itemsOf(list(node.arguments)[0] ?? []));
      return isBuiltIn && name === 'Map' && node.arguments.length === 0
        ? new Map()
        : unknowable(`makes ${name}`);
    }
    default:
      return unknowable(node.type === 'AwaitExpression' ? 'awaits other work' : `uses a ${node.type}`);
  }
}

export function itemsOf(value: unknown): unknown[] {
  if (isList(value)) return value;
  return typeof value === 'string' || value instanceof Set
    ? Array.from<unknown>(value)
    : unknowable('loops over what is not a list');
}

/** A variable of the call, or else a function or constant of the module. */
function lookUp(node: Node & { name: string }, scope: Scope, reasoner: Reasoner): unknown {
  const binding = bindingOf(node);
  if (binding && scope.has(binding)) return scope.get(binding);
  const declarator = binding?.parent;
  if (declarator?.type === 'FunctionDeclaration') return reasoner.closure(declarator, scope);
  const isConstant = declarator?.parent?.type === 'VariableDeclaration' && declarator.parent.kind === 'const';
  if (!binding || !isConstant || definitionOf(node) === node) unknowable(`depends on ${node.name}`);
  const constant = evaluate(definitionOf(node), new Scope(), reasoner);
  const isShared = typeof constant === 'object' && constant !== null;
  const hasState =
    constant instanceof RegExp
      ? constant.global || constant.sticky
      : isShared && mayBeChanged(binding, reasoner.source);
  return hasState ? unknowable(`depends on the state of ${node.name}`) : constant;
}
