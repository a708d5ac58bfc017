import type { Node } from 'oxc-parser';
import { keyOf, unwrapped } from '../../shared/syntax/tree.ts';
import { itemsOf, type Key, keyFrom, PrivateKey, read, write } from './objects.ts';
import type { Scope } from './scope.ts';
import { isObject, unknowable } from './values.ts';

/** The key of a property, a member access or a class's member. */
export function keyIn(holder: Node, key: Node, scope: Scope): Key {
  if (key.type === 'PrivateIdentifier') return new PrivateKey(key.name);
  return keyOf(holder) ?? keyFrom(scope.evaluate(key));
}

/** A variable or a property, whose object and key are worked out once. */
export function placeOf(target: Node, scope: Scope): { get(): unknown; set(value: unknown): void } {
  const node = unwrapped(target);
  if (node.type === 'Identifier')
    return { get: () => scope.get(node.name), set: (value) => scope.assign(node.name, value) };
  if (node.type !== 'MemberExpression') unknowable(`assigns to a ${node.type}`);
  const [object, key] = [scope.evaluate(node.object), keyIn(node, node.property, scope)];
  return { get: () => read(object, key), set: (value) => write(object, key, value) };
}

/** Gives the names in a pattern their parts of a value. */
export function bind(pattern: Node | null, value: unknown, scope: Scope, how: 'declare' | 'assign'): void {
  const inner = (part: Node | null, item: unknown) => bind(part, item, scope, how);
  if (!pattern) return;
  if (pattern.type === 'Identifier' && how === 'declare') scope.values.set(pattern.name, value);
  else if (pattern.type === 'AssignmentPattern') {
    inner(
      pattern.left,
      scope.reasoning.decided(pattern, value === undefined) ? scope.evaluate(pattern.right) : value,
    );
  } else if (pattern.type === 'ArrayPattern') bindAll(pattern.elements, [...itemsOf(value)], scope, how);
  else if (pattern.type === 'TSParameterProperty') inner(pattern.parameter, value);
  else if (pattern.type === 'ObjectPattern') {
    const taken: Key[] = [];
    for (const property of pattern.properties) {
      if (property.type === 'RestElement') {
        const rest = Object.entries(isObject(value) ? value : {}).filter(([key]) => !taken.includes(key));
        inner(property.argument, Object.fromEntries(rest));
        continue;
      }
      const key = keyIn(property, property.key, scope);
      taken.push(key);
      inner(property.value, read(value, key));
    }
  } else placeOf(pattern, scope).set(value);
}

export function bindAll(
  patterns: (Node | null)[],
  items: unknown[],
  scope: Scope,
  how: 'declare' | 'assign',
): void {
  for (const [at, pattern] of patterns.entries()) {
    if (pattern?.type === 'RestElement') bind(pattern.argument, items.slice(at), scope, how);
    else bind(pattern, items[at], scope, how);
  }
}
