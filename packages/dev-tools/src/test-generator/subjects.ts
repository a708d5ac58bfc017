import { declaredBy } from '../shared/syntax/bindings.ts';
import { exportsOf } from '../shared/syntax/exports.ts';
import { type Callable, nameOf } from '../shared/syntax/functions.ts';
import type { Source } from '../shared/syntax/source.ts';
import { origins } from './reasoning/functions.ts';
import type { Module } from './reasoning/modules.ts';
import { read } from './reasoning/objects.ts';
import { isObject, isPlain, Unknowable } from './reasoning/values.ts';

const IDENTIFIER = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;
/** A default export cannot be imported under these. */
const TAKEN = /^(?:default|exports|describe|expect|it|vi|jest|delete|new|function|class)$/;

export interface Signature {
  /** None for a class with no constructor. */
  callable: Callable | undefined;
  source: Source;
}

/** Something that a test can call: a function, a class, or a public member of a class or an object. */
export interface Subject extends Signature {
  /** What a test calls the export. */
  local: string;
  exportedAs: string;
  value: object;
  member?: string;
  isGetter?: boolean;
  /** Set where an instance must be made. */
  maker?: Signature;
}

/** An export whose value could not be worked out. */
export interface Unknown {
  local: string;
  why: string;
}

export const titleOf = ({ local, member }: Pick<Subject, 'local' | 'member'>) =>
  member ? `${local}.${member}` : local;

/** What a test can reach: a file's exports or, of pasted code, all that it declares. */
export function subjectsIn(module: Module) {
  const found = { subjects: new Array<Subject>(), unknown: new Array<Unknown>(), data: new Array<string>() };
  for (const [exportedAs, get] of reachableIn(module)) {
    const written = exportsOf(module.scope.source).find(({ name }) => name === exportedAs)?.value;
    const own = exportedAs === 'default' ? written && nameOf(written) : exportedAs;
    const local = own && IDENTIFIER.test(own) && !TAKEN.test(own) ? own : 'subject';
    try {
      const subjects = subjectsOf(get(), local, exportedAs);
      found.subjects.push(...subjects);
      if (subjects.length === 0) found.data.push(exportedAs);
    } catch (error) {
      if (!(error instanceof Unknowable)) throw error;
      found.unknown.push({
        local: exportedAs === 'default' && local === 'subject' ? 'The default export' : local,
        why: error.message,
      });
    }
  }
  for (const why of new Set(module.gaps)) found.unknown.push({ local: 'What else it exports', why });
  return found;
}

function reachableIn(module: Module): [string, () => unknown][] {
  const { scope, isCommonJs } = module;
  if (scope.source.real === undefined) {
    const values = scope.source.statements
      .filter(({ type }) => type !== 'ImportDeclaration')
      .flatMap(declaredBy);
    const names = values
      .filter(({ parent }) => !/^TS(?:Interface|TypeAlias)/.test(parent?.type ?? ''))
      .map(({ name }) => name);
    return [...new Set(names)].map((name) => [name, () => scope.get(name)]);
  }
  try {
    const { exports } = module;
    if (isPlain(exports) || !isCommonJs)
      return Object.keys(exports ?? {}).map((name) => [name, () => read(exports, name)]);
  } catch {
    // It fails again below, where that is reported.
  }
  return [['default', () => module.exports]];
}

function subjectsOf(value: unknown, local: string, exportedAs: string): Subject[] {
  if (!isObject(value)) return [];
  const origin = origins.get(value);
  const own = { local, exportedAs, value };
  const statics = membersOf(value, typeof value !== 'function')
    .filter(({ isGetter }) => !isGetter)
    .map((member) => ({ ...own, ...member }));
  if (!origin && typeof value === 'function') throw new Unknowable('is a bound or built-in function');
  if (!origin) return statics;

  const signature = { callable: origin.callable ?? inheritedMaker(value), source: origin.scope.source };
  const methods = membersOf(read(value, 'prototype'), true).map((member) => ({
    ...own,
    ...member,
    maker: signature,
  }));
  if (!origin.owner && methods.length === 0) return [{ ...own, ...signature }, ...statics];
  const maker = origin.callable?.parent;
  if (
    origin.owner?.abstract ||
    (maker?.type === 'MethodDefinition' && (maker.accessibility ?? 'public') !== 'public')
  ) {
    if (statics.length === 0) throw new Unknowable('is a class that a test cannot make');
    return statics;
  }
  return [...(methods.length > 0 ? methods : [{ ...own, ...signature, maker: signature }]), ...statics];
}

function inheritedMaker(value: object): Callable | undefined {
  const parent = Reflect.getPrototypeOf(value);
  return parent ? (origins.get(parent)?.callable ?? inheritedMaker(parent)) : undefined;
}

/** The public functions and getters that an object has itself or, with `inherits`, from its class. */
function membersOf(
  holder: unknown,
  inherits: boolean,
): (Signature & { member: string; isGetter: boolean })[] {
  if (!isObject(holder)) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(holder)).flatMap(([member, field]) => {
    const getter: unknown = Reflect.get(field, 'get');
    const value: unknown = getter ?? field.value;
    const origin = isObject(value) ? origins.get(value) : undefined;
    const declaration = origin?.callable?.parent;
    const isHidden =
      declaration && 'accessibility' in declaration && (declaration.accessibility ?? 'public') !== 'public';
    if (!origin || origin.owner || isHidden || !IDENTIFIER.test(member) || /^_|^constructor$/.test(member))
      return [];
    return { member, isGetter: getter !== undefined, callable: origin.callable, source: origin.scope.source };
  });
  const inherited = inherits ? membersOf(Reflect.getPrototypeOf(holder), true) : [];
  return [...own, ...inherited.filter(({ member }) => !Object.hasOwn(holder, member))];
}
