import { shortened } from '@tutti/wording';
import { docOf } from '../shared/syntax/docs.ts';
import { parametersOf, returnedBy } from '../shared/syntax/functions.ts';
import { asArguments, Inputs } from './inputs.ts';
import { copyOf, literalOf } from './literals.ts';
import type { Project } from './project.ts';
import { origins } from './reasoning/functions.ts';
import { construct, invoke, read } from './reasoning/objects.ts';
import { type Reasoner, Trail } from './reasoning/reasoner.ts';
import { Crash, isObject, Settled, Thrown, Unknowable, unknowable } from './reasoning/values.ts';
import { combinations } from './samples.ts';
import type { Signature, Subject } from './subjects.ts';

const MOST_TRIED = 300;
const MOST_STEPS = 300_000;
const MOST_CASES = 12;
const FEWEST_CASES = 3;
const LONGEST_LITERAL = 600;
/** What comes of an argument of the wrong kind, or of a bug. */
const NONSENSE = /\b(?:NaN|Infinity)\b|\[object Object\]|'[^']*undefined[^']*'/;

export type Outcome =
  | { kind: 'returns'; value: unknown; literal: string }
  | { kind: 'throws'; message: string | undefined }
  /** It returns nothing. After the `steps`, `observed` is `literal`. */
  | { kind: 'changes'; steps: string[]; observed: string; literal: string }
  | { kind: 'passes' }
  /** `isDoubt` is for a result that is known, but that a test should not pin. */
  | { kind: 'unknown'; why: string; isDoubt?: boolean };

/** `call` is the expression under test, as source code. */
export type Case = Outcome & { call: string; isAsync: boolean; trail: Trail };

const spelled = (args: unknown[]) => `(${args.map((arg) => literalOf(arg)).join(', ')})`;

/** Tries many inputs on paper, and keeps each one that takes a new branch or touches a new boundary. */
export class Cases {
  readonly #project: Project;
  readonly #reasoner: Reasoner;
  readonly #subjects: readonly Subject[];

  constructor(project: Project, reasoner: Reasoner, subjects: readonly Subject[]) {
    this.#project = project;
    this.#reasoner = reasoner;
    this.#subjects = subjects;
  }

  /** The cases to write, and why some inputs have none. With nothing to assert, it is one case that says why. */
  of(subject: Subject): { cases: Case[]; gaps: string[] } {
    const made = subject.maker && subject.member ? this.#makerArguments(subject) : [];
    const tried: Case[] = [];
    let steps = 0;
    for (const args of this.#argumentsOf(subject, MOST_TRIED)) {
      const attempt = this.#attempt(subject, made, args);
      tried.push(attempt);
      steps += attempt.trail.steps;
      if (steps > MOST_STEPS) break;
    }

    const checksInput = tried.some(({ kind }) => kind === 'throws');
    const known = tried.filter(({ kind }) => kind !== 'unknown' && (kind !== 'passes' || checksInput));
    const unknown = tried.filter((each) => each.kind === 'unknown');
    const gaps = [...new Set(unknown.filter(({ isDoubt }) => !isDoubt).map(({ why }) => why))];
    if (known.length === 0) {
      const first =
        unknown.find(({ isDoubt }) => !isDoubt) ?? tried.find(({ kind }) => kind === 'passes') ?? tried[0];
      const why = first?.kind === 'unknown' ? first.why : 'returns nothing, so its effect needs checking';
      return { cases: first ? [{ ...first, kind: 'unknown', why }] : [], gaps: [why] };
    }
    // Without types, a doubtful result more likely comes of a wrong guess at the input.
    const isTyped =
      subject.callable &&
      parametersOf(subject.callable).every(({ type }) => type && !/Any|Unknown/.test(type.type));
    const doubts = unknown.filter(
      ({ isDoubt, call, why }) =>
        isDoubt && isTyped && why.startsWith('gives') && !call.includes(' as never'),
    );
    return { cases: [...telling(known), ...doubts.slice(0, 1)], gaps };
  }

  #argumentsOf({ callable, source }: Signature, most: number): unknown[][] {
    if (!callable) return [[]];
    const tags = docOf(callable, source)?.tags.filter(({ tag }) => tag === 'param') ?? [];
    const documented = new Map(tags.map(({ name, type }) => [name, type]));
    const inputs = new Inputs(callable, { follow: (name) => this.#project.definitionOf(name), documented });
    const found = combinations(inputs.samplesOfAnyKind(), most).map((values) =>
      asArguments(callable, values),
    );
    return found.length > 0 ? found : [[]];
  }

  /** The first arguments that the constructor takes. */
  #makerArguments({ value, maker }: Subject): unknown[] {
    const all = maker ? this.#argumentsOf(maker, 30) : [];
    const works = (args: unknown[]) =>
      outcomeOf(() => {
        this.#reasoner.along(new Trail('call'), () => construct(value, args.map(copyOf)));
        return { kind: 'passes' };
      });
    return all.find((args) => works(args).kind === 'passes') ?? all[0] ?? [];
  }

  #attempt(subject: Subject, made: unknown[], args: unknown[]): Case {
    const { local, member, maker, value, isGetter } = subject;
    const receiver = maker ? `new ${local}${member ? spelled(made) : ''}` : local;
    const callee = member ? `${receiver}.${member}` : receiver;
    const attempt = {
      call: isGetter ? callee : callee + spelled(args),
      isAsync: false,
      trail: new Trail('call'),
    };

    const work = (): Outcome => {
      const given = args.map(copyOf);
      const self = maker && member ? construct(value, made.map(copyOf)) : value;
      const target = member ? read(self, member) : value;
      let result = target;
      if (maker && !member) result = construct(value, given);
      else if (!isGetter) result = invoke(target, member ? self : undefined, given);

      // A function that makes a function is tested through what that one gives.
      const inner = isObject(result) ? origins.get(result) : undefined;
      if (inner && !inner.owner) {
        const [more = []] = this.#argumentsOf({ callable: inner.callable, source: inner.scope.source }, 1);
        attempt.call += spelled(more);
        result = invoke(result, undefined, more.map(copyOf));
      }
      attempt.isAsync = result instanceof Settled;
      if (attempt.isAsync) result = Settled.awaited(result);
      const givesValues =
        subject.callable?.body?.type === 'BlockStatement' && returnedBy(subject.callable).length > 0;
      if (result !== undefined || isGetter) return returning(result);
      const effect = this.#effectOf(subject, { receiver, made, self, args, given, isAsync: attempt.isAsync });
      return effect ?? (givesValues && !inner ? returning(result) : { kind: 'passes' });
    };
    const outcome = outcomeOf(() => this.#reasoner.along(attempt.trail, work));
    return { ...outcome, ...attempt };
  }

  /** What a call has done to its arguments, or to its instance as a getter or its fields show it. */
  #effectOf(subject: Subject, call: Called): Outcome | undefined {
    const { receiver, made, self, args, given } = call;
    const { member, maker, value, callable } = subject;
    const wait = call.isAsync ? 'await ' : '';
    const at = args.findIndex((arg, index) =>
      hasChanged(
        () => copyOf(arg),
        () => given[index],
      ),
    );
    if (at >= 0 && callable) {
      const list = args.map((arg, index) => (index === at ? 'given' : literalOf(arg))).join(', ');
      const steps = [
        `const given = ${literalOf(args[at])}`,
        `${wait}${member ? `${receiver}.${member}` : receiver}(${list})`,
      ];
      return { kind: 'changes', steps, observed: 'given', literal: fitting(given[at]) };
    }
    if (!maker || !member) return undefined;

    const readers = this.#subjects.filter(
      (other) =>
        other.value === value &&
        other.maker &&
        (other.isGetter || (other.callable?.params.length === 0 && READER.test(other.member ?? ''))),
    );
    for (const { member: name, isGetter } of [...readers, { member: undefined, isGetter: true }]) {
      const observe = (instance: unknown) => {
        const found = name ? read(instance, name) : instance;
        return isGetter ? found : invoke(found, instance, []);
      };
      if (
        !hasChanged(
          () => observe(construct(value, made.map(copyOf))),
          () => observe(self),
        )
      )
        continue;
      const steps = [`const instance = ${receiver}`, `${wait}instance.${member}${spelled(args)}`];
      const observed = `instance${name ? `.${name}` : ''}${isGetter ? '' : '()'}`;
      return { kind: 'changes', steps, observed, literal: fitting(observe(self)) };
    }
    return undefined;
  }
}

