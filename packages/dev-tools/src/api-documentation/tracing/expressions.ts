import type { BinaryExpression, LogicalExpression, Node, ObjectExpression } from 'oxc-parser';
import { unwrapped } from '../../shared/syntax/tree.ts';
import { bind, keyIn } from './patterns.ts';
import {
  eitherOf,
  Fields,
  Guess,
  isKnown,
  memberOf,
  Scope,
  type Tracing,
  textFrom,
  truthOf,
  Unknown,
  type Value,
} from './values.ts';

export function evaluate(tracing: Tracing, expression: Node, scope: Scope): Value {
  const node = unwrapped(expression);
  const value = (inner: Node | null | undefined) => tracing.evaluate(inner, scope);

  switch (node.type) {
    case 'Literal':
      return typeof node.value === 'bigint' ? new Unknown() : node.value;
    case 'Identifier':
      return node.name === 'undefined' ? undefined : scope.lookUp(node.name);
    case 'ThisExpression':
      return scope.lookUp('this');
    case 'Super':
      return scope.lookUp('super');
    case 'MetaProperty':
      return scope.lookUp('import.meta');
    case 'TemplateLiteral':
      return textFrom(tracing, node.expressions.map(value), (texts) =>
        node.quasis.map((quasi, index) => `${quasi.value.cooked}${texts[index] ?? ''}`).join(''),
      );
    case 'ArrayExpression':
      return itemsOf(tracing, node.elements, scope);
    case 'ObjectExpression':
      return objectOf(tracing, node, scope);
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
    case 'ClassDeclaration':
    case 'ClassExpression':
      return tracing.closureOf(node, scope);
    case 'MemberExpression': {
      const [object, key] = [value(node.object), keyIn(tracing, node, scope)];
      if (node.optional && object === undefined) return undefined;
      return key === undefined ? new Unknown() : memberOf(object, key);
    }
    case 'CallExpression':
    case 'NewExpression': {
      const callee = unwrapped(node.callee);
      if (callee.type !== 'MemberExpression')
        return tracing.call(value(callee), itemsOf(tracing, node.arguments, scope), node);
      const [receiver, name = ''] = [value(callee.object), keyIn(tracing, callee, scope)];
      return tracing.callMethod(receiver, name, itemsOf(tracing, node.arguments, scope), callee.property);
    }
    case 'ImportExpression':
      return tracing.load(value(node.source), node);
    case 'TSExternalModuleReference':
      return tracing.load(node.expression.value, node);
    case 'AwaitExpression':
      return value(node.argument);
    case 'TSInstantiationExpression':
      return value(node.expression);
    case 'SequenceExpression':
      return node.expressions.map(value).at(-1);
    case 'AssignmentExpression': {
      const right = value(node.right);
      let result = right;
      if (node.operator === '+=') result = sumOf(tracing, value(node.left), right);
      else if (node.operator !== '=') result = eitherOf([right, value(node.left)]);
      bind(tracing, unwrapped(node.left), result, scope);
      return result;
    }
    case 'UpdateExpression': {
      const before = value(node.argument);
      bind(tracing, node.argument, sumOf(tracing, before, node.operator === '++' ? 1 : -1), scope);
      return before;
    }
    case 'UnaryExpression': {
      const operand = value(node.argument);
      if (node.operator === 'void') return undefined;
      if (node.operator === '-' && typeof operand === 'number') return -operand;
      return node.operator === '!' && isKnown(operand) ? !operand : new Unknown();
    }
    case 'BinaryExpression':
      return binary(tracing, node.operator, value(node.left), value(node.right));
    case 'LogicalExpression':
      return logical(tracing, node, scope);
    case 'ConditionalExpression': {
      const truth = truthOf(value(node.test));
      if (truth !== undefined) return value(truth ? node.consequent : node.alternate);
      const unsure = new Scope(scope, 'unsure');
      return eitherOf([node.consequent, node.alternate].map((branch) => tracing.evaluate(branch, unsure)));
    }
    default:
      return new Unknown();
  }
}

function itemsOf(tracing: Tracing, items: (Node | null)[], scope: Scope): Value[] {
  return items.flatMap((item) =>
    item?.type === 'SpreadElement' ? tracing.evaluate(item.argument, scope) : [tracing.evaluate(item, scope)],
  );
}

function objectOf(tracing: Tracing, node: ObjectExpression, scope: Scope): Fields {
  const object = new Fields();
  for (const property of node.properties) {
    if (property.type === 'SpreadElement') {
      const spread = tracing.evaluate(property.argument, scope);
      if (spread instanceof Fields && isKnown(spread))
        for (const [key, slot] of spread.slots) object.slots.set(key, slot);
    } else {
      const value = property.kind === 'init' ? tracing.evaluate(property.value, scope) : new Unknown();
      object.slots.set(keyIn(tracing, property, scope) ?? '', value);
    }
  }
  return object;
}

function sumOf(tracing: Tracing, left: Value, right: Value): Value {
  if (typeof left === 'number' && typeof right === 'number') return left + right;
  const isText = [left, right].some((side) => typeof side === 'string' || side instanceof Guess);
  return isText ? textFrom(tracing, [left, right], (texts) => texts.join('')) : new Unknown();
}

function binary(tracing: Tracing, operator: BinaryExpression['operator'] | 'in', left: Value, right: Value) {
  if (operator === '+') return sumOf(tracing, left, right);
  if (!isKnown(left) || !isKnown(right)) return new Unknown();
  if (/^[=!]==?$/.test(operator)) {
    const isSame = operator.length === 3 ? left === right : (left ?? null) === (right ?? null);
    return isSame === operator.startsWith('=');
  }
  if (typeof left !== 'number' || typeof right !== 'number') return new Unknown();
  const results: Record<string, Value> = {
    '<': left < right,
    '<=': left <= right,
    '>': left > right,
    '>=': left >= right,
    '-': left - right,
  };
  return results[operator] ?? new Unknown();
}

function logical(tracing: Tracing, { left, operator, right }: LogicalExpression, scope: Scope): Value {
  const first = tracing.evaluate(left, scope);
  if (isKnown(first)) {
    const goesOn = { '&&': Boolean(first), '||': !first, '??': first === undefined || first === null };
    return goesOn[operator] ? tracing.evaluate(right, scope) : first;
  }
  const second = tracing.evaluate(right, new Scope(scope, 'unsure'));
  if (operator === '&&') return second === false ? false : eitherOf([new Unknown(), second]);
  // `options || {}` tells nothing of the options.
  const isEmpty =
    second instanceof Fields && isKnown(second) && second.constructor === Fields && second.slots.size === 0;
  return isEmpty || (Array.isArray(second) && second.length === 0) ? first : eitherOf([second, first]);
}
