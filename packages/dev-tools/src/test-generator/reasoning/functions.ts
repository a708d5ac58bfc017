import type { Class, Node } from 'oxc-parser';
import { type Callable, nameOf, parametersOf } from '../../shared/syntax/functions.ts';
import { pathOf } from '../../shared/syntax/tree.ts';
import { asPrototype } from './built-ins.ts';
import { construct, invoke, type Key, PrivateKey, read, write } from './objects.ts';
import { bindAll, keyIn } from './patterns.ts';
import type { Scope } from './scope.ts';
import { crash, isObject, Settled, unknowable } from './values.ts';

/** Where each function of the code was written. A class's `callable` is its constructor, if it has one. */
export const origins = new WeakMap<object, { callable: Callable | undefined; owner?: Class; scope: Scope }>();

function enter(callable: Callable, args: unknown[], scope: Scope, onceBound?: () => void): unknown {
  const { body, generator, params } = callable;
  if (!body || generator) unknowable('is a generator');
  const method = callable.parent;
  if (method?.type === 'MethodDefinition' && method.decorators.length > 0) unknowable('has a decorator');
  bindAll(
    params.filter((param) => pathOf(param) !== 'this'),
    args,
    scope,
    'declare',
  );
  onceBound?.();
  return scope.reasoning.run(body, scope);
}

export function functionOf(callable: Callable, outer: Scope): object {
  const scope = callable.type === 'FunctionExpression' && callable.id ? outer.inner() : outer;
  function made(this: unknown, ...args: unknown[]): unknown {
    const frame = scope.inner();
    if (callable.type !== 'ArrowFunctionExpression')
      frame.values
        .set('this', this)
        .set('arguments', arguments)
        .set('new.target', new.target);
    return callable.async ? new Settled(() => enter(callable, args, frame)) : enter(callable, args, frame);
  }
  if (scope !== outer) scope.values.set(callable.id?.name ?? '', made);
  origins.set(made, { callable, scope });
  return described(made, callable, callable);
}

function described(made: object, node: Node, callable: Callable | undefined): object {
  const parameters = callable ? parametersOf(callable) : [];
  const open = parameters.findIndex(({ fallback, isRest }) => fallback ?? isRest);
  return Object.defineProperties(made, {
    name: { value: nameOf(node) ?? '' },
    length: { value: open < 0 ? parameters.length : open },
  });
}

/** Adds a method, getter, setter or field. */
export function define(holder: object, key: Key, kind: string, value: unknown, enumerable: boolean): void {
  const isAccessor = kind === 'get' || kind === 'set';
  if (key instanceof PrivateKey) {
    if (!isAccessor) write(holder, key, value);
    return;
  }
  const member = isAccessor ? { [kind]: value } : { value, writable: true };
  Object.defineProperty(holder, key, { ...member, enumerable, configurable: true });
}

export function classOf(owner: Class, outer: Scope): object {
  const parent = owner.superClass ? outer.evaluate(owner.superClass) : undefined;
  const scope = outer.inner([['super', parent && read(parent, 'prototype')]]);
  const members = owner.body.body.filter((member) => member.type !== 'MethodDefinition' || member.value.body);
  const [maker] = members.flatMap((member) =>
    member.type === 'MethodDefinition' && member.kind === 'constructor' ? member.value : [],
  );

  /** Gives an instance, or the class itself, its fields and private methods. */
  function furnish(self: object, isStatic: boolean, own: Scope): void {
    const wanted = members.filter((member) => ('static' in member ? member.static : true) === isStatic);
    for (const member of wanted) {
      if (member.type === 'MethodDefinition' && member.key.type === 'PrivateIdentifier')
        define(self, keyIn(member, member.key, own), member.kind, functionOf(member.value, own), false);
    }
    for (const member of wanted) {
      if (member.type === 'StaticBlock') own.reasoning.run(member, own.inner());
      if (member.type !== 'PropertyDefinition' || member.declare) continue;
      const key = keyIn(member, member.key, own);
      if (member.value || key instanceof PrivateKey)
        define(self, key, 'field', member.value ? own.evaluate(member.value) : undefined, true);
    }
  }

  function made(this: unknown, ...args: unknown[]): unknown {
    const target: unknown = new.target;
    if (!target) crash('calls a class');
    const frame = scope.inner([
      ['new.target', target],
      ['arguments', arguments],
    ]);
    function begin(self: unknown): void {
      if (!isObject(self)) return;
      frame.values.set('this', self);
      for (const [at, { name = '' }] of (maker ? parametersOf(maker) : []).entries())
        if (maker?.params[at]?.type === 'TSParameterProperty') write(self, name, frame.get(name));
      furnish(self, false, scope.inner([['this', self]]));
    }
    frame.values.set('super()', (...given: unknown[]) =>
      begin(parent ? construct(parent, given, target) : this),
    );
    const start = () => invoke(frame.get('super()'), undefined, args);
    const result = maker ? enter(maker, args, frame, parent ? undefined : start) : start();
    return isObject(result) ? result : frame.get('this');
  }

  const prototype: object = {};
  Object.setPrototypeOf(prototype, parent ? asPrototype(read(parent, 'prototype')) : Object.prototype);
  if (parent) Object.setPrototypeOf(made, asPrototype(parent));
  Object.defineProperty(made, 'prototype', { value: asPrototype(prototype) });
  define(prototype, 'constructor', 'method', made, false);
  origins.set(described(made, owner, maker), { callable: maker, owner, scope });
  if (owner.id) scope.values.set(owner.id.name, made);

  const statics = scope.inner([
    ['this', made],
    ['super', parent],
  ]);
  for (const member of members) {
    if (
      member.type !== 'MethodDefinition' ||
      member.kind === 'constructor' ||
      member.key.type === 'PrivateIdentifier'
    )
      continue;
    const method = functionOf(member.value, member.static ? statics : scope);
    define(member.static ? made : prototype, keyIn(member, member.key, scope), member.kind, method, false);
  }
  furnish(made, true, statics);
  return made;
}
