import type { Class, Node } from 'oxc-parser';
import { keyOf } from '../../shared/syntax/tree.ts';
import { Closure, Fields, isClass, Scope, type Tracing, Unknown, type Value } from './values.ts';

/** A class and those that it extends, as far as they are the project's own. */
export function lineageOf(tracing: Tracing, value: Value, depth = 0): { node: Class; scope: Scope }[] {
  if (!(value instanceof Closure) || !isClass(value.node) || depth > 20) return [];
  const { node, scope } = value;
  return [{ node, scope }, ...lineageOf(tracing, tracing.evaluate(node.superClass, scope), depth + 1)];
}

export function defineStatics(tracing: Tracing, owner: Closure, node: Class): void {
  const scope = new Scope(owner.scope, 'home');
  scope.slots.set('this', owner);
  for (const member of node.body.body) {
    if (!('value' in member) || !member.static) continue;
    owner.slots.set(keyOf(member) ?? '', () => {
      const value = tracing.evaluate(member.value, scope);
      owner.slots.set(keyOf(member) ?? '', value);
      return value;
    });
  }
}

/** An instance. One of a class that extends a package's, such as `Hono`, counts as made by that package. */
export function construct(tracing: Tracing, made: Closure, args: Value[], at: Node): Value {
  const lineage = lineageOf(tracing, made).toReversed();
  const [eldest] = lineage;
  const base = eldest && tracing.evaluate(eldest.node.superClass, eldest.scope);
  const self = base instanceof Unknown ? new Unknown({ ...base.origin, args, at }) : new Fields();

  let setUp: ((given: Value[]) => void) | undefined;
  for (const { node, scope: outer } of lineage) {
    const scope = new Scope(outer, 'home');
    const [inherited, parent] = [setUp, new Parent(self.slots)];
    scope.slots.set('this', self).set('super', parent);
    const members = node.body.body.flatMap((member) => ('value' in member && !member.static ? member : []));
    let ownConstructor: Value;
    for (const member of members) {
      if (member.type !== 'MethodDefinition' || member.kind === 'set') continue;
      const method = tracing.closureOf(member.value, scope);
      if (member.kind === 'constructor') ownConstructor = method;
      else
        self.slots.set(
          keyOf(member) ?? '',
          member.kind === 'get' ? () => tracing.call(method, [], at) : method,
        );
    }

    parent.setUp = (given) => {
      inherited?.(given);
      for (const member of members) {
        if (member.type !== 'PropertyDefinition' || (!member.value && self.slots.has(keyOf(member) ?? '')))
          continue;
        const name = keyOf(member) ?? '';
        self.slots.set(name, member.value ? tracing.evaluate(member.value, scope) : undefined);
      }
    };
    setUp = (given) => {
      if (!ownConstructor || !node.superClass) parent.setUp(given);
      if (ownConstructor) tracing.call(ownConstructor, given, at);
    };
  }
  setUp?.(args);
  return self;
}

/** What `super` stands for: the inherited methods and, when it is called, the rest of the construction. */
export class Parent extends Fields {
  setUp: (args: Value[]) => void = () => {};
}
