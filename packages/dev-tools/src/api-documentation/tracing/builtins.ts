import type { Node } from 'oxc-parser';
import {
  Closure,
  eitherOf,
  Fields,
  Guess,
  isKnown,
  listOf,
  optionOf,
  Scope,
  type Tracing,
  textFrom,
  truthOf,
  Unknown,
  type Value,
  valueFrom,
} from './values.ts';

/** A result that may well be `undefined`. No answer at all means that the call is not one of these. */
export type Answer = { value: Value } | undefined;

const TEXT_METHOD =
  /^(replace(All)?|split|slice|substr(ing)?|to(Lower|Upper)Case|trim|toString|(starts|ends)With|includes|(i|lastI)ndexOf|match|charAt|concat)$/;

/** The methods of text, lists, functions and promises with which routes are commonly put together. */
export function callBuiltIn(
  tracing: Tracing,
  receiver: Value,
  name: string,
  args: Value[],
  at: Node,
): Answer {
  const [first, second] = args;
  if (name === 'then' && first instanceof Closure) return { value: tracing.call(first, [receiver], at) };
  if (Array.isArray(receiver)) return { value: onList(tracing, receiver, name, args, at) };
  if (receiver instanceof RegExp && name === 'test' && typeof first === 'string')
    return { value: first.search(receiver) !== -1 };
  if (typeof receiver === 'string' || receiver instanceof Guess)
    return { value: onText(receiver, name, args) };
  if (receiver instanceof Closure && !receiver.slots.has(name)) {
    if (name === 'call') return { value: tracing.call(receiver, args.slice(1), at, first) };
    if (name === 'apply') return { value: tracing.call(receiver, [second].flat(), at, first) };
    if (name === 'bind') {
      const scope = new Scope(receiver.scope);
      scope.slots.set('this', first);
      return { value: new Closure(receiver.node, scope) };
    }
  }
  if (!(receiver instanceof Unknown)) return undefined;
  if (receiver.name === 'Object') return onObject(name, args);
  if (/^(Promise\.(all|resolve)|Array\.from)$/.test(`${receiver.name}.${name}`)) return { value: first };
  if (receiver.name === 'Array' && name === 'isArray' && isKnown(first))
    return { value: Array.isArray(first) };
  return undefined;
}

function onText(receiver: string | Guess, name: string, args: Value[]): Value {
  const isPlain = args.every((arg) => typeof arg !== 'object' || arg instanceof RegExp);
  if (!TEXT_METHOD.test(name) || !isPlain) return new Unknown();
  const text = receiver instanceof Guess ? receiver.text : receiver;
  const method: unknown = Reflect.get(String.prototype, name);
  const result = valueFrom(typeof method === 'function' ? Reflect.apply(method, text, args) : undefined);
  if (typeof receiver === 'string') return result;
  return typeof result === 'string' ? new Guess(result) : new Unknown();
}

function onList(tracing: Tracing, list: Value[], name: string, args: Value[], at: Node): Value {
  const [first, second] = args;
  const mapped = () => [...list].map((item, index) => tracing.call(first, [item, index], at));
  const kept = () => {
    const verdicts = mapped();
    return list.filter((item, index) => truthOf(first instanceof Closure ? verdicts[index] : item) !== false);
  };
  const position = (value: Value) => (typeof value === 'number' ? value : undefined);

  switch (name) {
    case 'forEach':
    case 'map':
      return mapped();
    case 'flatMap':
      return mapped().flat();
    case 'filter':
      return kept();
    case 'some':
    case 'every': {
      const verdicts = mapped().map(truthOf);
      if (verdicts.includes(name === 'some')) return name === 'some';
      return verdicts.includes(undefined) ? new Unknown() : name === 'every';
    }
    case 'find':
      return eitherOf(kept());
    case 'reduce':
      return list.reduce((sum, item) => tracing.call(first, [sum, item], at), second);
    case 'push':
    case 'unshift':
      return list[name](...args);
    case 'pop':
    case 'shift':
      return list[name]();
    case 'concat':
      return [...list, ...args.flat()];
    case 'flat':
      return listOf(list);
    case 'slice':
      return list.slice(position(first), position(second));
    case 'sort':
    case 'toSorted':
    case 'values':
      return list;
    case 'entries':
      return [...list.entries()];
    case 'includes':
      return [first, ...list].every(isKnown) ? list.includes(first) : new Unknown();
    case 'join':
      return textFrom(tracing, [first ?? ',', ...list], ([separator, ...texts]) => texts.join(separator));
    default:
      return new Unknown();
  }
}

function onObject(name: string, [object, ...rest]: Value[]): Answer {
  if (name === 'freeze') return { value: object };
  if (!(object instanceof Fields)) return undefined;
  if (name === 'assign') {
    for (const other of rest)
      for (const [key, slot] of other instanceof Fields ? other.slots : []) object.slots.set(key, slot);
    return { value: object };
  }
  if (name === 'defineProperty' && typeof rest[0] === 'string') {
    object.slots.set(rest[0], optionOf(rest[1], 'value') ?? new Unknown());
    return { value: object };
  }
  if (!isKnown(object)) return undefined;
  if (name === 'keys') return { value: [...object.slots.keys()] };
  if (name === 'values') return { value: object.entries().map(([, value]) => value) };
  return name === 'entries' ? { value: object.entries() } : undefined;
}
