import type { Node } from 'oxc-parser';
import { keyOf } from '../../shared/syntax/tree.ts';
import {
  eitherOf,
  Fields,
  Guess,
  memberOf,
  type Scope,
  type Tracing,
  Unknown,
  type Value,
} from './values.ts';

/** The key of a property or member. `[StatusCodes.OK]` from a package goes by its name. */
export function keyIn(tracing: Tracing, node: Node, scope: Scope): string | undefined {
  const spelled = keyOf(node);
  if (spelled !== undefined) return spelled;
  if (node.type === 'MemberExpression') return asKey(tracing.evaluate(node.property, scope));
  const key = 'key' in node ? tracing.evaluate(node.key, scope) : undefined;
  return key instanceof Unknown ? key.name : asKey(key);
}

function asKey(key: Value): string | undefined {
  if (key instanceof Guess) return key.text;
  return typeof key === 'string' || typeof key === 'number' ? String(key) : undefined;
}

/** Gives a value to the names of a pattern: new ones in `declareIn`, or else those that exist. */
export function bind(tracing: Tracing, target: Node, value: Value, scope: Scope, declareIn?: Scope): void {
  const inner = (pattern: Node, part: Value) => bind(tracing, pattern, part, scope, declareIn);
  const assign = (holder: Fields, key: string) =>
    holder.slots.set(key, scope.isUnsure ? eitherOf([holder.get(key), value]) : value);

  switch (target.type) {
    case 'Identifier':
      if (declareIn) declareIn.slots.set(target.name, value);
      else assign(scope.holderOf(target.name), target.name);
      break;
    case 'MemberExpression': {
      const [object, key] = [tracing.evaluate(target.object, scope), keyIn(tracing, target, scope)];
      if (!(object instanceof Fields) || key === undefined) break;
      if (object.slots.has(key) && key !== 'exports') assign(object, key);
      else object.slots.set(key, value);
      break;
    }
    case 'AssignmentPattern': {
      const isOpen = value === undefined || (value instanceof Unknown && !value.origin.args);
      const fallback = isOpen ? tracing.evaluate(target.right, scope) : value;
      if (value === undefined) inner(target.left, fallback);
      else inner(target.left, typeof fallback === 'string' ? eitherOf([value, fallback]) : value);
      break;
    }
    case 'ObjectPattern': {
      const rest = value instanceof Fields ? new Fields(value.slots) : new Unknown();
      for (const property of target.properties) {
        const key = keyIn(tracing, property, scope) ?? '';
        if (property.type === 'RestElement') inner(property.argument, rest);
        else inner(property.value, memberOf(value, key));
        rest.slots.delete(key);
      }
      break;
    }
    case 'ArrayPattern':
      bindEach(tracing, target.elements, value, scope, declareIn);
      break;
    case 'TSParameterProperty': {
      inner(target.parameter, value);
      const name = target.parameter.type === 'AssignmentPattern' ? target.parameter.left : target.parameter;
      const self = scope.lookUp('this');
      if (self instanceof Fields && name.type === 'Identifier')
        self.slots.set(name.name, scope.get(name.name));
      break;
    }
    default:
  }
}

export function bindEach(
  tracing: Tracing,
  targets: (Node | null)[],
  values: Value,
  scope: Scope,
  declareIn?: Scope,
): void {
  for (const [index, target] of targets.entries()) {
    if (target?.type === 'RestElement')
      bind(tracing, target.argument, Array.isArray(values) ? values.slice(index) : values, scope, declareIn);
    else if (target) bind(tracing, target, memberOf(values, String(index)), scope, declareIn);
  }
}
