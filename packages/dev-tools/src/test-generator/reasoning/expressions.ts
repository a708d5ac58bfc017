import type {
  AssignmentExpression,
  CallExpression,
  Node,
  ObjectExpression,
  UnaryExpression,
} from 'oxc-parser';
import { partsOf } from '../../shared/syntax/bindings.ts';
import { isFunction } from '../../shared/syntax/functions.ts';
import { keyOf, unwrapped } from '../../shared/syntax/tree.ts';
import { asPrototype } from './built-ins.ts';
import { classOf, define, functionOf } from './functions.ts';
import { construct, invoke, itemsOf, numberOf, operate, PrivateKey, read, textOf } from './objects.ts';
import { bind, keyIn, placeOf } from './patterns.ts';
import type { Scope } from './scope.ts';
import { checkChangeable, isNil, isObject, Settled, unknowable } from './values.ts';

/** What is left of a chain such as `a?.b.c` once it has stopped. */
const STOPPED = Symbol('stopped');

/** The value of an expression. */
export function evaluate(node: Node, scope: Scope): unknown {
  const { reasoning } = scope;
  reasoning.step();
  if (isFunction(node)) return functionOf(node, scope);

  switch (node.type) {
    case 'Literal':
      return node.value instanceof RegExp ? new RegExp(node.value) : node.value;
    case 'TemplateLiteral':
      return partsOf(node)
        .map((part) => (typeof part === 'string' ? part : textOf(evaluate(part, scope))))
        .join('');
    case 'Identifier':
      return scope.get(node.name);
    case 'ThisExpression':
      return scope.get('this');
    case 'Super':
      return scope.get('super');
    case 'MetaProperty':
      return scope.get(`${node.meta.name}.${node.property.name}`);
    case 'ArrayExpression':
      return listOf(node.elements, scope);
    case 'ObjectExpression':
      return objectOf(node, scope);
    case 'ClassExpression':
    case 'ClassDeclaration':
      return classOf(node, scope);
    case 'ChainExpression': {
      const value = evaluate(node.expression, scope);
      return value === STOPPED ? undefined : value;
    }
    case 'MemberExpression':
      return memberOf(node, evaluate(node.object, scope), scope);
    case 'UnaryExpression':
      return unary(node, scope);
    case 'BinaryExpression': {
      const [left, right] = [evaluate(node.left, scope), evaluate(node.right, scope)];
      reasoning.compared(node, left, right);
      return operate(node.operator, left, right);
    }
    case 'LogicalExpression': {
      const left = evaluate(node.left, scope);
      return reasoning.decided(node, goesOn(node.operator, left)) ? evaluate(node.right, scope) : left;
    }
    case 'ConditionalExpression':
      return evaluate(
        reasoning.decided(node, evaluate(node.test, scope)) ? node.consequent : node.alternate,
        scope,
      );
    case 'SequenceExpression':
      return listOf(node.expressions, scope).at(-1);
    case 'AssignmentExpression':
      return assign(node, scope);
    case 'UpdateExpression': {
      const place = placeOf(node.argument, scope);
      const before = numberOf(place.get());
      const after = before + (node.operator === '++' ? 1 : -1);
      place.set(after);
      return node.prefix ? after : before;
    }
    case 'CallExpression':
      return call(node, scope);
    case 'NewExpression':
      return construct(evaluate(node.callee, scope), listOf(node.arguments, scope));
    case 'AwaitExpression':
      return Settled.awaited(evaluate(node.argument, scope));
    default:
      if (node.type.startsWith('TS') && 'expression' in node && isObject(node.expression))
        return evaluate(node.expression, scope);
      return unknowable(node.type.startsWith('JSX') ? 'renders JSX' : `uses a ${node.type}`);
  }
}

function goesOn(operator: string, left: unknown): boolean {
  return operator === '??' ? isNil(left) : Boolean(left) === (operator === '&&');
}

function listOf(items: (Node | null)[], scope: Scope): unknown[] {
  return items.flatMap((item) =>
    item?.type === 'SpreadElement'
      ? [...itemsOf(evaluate(item.argument, scope))]
      : [item ? evaluate(item, scope) : undefined],
  );
}

function objectOf({ properties }: ObjectExpression, scope: Scope): object {
  const object = {};
  for (const property of properties) {
    const value = evaluate(property.type === 'SpreadElement' ? property.argument : property.value, scope);
    if (property.type === 'SpreadElement') Object.assign(object, value);
    else if (keyOf(property) === '__proto__') Object.setPrototypeOf(object, asPrototype(value));
    else define(object, keyIn(property, property.key, scope), property.kind, value, true);
  }
  return object;
}

function memberOf(node: Node & { type: 'MemberExpression' }, object: unknown, scope: Scope): unknown {
  if (object === STOPPED || (node.optional && scope.reasoning.decided(node, isNil(object)))) return STOPPED;
  return read(object, keyIn(node, node.property, scope));
}

function call(node: CallExpression, scope: Scope): unknown {
  const callee = unwrapped(node.callee);
  if (callee.type === 'Super') return invoke(scope.get('super()'), undefined, listOf(node.arguments, scope));
  const isMethod = callee.type === 'MemberExpression';
  const object = isMethod ? evaluate(callee.object, scope) : undefined;
  const target = isMethod ? memberOf(callee, object, scope) : evaluate(callee, scope);
  if (target === STOPPED || (node.optional && isNil(target))) return STOPPED;
  const receiver = isMethod && callee.object.type === 'Super' ? scope.get('this') : object;
  return invoke(target, receiver, listOf(node.arguments, scope));
}

function unary({ operator, argument }: UnaryExpression, scope: Scope): unknown {
  if (operator === 'delete') {
    const member = unwrapped(argument);
    if (member.type !== 'MemberExpression') unknowable('deletes a variable');
    const [object, key] = [evaluate(member.object, scope), keyIn(member, member.property, scope)];
    checkChangeable(object);
    return !isObject(object) || key instanceof PrivateKey || Reflect.deleteProperty(object, key);
  }
  const operand = evaluate(argument, scope);
  if (operator === '!') return !operand;
  if (operator === 'typeof') return typeof operand;
  if (operator === 'void') return undefined;
  const number = numberOf(operand);
  return { '+': number, '-': -number, '~': ~number }[operator];
}

function assign(node: AssignmentExpression, scope: Scope): unknown {
  if (node.left.type.endsWith('Pattern')) {
    const value = evaluate(node.right, scope);
    bind(node.left, value, scope, 'assign');
    return value;
  }
  const place = placeOf(node.left, scope);
  const operator = node.operator.slice(0, -1);
  const before = operator ? place.get() : undefined;
  const isLogical = ['&&', '||', '??'].includes(operator);
  if (isLogical && !scope.reasoning.decided(node, goesOn(operator, before))) return before;
  const right = evaluate(node.right, scope);
  const value = operator && !isLogical ? operate(operator, before, right) : right;
  place.set(value);
  return value;
}