interface Called {
  receiver: string;
  made: unknown[];
  self: unknown;
  args: unknown[];
  given: unknown[];
  isAsync: boolean;
}

/** Methods that, going by their names, only look. */
const READER = /^(?:get|is|has|to|size|count|length|total|peek|list|all)/;

function hasChanged(before: () => unknown, after: () => unknown): boolean {
  try {
    return fitting(before()) !== fitting(after());
  } catch {
    return false;
  }
}

function fitting(value: unknown): string {
  const literal = literalOf(value);
  return literal.length > LONGEST_LITERAL ? unknowable('gives a large value') : literal;
}

function returning(value: unknown): Outcome {
  const literal = fitting(value);
  if (typeof value === 'function') unknowable('gives a function');
  return NONSENSE.test(literal) && literal !== "'undefined'"
    ? { kind: 'unknown', why: `gives ${shortened(literal, 40)}, which may be a bug`, isDoubt: true }
    : { kind: 'returns', value, literal };
}

function outcomeOf(work: () => Outcome): Outcome {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unknowable)
      return { kind: 'unknown', why: error.message, isDoubt: error instanceof Crash };
    if (error instanceof Thrown)
      return { kind: 'throws', message: error.value instanceof Error ? error.value.message : undefined };
    // A built-in refused, as `reduce` does on an empty list.
    return {
      kind: 'unknown',
      why: `throws "${error instanceof Error ? error.message : ''}", which may be a bug`,
      isDoubt: true,
    };
  }
}

function telling(known: Case[]): Case[] {
  const covered = new Set<string>();
  const distinct = [...new Map(known.map((each) => [each.call, each])).values()];
  const covering = distinct.filter(({ trail, kind }) => {
    const before = covered.size;
    for (const step of [...trail.path, kind]) covered.add(step);
    return covered.size > before;
  });
  // To make up the number, those with a result that is new are added.
  const resultOf = (each: Case) => ('literal' in each ? each.literal : each.kind);
  const results = new Set(covering.map(resultOf));
  const further = distinct.filter((each) => results.size < results.add(resultOf(each)).size);
  return [...covering, ...further.slice(0, Math.max(FEWEST_CASES - covering.length, 1))].slice(0, MOST_CASES);
}
