/** The code does something whose result cannot be worked out from the project's source alone. */
export class Unknowable extends Error {}

/** The code would fail with an error of the engine's, whose wording is not ours to guess. */
export class Crash extends Unknowable {}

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

export function crash(what: string): never {
  throw new Crash(`${what}, which throws`);
}

/** A promise. With no timers and no outside world, each is settled as soon as it is made. */
export class Settled {
  readonly #result: () => unknown;

  constructor(work: () => unknown) {
    try {
      const value = Settled.awaited(work());
      this.#result = () => value;
    } catch (error) {
      if (error instanceof Unknowable) throw error;
      this.#result = () => {
        throw error;
      };
    }
  }

  static awaited(value: unknown): unknown {
    if (value instanceof Settled) return value.#result();
    return isObject(value) && 'then' in value ? unknowable('awaits other work') : value;
  }
}

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);
export const isNil = (value: unknown) => value === null || value === undefined;

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

export function isPlain(value: unknown): value is Record<string, unknown> {
  return isObject(value) && [Object.prototype, null].some((root) => root === Reflect.getPrototypeOf(value));
}

/** What outlives a call. A test that changed it would change what the next one finds, so none may. */
export const lasting = new WeakSet<object>();

export function checkChangeable(value: unknown, name = 'something'): void {
  if (isObject(value) && lasting.has(value)) unknowable(`changes ${name} that outlives the call`);
}
