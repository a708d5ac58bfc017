import { posix } from 'node:path';
import { checkChangeable, isList, isObject, lasting, Settled, Thrown, unknowable } from './values.ts';

/** The time of every test that looks at the clock. */
export const NOW = '2026-01-15T12:00:00.000Z';
const LONGEST = 100_000;

/**
 * The code never holds a real built-in, only a frozen stand-in with the members that compute and do
 * nothing else. So it cannot reach `Function` or the process, nor change a prototype of ours.
 */
export const standIns = new Map<unknown, object>();
export const reals = new Map<unknown, unknown>();
/** Prototypes that the code has made or held itself. */
export const ownPrototypes = new WeakSet<object>();

const IMPURE =
  /^__|toLocale(?!Lower|Upper)|random|compile|ObjectURL|fromAsync|StackTrace|getOwnPropertyDescriptor/;
const IN_UTC = /UTC|^[gs]etTime$|^(?:toISOString|toJSON|valueOf|constructor|prototype|now|parse)$/;
const CHANGES_THIS =
  /^(?:push|pop|(?:un)?shift|splice|sort|reverse|fill|copyWithin|set\w*|add|delete|clear|append|next)$/;
const CHANGES_FIRST = /^(?:assign|definePropert(?:y|ies)|setPrototypeOf)$/;

type Method = (this: unknown, ...args: unknown[]) => unknown;
const isMethod = (value: unknown): value is Method => typeof value === 'function';

/** As a prototype, a stand-in gives way to the real one, so that `instanceof` and methods work. */
export function asPrototype(value: unknown): object | null {
  const real = isMethod(value) ? value : (reals.get(value) ?? value);
  if (isObject(value)) ownPrototypes.add(value);
  return isObject(real) ? real : null;
}

function argumentsFor(real: Method, self: unknown, args: unknown[]): unknown[] {
  const { name } = real;
  const [first] = args;
  const hasPlace = self instanceof RegExp && (self.global || self.sticky) && /^(?:test|exec)$/.test(name);
  if (CHANGES_FIRST.test(name)) checkChangeable(first);
  else if (CHANGES_THIS.test(name) || hasPlace) checkChangeable(self);
  if (
    /^(?:repeat|pad\w+|from|\w+\dArray)$/.test(name) &&
    Number(isObject(first) ? Reflect.get(first, 'length') : first) > LONGEST
  )
    unknowable('builds a very large value');
  if (Object.is(real, Object.create)) return args.with(0, asPrototype(first));
  if (Object.is(real, Object.setPrototypeOf)) return args.with(1, asPrototype(args[1]));
  if (!Object.is(real, Date) && !Object.is(real, Date.parse)) return args;
  const isLocal =
    typeof first === 'string' &&
    Date.parse(first) &&
    !/^\d{4}-\d\d-\d\d$|(?:Z|GMT|[+-]\d\d:\d\d)$/.test(first);
  if (args.length > 1 || isLocal) unknowable('depends on the time zone');
  return args.length === 0 ? [NOW] : args;
}

function guarded(real: Method): object {
  function standIn(this: unknown, ...given: unknown[]): unknown {
    if (Object.is(real, Date.now)) return Date.parse(NOW);
    const args = argumentsFor(real, this, given);
    const target: unknown = new.target;
    const result: unknown = isMethod(target)
      ? Reflect.construct(real, args, target === standIn ? real : target)
      : Reflect.apply(real, this, args);
    if ((isList(result) || typeof result === 'string') && result.length > LONGEST)
      unknowable('builds a very large value');
    const isForeign =
      Object.is(real, Object.getPrototypeOf) && isObject(result) && !ownPrototypes.has(result);
    return standIns.get(result) ?? (isForeign ? unknowable('inspects a prototype') : result);
  }
  return Object.defineProperty(standIn, 'name', { value: real.name });
}

