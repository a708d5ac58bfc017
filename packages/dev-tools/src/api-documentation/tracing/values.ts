import type { Class, Node } from 'oxc-parser';
import type { Callable } from '../../shared/syntax/functions.ts';

/** What an expression is known to be, without running it. */
export type Value = string | number | boolean | null | undefined | RegExp | Guess | Fields | Value[];

/** Text that holds unless a setting says otherwise, as in `process.env.PREFIX ?? '/api'`. */
export class Guess {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** An object. A field may be worked out when it is read, so that an import is only followed if it matters. */
export class Fields {
  readonly slots: Map<string, Value | (() => Value)>;
  readonly #reading = new Set<string>();

  constructor(entries: Iterable<readonly [string, Value | (() => Value)]> = []) {
    this.slots = new Map(entries);
  }

  get(key: string): Value {
    const slot = this.slots.get(key);
    if (typeof slot !== 'function') return slot;
    if (this.#reading.has(key)) return undefined;
    this.#reading.add(key);
    const value = slot();
    this.#reading.delete(key);
    return value;
  }

  entries(): [string, Value][] {
    return [...this.slots.keys()].map((key) => [key, this.get(key)]);
  }
}

interface Origin {
  /** The last name on the way to it: `Router` for both `express.Router` and `express.Router()`. */
  name?: string | undefined;
  /** The package that it comes from. */
  from?: string | undefined;
  owner?: Unknown | undefined;
  /** Present if it is the result of a call. */
  args?: Value[] | undefined;
  at?: Node | undefined;
  /** Whether it comes from a file of the project that could not be found or read. */
  isUnread?: boolean | undefined;
}

/** A value that only running would tell. How it came about is often all that a framework's reader needs. */
export class Unknown extends Fields {
  readonly origin: Origin;

  constructor(origin: Origin = {}) {
    super();
    this.origin = origin;
  }

  get name(): string {
    return this.origin.name ?? '';
  }

  override get(key: string): Value {
    const { from, isUnread } = this.origin;
    if (!this.slots.has(key)) this.slots.set(key, new Unknown({ name: key, from, isUnread, owner: this }));
    return super.get(key);
  }
}

export class Scope extends Fields {
  readonly outer: Scope | undefined;
  /** The function's or the file's own scope, which holds each `var`. */
  readonly home: Scope;
  readonly returned: Value[] = [];
  /** Whether it hangs on a condition that cannot be told. */
  readonly isUnsure: boolean;

  constructor(outer?: Scope, kind: 'home' | 'block' | 'unsure' = 'block') {
    super();
    this.outer = outer;
    this.home = kind === 'home' || !outer ? this : outer.home;
    this.isUnsure = kind === 'unsure' || (kind === 'block' && Boolean(outer?.isUnsure));
  }

  /** The scope that declares a name. The outermost takes in the globals. */
  holderOf(name: string): Scope {
    if (this.slots.has(name)) return this;
    if (this.outer) return this.outer.holderOf(name);
    this.slots.set(name, new Unknown({ name }));
    return this;
  }

  lookUp(name: string): Value {
    return this.holderOf(name).get(name);
  }
}

/** A function or a class, with the scope that it was made in. */
export class Closure extends Fields {
  readonly node: Callable | Class;
  readonly scope: Scope;
  /** What the call that made it was given, such as the handler inside `catchErrors(handler)`. */
  wraps: Value[] = [];

  constructor(node: Callable | Class, scope: Scope) {
    super();
    this.node = node;
    this.scope = scope;
  }
}

export const isClass = (node: Node): node is Class =>
  node.type === 'ClassDeclaration' || node.type === 'ClassExpression';

/** What the parts of the tracer ask of each other. */
export interface Tracing {
  evaluate(node: Node | null | undefined, scope: Scope): Value;
  closureOf(node: Callable | Class, scope: Scope): Closure;
  call(callee: Value, args: Value[], at: Node, self?: Value): Value;
  callMethod(receiver: Value, name: string, args: Value[], at: Node): Value;
  load(specifier: Value, at: Node): Value;
  /** A value as text, or the default of the setting that it is read from. */
  textOf(value: Value): string | Guess | undefined;
}

export const isKnown = (value: Value) => !(value instanceof Unknown || value instanceof Guess);
export const truthOf = (value: Value) => (isKnown(value) ? Boolean(value) : undefined);
export const listOf = (value: Value): Value[] => (Array.isArray(value) ? value.flatMap(listOf) : [value]);

/** A field of an object that the code spells out. */
export function optionOf(object: Value, key: string): Value {
  return object instanceof Fields && object.slots.has(key) ? object.get(key) : undefined;
}

export function memberOf(object: Value, key: string): Value {
  if (object instanceof Fields) return object.get(key);
  if (typeof object !== 'string' && !Array.isArray(object)) return new Unknown({ name: key });
  if (key === 'length') return object.length;
  return /^\d+$/.test(key) ? object[Number(key)] : new Unknown({ name: key });
}

/** One value for several that may each be the one. Of a router and an early `return`, that is the router. */
export function eitherOf(values: Value[]): Value {
  if (new Set(values).size <= 1) return values[0];
  const given = values.filter((value) => value !== undefined && value !== null);
  const text = given.findLast((value) => typeof value === 'string' || value instanceof Guess);
  if (text !== undefined) return typeof text === 'string' ? new Guess(text) : text;
  const objects = given.filter((value) => typeof value === 'object');
  if (objects.length > 0 && objects.every((value) => Array.isArray(value)))
    return [...new Set(objects.flat())];
  return objects.findLast(isKnown) ?? objects.at(-1) ?? new Unknown();
}

/** Text that is made from other texts, and is as sure as the least sure of them. */
export function textFrom(tracing: Tracing, parts: Value[], make: (texts: string[]) => string): Value {
  const texts = parts.flatMap((part) => tracing.textOf(part) ?? []);
  if (texts.length < parts.length) return new Unknown();
  const text = make(texts.map((each) => (each instanceof Guess ? each.text : each)));
  return texts.every(isKnown) ? text : new Guess(text);
}

/** Plain data, such as parsed JSON, as a value. */
export function valueFrom(data: unknown): Value {
  if (Array.isArray(data)) return data.map(valueFrom);
  if (typeof data === 'string' || typeof data === 'number' || typeof data === 'boolean') return data;
  if (typeof data !== 'object' || data === null) return undefined;
  return new Fields(Object.entries(data).map(([key, value]) => [key, valueFrom(value)]));
}
