import { shortened } from '@tutti/wording';
import type { Class } from 'oxc-parser';
import { parametersOf } from '../shared/syntax/functions.ts';
import type { Source } from '../shared/syntax/source.ts';
import { keyOf, pathOf } from '../shared/syntax/tree.ts';
import { asArguments, combinations, Inputs } from './inputs.ts';
import { evaluate } from './reasoning/expressions.ts';
import { Reasoner } from './reasoning/reasoner.ts';
import { Scope } from './reasoning/scope.ts';
import { ErrorValue, literalOf, Thrown, Unknowable, unknowable, write } from './reasoning/values.ts';
import type { Subject } from './subjects.ts';

const MOST_TRIED = 400;
const MOST_CASES = 16;
const FEWEST_CASES = 3;

export type Outcome =
  | { kind: 'returns'; value: unknown; literal: string }
  | { kind: 'throws'; message: string | undefined }
  | { kind: 'unknown'; why: string };

/** `call` is the expression under test, as source code. */
export type Case = Outcome & { call: string };

/** Tries many inputs on paper, and keeps each one that takes a new branch or touches a new boundary. */
export function casesFor(subject: Subject, source: Source): Case[] {
  const { callable, local, method } = subject;
  const maker = method && !method.isStatic ? constructorOf(method.owner) : undefined;
  const [made] = maker ? combinations(new Inputs(maker).samples(), 1) : [[]];
  const inputs = combinations(new Inputs(callable).samples(), MOST_TRIED);
  if (!made || inputs.length === 0) {
    const call = `${method ? method.name : local}(${parametersOf(callable)
      .map(({ name }) => name ?? '…')
      .join(', ')})`;
    return [{ call, kind: 'unknown', why: 'needs arguments that cannot be made from this file alone' }];
  }

  const makerArgs = maker ? asArguments(maker, made) : [];
  const spelled = (args: unknown[]) => `(${args.map((arg) => literalOf(arg)).join(', ')})`;
  const receiver = method?.isStatic ? local : `new ${local}${spelled(makerArgs)}`;
  const tried = inputs.map((values) => {
    const args = asArguments(callable, values);
    const reasoner = new Reasoner(source);
    const outcome = outcomeOf(() => {
      const self =
        method && !method.isStatic ? instantiate(method.owner, structuredClone(makerArgs), reasoner) : null;
      return reasoner.call(callable, args.map(copyOf), new Scope(undefined, self));
    });
    return {
      ...outcome,
      call: (method ? `${receiver}.${method.name}` : local) + spelled(args),
      path: reasoner.path,
    };
  });

  const covered = new Set<string>();
  const telling = tried.filter((attempt) => {
    const before = covered.size;
    for (const step of [...attempt.path, attempt.kind === 'unknown' ? attempt.why : attempt.kind])
      covered.add(step);
    return covered.size > before;
  });
  const further = tried.filter((attempt) => attempt.kind !== 'unknown' && !telling.includes(attempt));
  const chosen = [...telling, ...further.slice(0, Math.max(FEWEST_CASES - telling.length, 0))];
  return [
    ...new Map(
      chosen.map((each) => [each.kind === 'unknown' ? shortened(each.call, 100) : each.call, each]),
    ).values(),
  ].slice(0, MOST_CASES);
}

/** Unlike `structuredClone` it shares nothing, just as the literal in the test will not. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copyOf(inner)]));
}

function outcomeOf(work: () => unknown): Outcome {
  try {
    const value = work();
    const literal = literalOf(value);
    if (value === undefined) unknowable('returns nothing, so its effect needs checking');
    if (/\b(NaN|Infinity)\b/.test(literal)) unknowable(`gives ${shortened(literal, 40)}, which may be a bug`);
    return literal.length > 1_000 ? unknowable('gives a large value') : { kind: 'returns', value, literal };
  } catch (error) {
    if (error instanceof Unknowable) return { kind: 'unknown', why: error.message };
    if (error instanceof Thrown && error.value instanceof ErrorValue)
      return { kind: 'throws', message: error.value.message };
    // A built-in refused, as `reduce` does on an empty list.
    const cause = error instanceof Error && error.message ? ` "${error.message}"` : ' what is not an Error';
    return { kind: 'unknown', why: `throws${cause}, which may be a bug` };
  }
}

function constructorOf({ body }: Class) {
  return body.body
    .flatMap((member) =>
      member.type === 'MethodDefinition' && member.kind === 'constructor' ? member.value : [],
    )
    .at(-1);
}

function instantiate(owner: Class, args: unknown[], reasoner: Reasoner): object {
  const maker = constructorOf(owner);
  const isHidden =
    maker?.parent?.type === 'MethodDefinition' && (maker.parent.accessibility ?? 'public') !== 'public';
  if (owner.superClass || owner.abstract || isHidden || owner.decorators.length > 0)
    unknowable('is of a class that needs setting up');

  const self = {};
  const scope = new Scope(undefined, self);
  for (const member of owner.body.body) {
    const key = keyOf(member);
    if (!key || ('static' in member && member.static)) continue;
    if (member.type === 'PropertyDefinition')
      write(self, key, member.value ? evaluate(member.value, scope, reasoner) : undefined);
    if (member.type !== 'MethodDefinition' || member.kind === 'constructor') continue;
    const run = (...given: unknown[]) =>
      member.value.async
        ? unknowable('awaits other work')
        : reasoner.call(member.value, given, new Scope(undefined, self));
    const accessor = {
      get: () => (member.kind === 'get' ? run() : run),
      set: () => unknowable(`sets ${key}`),
    };
    if (member.kind !== 'set') Object.defineProperty(self, key, { ...accessor, configurable: true });
  }
  for (const [index, param] of maker?.params.entries() ?? []) {
    if (param.type !== 'TSParameterProperty') continue;
    write(
      self,
      pathOf(param.parameter.type === 'AssignmentPattern' ? param.parameter.left : param.parameter) ?? '',
      args[index] ?? unknowable('has a default'),
    );
  }
  if (maker) reasoner.call(maker, args, scope);
  return self;
}