function standInFor(real: object, allows = (key: string) => !IMPURE.test(key), more: object = {}): object {
  const known = standIns.get(real);
  if (known) return known;
  const standIn = isMethod(real) ? guarded(real) : {};
  standIns.set(real, standIn);
  reals.set(standIn, real);
  const member = (value: unknown) => (isObject(value) ? standInFor(value, allows) : value);

  for (const key of Reflect.ownKeys(real)) {
    const field: { value?: unknown; get?: unknown } = Reflect.getOwnPropertyDescriptor(real, key) ?? {};
    const { value, get } = field;
    const name = String(key);
    const isAllowed =
      typeof key === 'string'
        ? /^(?:name|length)$/.test(key) || allows(key)
        : /\.iterator|toStringTag/.test(name);
    if (key === 'prototype') Reflect.set(standIn, key, member(value));
    else if (!isAllowed || (get && isMethod(real)))
      Object.defineProperty(standIn, key, { get: () => unknowable(`uses ${name}`), configurable: true });
    else if (isMethod(get)) Object.defineProperty(standIn, key, { get: getterOf(get) });
    else Object.defineProperty(standIn, key, { value: member(value), configurable: true });
  }
  return sealed(Object.defineProperties(standIn, Object.getOwnPropertyDescriptors(more)));
}

function getterOf(get: Method): Method {
  return function (this: unknown) {
    return get.call(this);
  };
}

function sealed<Value extends object>(value: Value): Value {
  lasting.add(value);
  return Object.freeze(value);
}

function promise(executor: unknown): Settled {
  const outcomes: (() => unknown)[] = [];
  if (isMethod(executor))
    executor(
      (value: unknown) => void outcomes.push(() => value),
      (reason: unknown) => void outcomes.push(rejection(reason)),
    );
  return new Settled(outcomes[0] ?? unknowable('awaits other work'));
}

const rejection = (reason: unknown) => () => {
  throw new Thrown(reason);
};
const nothing = sealed(() => undefined);

standInFor(Function.prototype, (key) => /^(?:call|apply|bind)$/.test(key));
standInFor(Error, undefined, { captureStackTrace: nothing });
standInFor(Date, (key) => IN_UTC.test(key));
for (const iterator of [[].values(), new Map().keys(), new Set().keys(), ''.matchAll(/./g)])
  standInFor(Reflect.getPrototypeOf(iterator) ?? {});
standInFor(
  Reflect.getPrototypeOf(Uint8Array.prototype) ?? {},
  (key) => key !== 'constructor' && !IMPURE.test(key),
);
reals.set(promise, Settled);

/** An object of which only some members are known. */
function partly(name: string, known: object): object {
  const refuse = (key: PropertyKey = '') => unknowable(`depends on ${name}.${String(key)}`);
  const partial = new Proxy(known, {
    getOwnPropertyDescriptor: (_known, key) => Reflect.getOwnPropertyDescriptor(known, key) ?? refuse(key),
    has: (_known, key) => key in known || refuse(key),
    ownKeys: () => refuse(),
  });
  sealed(known);
  lasting.add(partial);
  return partial;
}

const PURE =
  `Object Array String Number Boolean BigInt Symbol RegExp Date Math JSON URL URLSearchParams Map Set
  WeakMap WeakSet Error TypeError RangeError SyntaxError ReferenceError URIError Uint8Array Uint16Array Uint32Array
  Int32Array Float64Array isFinite isNaN parseFloat parseInt encodeURI decodeURI encodeURIComponent
  decodeURIComponent atob btoa undefined NaN Infinity`.split(/\s+/);

export const GLOBALS = new Map<string, unknown>([
  ...PURE.map((name): [string, unknown] => {
    const real: unknown = Reflect.get(globalThis, name);
    return [name, isObject(real) ? standInFor(real) : real];
  }),
  ...Object.entries({
    // Both runners set NODE_ENV.
    process: partly('process', {
      env: partly('process.env', { NODE_ENV: 'test', DEBUG: undefined, NODE_DEBUG: undefined }),
    }),
    console: sealed({ log: nothing, debug: nothing, info: nothing, warn: nothing, error: nothing }),
    Promise: sealed(
      Object.assign(promise, {
        resolve: (value: unknown) => new Settled(() => value),
        reject: (reason: unknown) => new Settled(rejection(reason)),
        all: (items: unknown) =>
          new Settled(() =>
            isList(items) ? items.map((item) => Settled.awaited(item)) : unknowable('awaits other work'),
          ),
      }),
    ),
  }),
]);

/** Node's `path`, less what depends on the working directory. */
export const PATH = standInFor(posix, (key) =>
  /^(?:join|basename|dirname|extname|normalize|isAbsolute|parse|sep)$/.test(key),
);
