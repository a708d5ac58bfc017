/** The code does something whose result cannot be worked out from the file alone. */
export class Unknowable extends Error {}

/** An error object of the code under test. */
export class ErrorValue {
  readonly name: string;
  readonly message: string | undefined;

  constructor(name: string, message: string | undefined) {
    this.name = name;
    this.message = message;
  }
}

/** The code under test has thrown. */
export class Thrown extends Error {
  readonly value: unknown;

  constructor(value: unknown) {
    super();
    this.value = value;
  }
}

export function unknowable(why: string): never {
  throw new Unknowable(why);
}

const LONGEST = 10_000;

const METHODS = {
  string:
    'at charAt charCodeAt concat endsWith includes indexOf lastIndexOf padEnd padStart repeat replace replaceAll slice split startsWith substring toLowerCase toString toUpperCase trim trimEnd trimStart match',
  array:
    'at concat every filter find findIndex flat flatMap forEach includes indexOf join map pop push reduce reverse shift slice some sort toReversed toSorted unshift',
  number: 'toFixed toString',
  pattern: 'test',
  collection: 'add delete get has set',
};

/** Built-ins that compute and do nothing else. */
export const PURE = new Map<string, unknown>([
  ...Object.getOwnPropertyNames(Math)
    .filter((name) => name !== 'random')
    .map((name): [string, unknown] => [`Math.${name}`, Reflect.get(Math, name)]),
  ...Object.entries({
    undefined,
    NaN,
    Infinity,
    Boolean,
    Number,
    String,
    encodeURIComponent,
    isFinite,
    isNaN,
    parseFloat,
    parseInt,
    'Array.isArray': Array.isArray,
    'JSON.stringify': JSON.stringify,
    'Number.isFinite': Number.isFinite,
    'Number.isInteger': Number.isInteger,
    'Number.isNaN': Number.isNaN,
    'Number.parseFloat': Number.parseFloat,
    'Number.parseInt': Number.parseInt,
    'Object.entries': Object.entries,
    'Object.keys': Object.keys,
    'Object.values': Object.values,
  }),
]);

export function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isCollection = (value: unknown) => value instanceof Map || value instanceof Set;

/** Own data only, so that no prototype or constructor is ever within the code's reach. */
export function read(object: unknown, key: string): unknown {
  if (object === null || object === undefined) unknowable(`reads ${key} of ${object}, which throws`);
  if (isCollection(object) && key === 'size') return object.size;
  if (!isPlain(object) && !isList(object) && typeof object !== 'string') unknowable(`reads ${key}`);
  const holder: object = typeof object === 'string' ? new String(object) : object;
  if (key in holder && !Object.hasOwn(holder, key)) unknowable(`reads ${key}`);
  return Reflect.get(holder, key);
}

export function write(object: unknown, key: string, value: unknown): void {
  const fits = isPlain(object) ? key !== '__proto__' : isList(object) && Number(key) < LONGEST;
  if (!fits || typeof object !== 'object' || !object || !Reflect.set(object, key, value))
    unknowable(`writes ${key}`);
}

export function methodOf(receiver: unknown, name: string): unknown {
  if (isPlain(receiver)) return read(receiver, name);
  let names = '';
  if (typeof receiver === 'string') names = METHODS.string;
  if (typeof receiver === 'number') names = METHODS.number;
  if (isList(receiver)) names = METHODS.array;
  if (receiver instanceof RegExp) names = METHODS.pattern;
  if (isCollection(receiver)) names = METHODS.collection;
  const holder: unknown = Object(receiver);
  if (!names.split(' ').includes(name) || typeof holder !== 'object' || !holder)
    unknowable(`calls ${name}()`);
  return Reflect.get(holder, name);
}

export function invoke(callee: unknown, receiver: unknown, args: unknown[]): unknown {
  if (typeof callee !== 'function') unknowable('calls what is not a function');
  return Reflect.apply(callee, receiver, args);
}

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
};

export function operate(operator: string, left: unknown, right: unknown): unknown {
  const isNil = (value: unknown) => value === null || value === undefined;
  if (operator === '===' || operator === '!==') return (left === right) === (operator === '===');
  if (
    (operator === '==' || operator === '!=') &&
    (isNil(left) || isNil(right) || typeof left === typeof right)
  ) {
    return (left === right || (isNil(left) && isNil(right))) === (operator === '==');
  }
  if (operator === '+' && (typeof left === 'string' || typeof right === 'string'))
    return textOf(left) + textOf(right);
  if (typeof left === 'string' && typeof right === 'string' && /^[<>]=?$/.test(operator)) {
    return operate(operator, Number(left > right), Number(left < right));
  }
  if (typeof left !== 'number' || typeof right !== 'number')
    unknowable(`applies ${operator} to what is not a number`);
  const compared: Record<string, boolean> = {
    '<': left < right,
    '<=': left <= right,
    '>': left > right,
    '>=': left >= right,
  };
  return compared[operator] ?? ARITHMETIC[operator]?.(left, right) ?? unknowable(`uses ${operator}`);
}

export function textOf(value: unknown): string {
  if (typeof value === 'string')
    return value.length > LONGEST ? unknowable('builds a very long text') : value;
  return typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : unknowable(`turns ${literalOf(value)} into text`);
}

/** A value as source code. */
export function literalOf(value: unknown, depth = 0): string {
  const inner = (item: unknown) => literalOf(item, depth + 1);
  if (depth > 10) unknowable('gives a deeply nested value');
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
  if (typeof value === 'number') return Object.is(value, -0) ? '-0' : String(value);
  if (value === null || value === undefined || typeof value === 'boolean') return String(value);
  if (isList(value) && Object.keys(value).length === value.length) return `[${value.map(inner).join(', ')}]`;
  if (!isPlain(value)) unknowable('gives a value that has no literal');
  const entries = Object.entries(value).map(
    ([key, item]) => `${/^[a-z_$][\w$]*$/i.test(key) ? key : inner(key)}: ${inner(item)}`,
  );
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}
