import { asPrototype, ownPrototypes, reals, standIns } from './built-ins.ts';
import { checkChangeable, crash, isList, isNil, isObject, unknowable } from './values.ts';

const LONGEST = 100_000;

/** A class's `#name`. */
export class PrivateKey {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

export type Key = string | symbol | PrivateKey;

export const privateFields = new WeakMap<object, Map<string, unknown>>();

const nameOf = (key: Key) => (key instanceof PrivateKey ? `#${key.name}` : String(key));

/** The code's own data as it is, and what is built in only through its stand-in. */
export function read(object: unknown, key: Key): unknown {
  if (isNil(object)) crash(`reads ${nameOf(key)} of ${object}`);
  const start = isObject(object) ? object : new Object(object);
  if (key instanceof PrivateKey) {
    const fields = privateFields.get(start);
    return fields?.has(key.name) ? fields.get(key.name) : unknowable(`reads ${nameOf(key)}`);
  }
  if (key === 'stack' && object instanceof Error) unknowable('reads a stack trace');
  for (let holder: object | null = start; holder; holder = Reflect.getPrototypeOf(holder)) {
    if (!Object.hasOwn(holder, key)) continue;
    const readable = holder === start || ownPrototypes.has(holder) ? holder : standIns.get(holder);
    const value: unknown = Reflect.get(readable ?? unknowable(`uses ${nameOf(key)}`), key, object);
    return standIns.get(value) ?? value;
  }
  return undefined;
}

export function write(object: unknown, key: Key, value: unknown): void {
  if (!isObject(object)) crash(`sets ${nameOf(key)} of ${String(object)}`);
  checkChangeable(object, `a ${nameOf(key)}`);
  if (key instanceof PrivateKey) {
    privateFields.set(object, (privateFields.get(object) ?? new Map<string, unknown>()).set(key.name, value));
    return;
  }
  const isHuge =
    isList(object) && typeof key === 'string' && Number(key === 'length' ? value : key) > LONGEST;
  if (key === '__proto__' || isHuge || !Reflect.set(object, key, value)) unknowable(`sets ${nameOf(key)}`);
}

export function invoke(callee: unknown, receiver: unknown, args: unknown[]): unknown {
  if (typeof callee !== 'function') crash('calls what is not a function');
  return Reflect.apply(callee, receiver, args);
}

export function construct(callee: unknown, args: unknown[], target = callee): unknown {
  if (typeof callee !== 'function' || typeof target !== 'function') crash('makes what is not a class');
  asPrototype(read(target, 'prototype'));
  return Reflect.construct(callee, args, target);
}

export function itemsOf(value: unknown): Iterable<unknown> {
  if (typeof value === 'string' || isIterable(value)) return value;
  return crash('loops over what is not a list');
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return isObject(value) && Symbol.iterator in value;
}

/** What an operator makes of an object. A date's text depends on the time zone, and a function's on the compiler. */
function primitiveOf(value: unknown, hint: 'string' | 'number' | 'default'): unknown {
  if (!isObject(value)) return value;
  if (typeof value === 'function' || (value instanceof Date && hint !== 'number'))
    unknowable('turns a date or function into text');
  if (value instanceof Date) return value.getTime();
  if (Symbol.toPrimitive in value) return invoke(read(value, Symbol.toPrimitive), value, [hint]);
  const own = hint === 'string' ? value : invoke(read(value, 'valueOf'), value, []);
  return isObject(own) ? invoke(read(value, 'toString'), value, []) : own;
}

export function textOf(value: unknown): string {
  const text = String(primitiveOf(value, 'string'));
  return text.length > LONGEST ? unknowable('builds a very long text') : text;
}

export function numberOf(value: unknown): number {
  return typeof value === 'bigint'
    ? unknowable('computes with a BigInt')
    : Number(primitiveOf(value, 'number'));
}

export function keyFrom(value: unknown): string | symbol {
  return typeof value === 'symbol' ? value : textOf(value);
}

const ARITHMETIC: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => a >>> b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export function operate(operator: string, left: unknown, right: unknown): unknown {
  if (operator === '===' || operator === '!==') return (left === right) === (operator === '===');
  if (operator === '==' || operator === '!=') return areAlike(left, right) === (operator === '==');
  if (operator === 'in')
    return isObject(right) ? keyFrom(left) in right : crash('looks into what is no object');
  if (operator === 'instanceof') {
    const kind = reals.get(right) ?? right;
    return typeof kind === 'function' ? left instanceof kind : crash('compares with what is no class');
  }
  const [a, b] = [left, right].map((side) => primitiveOf(side, operator === '+' ? 'default' : 'number'));
  if (operator === '+' && (typeof a === 'string' || typeof b === 'string')) return textOf(a) + textOf(b);
  if (typeof a === 'string' && typeof b === 'string' && /^[<>]=?$/.test(operator))
    return operate(operator, Number(a > b), Number(a < b));
  return ARITHMETIC[operator]?.(numberOf(a), numberOf(b)) ?? unknowable(`uses ${operator}`);
}

function areAlike(left: unknown, right: unknown): boolean {
  if (isNil(left) || isNil(right)) return isNil(left) && isNil(right);
  if (isObject(left) && isObject(right)) return left === right;
  const [a, b] = [left, right].map((side) => primitiveOf(side, 'default'));
  return typeof a === typeof b ? a === b : numberOf(a) === numberOf(b);
}
