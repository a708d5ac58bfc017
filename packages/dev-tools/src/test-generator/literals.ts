import { ownPrototypes } from './reasoning/built-ins.ts';
import { isList, isObject, isPlain, unknowable } from './reasoning/values.ts';

const DEEPEST = 8;
const MOST_ITEMS = 300;

/** An argument that is no plain data: how a test writes it, and how to get one. */
export class Written {
  readonly code: string;
  readonly make: () => unknown;

  constructor(code: string, make: () => unknown) {
    this.code = code;
    this.make = make;
  }
}

/** A new value for a sample. It shares nothing, just as the literal in the test will not. */
export function copyOf(sample: unknown): unknown {
  if (sample instanceof Written) return sample.make();
  if (isList(sample)) return sample.map(copyOf);
  if (!isPlain(sample)) return sample;
  return Object.fromEntries(Object.entries(sample).map(([key, inner]) => [key, copyOf(inner)]));
}

/** A value as source code. An instance is written as its fields, which is all that `toEqual` compares. */
export function literalOf(value: unknown, above: readonly unknown[] = []): string {
  const inner = (item: unknown) => literalOf(item, [...above, value]);
  if (above.length > DEEPEST || above.includes(value)) unknowable('gives a deeply nested value');
  if (value instanceof Written) return value.code;
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
  if (typeof value === 'number') return Object.is(value, -0) ? '-0' : String(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'expect.any(Function)';
  if (value === null || value === undefined || typeof value === 'boolean') return String(value);
  if (!isObject(value) || Object.getOwnPropertySymbols(value).length > 0)
    unknowable('gives a value that has no literal');

  const keys = Object.keys(value);
  if (keys.length > MOST_ITEMS) unknowable('gives a large value');
  if (isList(value) && keys.length === value.length) return `[${Array.from(value, inner).join(', ')}]`;
  if (value instanceof RegExp && value.lastIndex === 0) return String(value);
  if (value instanceof Date) return `new Date(${inner(value.toJSON() ?? Number.NaN)})`;
  if (value instanceof Uint8Array) return `new Uint8Array(${inner([...value])})`;
  if (value instanceof URL) return `new URL(${inner(value.href)})`;
  const prototype = Reflect.getPrototypeOf(value) ?? {};
  if (prototype === Map.prototype && value instanceof Map) return `new Map(${inner([...value])})`;
  if (prototype === Set.prototype && value instanceof Set) return `new Set(${inner([...value])})`;
  if (value instanceof Error) return `expect.objectContaining({ message: ${inner(value.message)} })`;

  const isData = Object.prototype.toString.call(value) === '[object Object]' && !(Symbol.iterator in value);
  if (!isData || !(isPlain(value) || ownPrototypes.has(prototype)))
    unknowable('gives a value that has no literal');
  const entries = Object.entries(value).map(
    ([key, item]) => `${/^[a-z_$][\w$]*$/i.test(key) ? key : inner(key)}: ${inner(item)}`,
  );
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}
