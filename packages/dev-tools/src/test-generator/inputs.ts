import type { Node, TSTypeReference } from 'oxc-parser';
import { definitionOf } from '../shared/syntax/bindings.ts';
import { type Callable, type Parameter, parametersOf } from '../shared/syntax/functions.ts';
import { ancestorsOf, keyOf, nodesIn, pathOf } from '../shared/syntax/tree.ts';
import { isList } from './reasoning/values.ts';
import {
  BUILT_IN,
  combinations,
  giving,
  IDENTITY,
  mapOf,
  OTHER_TEXTS,
  passedOffAs,
  type Samples,
  setOf,
  textMatching,
  textsFor,
  untouched,
} from './samples.ts';
import {
  type Boundary,
  boundariesIn,
  constantOf,
  guessKind,
  itemNameOf,
  kindInDoc,
  patternsIn,
} from './usage.ts';

const TYPICAL_NUMBERS = [6, 3, 8, 2, 5];
const DEEPEST = 6;
const OF_EACH_KIND = ['Hello World', 6, [3, 1, 2], { a: 1, b: 2 }, true, null, undefined];

interface Member {
  key: string;
  type: Node | undefined;
  isOptional: boolean;
}

interface Surroundings {
  /** Finds a type's declaration. */
  follow?: (name: Node) => Node;
  /** The types that a doc comment gives parameters. */
  documented?: ReadonlyMap<string, string>;
}

/** Makes arguments for a function from its types, and from the constants that it compares them with. */
export class Inputs {
  readonly #callable: Callable;
  readonly #boundaries: Boundary[];
  readonly #follow: (name: Node) => Node;
  readonly #documented: ReadonlyMap<string, string> | undefined;
  /** The names in the function or its class. An optional member by another name is left out. */
  readonly #mentioned: Set<string | undefined>;
  readonly #typeArguments = new Map<Node, Node>();
  readonly #guesses = new Map<string, ReturnType<typeof guessKind>>();
  #numbers = 0;
  #typesLeft = 2_000;

  constructor(callable: Callable, { follow = definitionOf, documented }: Surroundings = {}) {
    this.#callable = callable;
    this.#boundaries = boundariesIn(callable);
    this.#follow = follow;
    this.#documented = documented;
    const owner = ancestorsOf(callable).find(({ type }) => type === 'ClassBody') ?? callable;
    this.#mentioned = new Set(
      nodesIn(owner).map((node) => (node.type === 'Identifier' ? node.name : undefined)),
    );
  }

  /** For each parameter. */
  samples(): Samples[] {
    return parametersOf(this.#callable).map((parameter) => this.#ofParameter(parameter));
  }

  /** The same, and where no type rules them out, values of other kinds in case the guess was wrong. */
  samplesOfAnyKind(): Samples[] {
    return parametersOf(this.#callable).map((parameter) => {
      const isOpen =
        !parameter.isRest && /^(?:undefined|TS(?:Any|Unknown)Keyword)$/.test(String(parameter.type?.type));
      return [...new Set([...this.#ofParameter(parameter), ...(isOpen ? OF_EACH_KIND : [])])];
    });
  }

  #ofParameter({ name = '', pattern, type, fallback, isOptional, isRest }: Parameter): Samples {
    const documented = kindInDoc(this.#documented?.get(name) ?? '');
    let samples: Samples;
    if (type) samples = this.#ofType(type, name, 0);
    else if (isRest || pattern.type === 'ArrayPattern') samples = this.#lists(name, undefined, 0);
    else if (pattern.type === 'ObjectPattern') {
      const members = pattern.properties.flatMap((property) => keyOf(property) ?? []);
      samples = this.#objects(
        '',
        members.map((key) => ({ key, type: undefined, isOptional: false })),
        0,
      );
    } else if (fallback?.type === 'Literal' && fallback.value !== null)
      samples = this.#ofKind(typeof fallback.value, name, 0);
    else if (documented) samples = this.#ofKind(documented, name, 0);
    else if (fallback)
      return [undefined, ...(this.#guess(name).kind === 'object' ? this.#ofKind('object', name, 0) : [])];
    else samples = this.#ofType(undefined, name, 0);
    return isOptional ? [...samples, undefined] : samples;
  }

  #ofType(type: Node | undefined, path: string, depth: number): Samples {
    const known = depth > DEEPEST || --this.#typesLeft < 0 ? [] : this.#ofKnownType(type, path, depth);
    if (known.length > 0 || !type || type.type === 'TSNeverKeyword') return known;
    const { kind, isEvident } = this.#guess(path);
    const guessed = isEvident && depth <= DEEPEST ? this.#ofKind(kind, path, depth + 1) : [];
    return guessed.length > 0 ? guessed.map(passedOffAs) : [untouched(path || 'argument')];
  }

  #ofKnownType(type: Node | undefined, path: string, depth: number): Samples {
    switch (type?.type) {
      case undefined:
      case 'TSAnyKeyword':
      case 'TSUnknownKeyword':
        return this.#ofKind(this.#guess(path).kind, path, depth);
      case 'TSTypeParameter':
        return this.#ofType(this.#typeArguments.get(type) ?? type.constraint ?? undefined, path, depth + 1);
      case 'TSNumberKeyword':
      case 'TSStringKeyword':
      case 'TSBooleanKeyword':
      case 'TSObjectKeyword':
        return this.#ofKind(type.type.slice(2, -7).toLowerCase(), path, depth);
      case 'TSNullKeyword':
        return [null];
      case 'TSUndefinedKeyword':
      case 'TSVoidKeyword':
        return [undefined];
      case 'TSLiteralType':
        return [type.literal.type === 'Literal' ? type.literal.value : constantOf(type.literal)];
      case 'TSUnionType':
        return type.types.flatMap((member) => this.#ofType(member, path, depth));
      case 'TSTypeOperator':
        return type.operator === 'readonly' ? this.#ofType(type.typeAnnotation, path, depth) : [];
      case 'TSArrayType':
        return this.#lists(path, type.elementType, depth);
      case 'TSNamedTupleMember':
        return this.#ofType(type.elementType, path, depth);
      case 'TSTupleType':
        return combinations(
          type.elementTypes.map((element) => this.#ofType(element, '', depth + 1)),
          10,
        );
      case 'TSFunctionType':
      case 'TSMethodSignature':
        return this.#ofType(type.returnType?.typeAnnotation, '', depth + 1)
          .slice(0, 2)
          .map(giving);
      case 'TSTypePredicate':
        return [true, false];
      case 'TSEnumDeclaration':
        return type.body.members.map(({ initializer }, at) =>
          passedOffAs(initializer ? constantOf(initializer) : at),
        );
      case 'TSTypeAliasDeclaration':
        return this.#ofKnownType(type.typeAnnotation, path, depth + 1);
      case 'TSTypeReference':
        return this.#ofReference(type, path, depth);
      default: {
        const members = type && this.#membersOf(type, depth);
        return members ? this.#objects(path, members, depth) : [];
      }
    }
  }

  #ofReference(type: TSTypeReference, path: string, depth: number): Samples {
    const name = pathOf(type.typeName) ?? '';
    const [first, second] = type.typeArguments?.params ?? [];
    const declaration = this.#declarationOf(type.typeName, type.typeArguments?.params);
    if (declaration.type !== 'Identifier') return this.#ofKnownType(declaration, path, depth + 1);

    const ordinary = (inner: Node | undefined) => this.#ofType(inner, '', depth + 1)[0];
    if (/^(?:(?:Readonly)?Array|Iterable|ArrayLike)$/.test(name)) return this.#lists(path, first, depth);
    if (/^(?:Readonly|NonNullable|NoInfer)$/.test(name)) return this.#ofType(first, path, depth);
    if (/^(?:Readonly)?Set$/.test(name))
      return this.#lists(path, first, depth).slice(0, 2).filter(isList).map(setOf);
    if (/^(?:Readonly)?Map$/.test(name)) return [mapOf(ordinary(first), ordinary(second))];
    if (name === 'PropertyKey') return ['a'];
    if (name === 'Record' && first?.type === 'TSStringKeyword') {
      const keys = this.#guess(path).keys;
      const members = (keys.length > 0 ? keys : ['a', 'b']).map((key) => ({
        key,
        type: second,
        isOptional: false,
      }));
      return [...this.#objects(path, members, depth), {}];
    }
    const members = this.#membersOf(type, depth);
    if (members) return this.#objects(path, members, depth);
    return Object.hasOwn(BUILT_IN, name) ? (BUILT_IN[name] ?? []) : [];
  }

  /** What a type's name stands for. A generic declaration is told its arguments. */
  #declarationOf(name: Node, given: Node[] = []): Node {
    const genericsOf = (node: Node) => ('typeParameters' in node && node.typeParameters?.params) || [];
    const generic = ancestorsOf(name)
      .flatMap(genericsOf)
      .find((parameter) => parameter.name.name === pathOf(name));
    const declaration = generic ?? this.#follow(name);
    for (const [at, parameter] of genericsOf(declaration).entries()) {
      const argument = given[at] ?? parameter.default;
      if (argument) this.#typeArguments.set(parameter, argument);
    }
    return declaration;
  }

  /** Nothing unless it is an object type whose members can all be listed. */
  #membersOf(type: Node | undefined, depth: number): Member[] | undefined {
    const allOf = (parts: Node[], own: Node[] = []) => {
      const lists = parts.map((part) => this.#membersOf(part, depth + 1));
      return lists.includes(undefined)
        ? undefined
        : [...lists.flatMap((list) => list ?? []), ...membersIn(own)];
    };
    if (!type || depth > DEEPEST + 2) return undefined;
    if (type.type === 'TSTypeLiteral') return membersIn(type.members);
    if (type.type === 'TSInterfaceDeclaration') return allOf(type.extends, type.body.body);
    if (type.type === 'TSIntersectionType') return allOf(type.types);
    if (type.type === 'TSTypeAliasDeclaration') return allOf([type.typeAnnotation]);
    if (type.type !== 'TSTypeReference' && type.type !== 'TSInterfaceHeritage') return undefined;

    const name = type.type === 'TSTypeReference' ? type.typeName : type.expression;
    const [first, second] = type.typeArguments?.params ?? [];
    const utility = /^(?:Partial|Required|Readonly|Pick|Omit)$/.exec(pathOf(name) ?? '')?.[0];
    if (!utility) return allOf([this.#declarationOf(name, type.typeArguments?.params)]);
    const listed = second ? this.#ofType(second, '', depth) : [];
    return this.#membersOf(first, depth + 1)
      ?.filter(({ key }) => !second || listed.includes(key) === (utility === 'Pick'))
      .map((member) => ({
        ...member,
        isOptional: utility === 'Partial' || (member.isOptional && utility !== 'Required'),
      }));
  }

  #ofKind(kind: string, path: string, depth: number): Samples {
    if (kind === 'boolean') return [true, false];
    if (kind === 'function') return [IDENTITY, giving(true), giving(false)];
    if (kind === 'array') return this.#lists(path, undefined, depth);
    if (kind === 'object') {
      const { keys } = this.#guess(path);
      if (keys.length === 0) return [{ a: 1, b: 2 }, {}];
      return this.#objects(
        path,
        keys.map((key) => ({ key, type: undefined, isOptional: false })),
        depth,
      );
    }
    if (kind === 'number')
      return [
        ...new Set([
          TYPICAL_NUMBERS[this.#numbers++ % TYPICAL_NUMBERS.length],
          ...this.#around(path),
          0,
          -1,
          100,
        ]),
      ];
    if (kind !== 'string') return Object.hasOwn(BUILT_IN, kind) ? (BUILT_IN[kind] ?? []) : [];
    const named = this.#boundaries
      .filter((boundary) => boundary.path === path)
      .map(({ value }) => String(value));
    const matching = depth === 0 ? patternsIn(this.#callable).flatMap(textMatching) : [];
    const sized = this.#lengths(path).map((length) => 'a'.repeat(length));
    return [...new Set([...textsFor(path), ...named, ...matching, ...sized, ...OTHER_TEXTS])];
  }

  #lists(path: string, type: Node | undefined, depth: number): Samples {
    const items = this.#ofType(type, itemNameOf(path, this.#callable), depth + 1);
    if (items.length === 0) return [[]];
    const filled = (length: number) => Array.from({ length }, () => items[0]);
    const ordinary =
      typeof items[0] === 'number' && type?.type !== 'TSTypeReference' ? [3, 1, 2] : items.slice(0, 2);
    return [ordinary, [], ...items.slice(0, 12).map((item) => [item]), ...this.#lengths(path).map(filled)];
  }

  #objects(path: string, all: Member[], depth: number): Samples {
    const members = all.filter(({ key, isOptional }) => !isOptional || this.#mentioned.has(key));
    const samples = members.map(({ key, type, isOptional }) => {
      const values = this.#ofType(type, path ? `${path}.${key}` : key, depth + 1);
      // Only what the code looks at is worth varying.
      return isOptional ? [undefined, ...values] : values.slice(0, this.#mentioned.has(key) ? undefined : 2);
    });
    return combinations(samples, 60).map((values) =>
      Object.fromEntries(
        members.flatMap(({ key, isOptional }, index) =>
          isOptional && values[index] === undefined ? [] : [[key, values[index]]],
        ),
      ),
    );
  }

  #guess(path: string) {
    const guess = this.#guesses.get(path) ?? guessKind(path, this.#callable);
    this.#guesses.set(path, guess);
    return guess;
  }

  #around(path: string): number[] {
    return this.#boundaries.flatMap((boundary) => (boundary.path === path ? neighboursOf(boundary) : []));
  }

  #lengths(path: string): number[] {
    return this.#around(`${path}.length`).filter(
      (length) => Number.isInteger(length) && length >= 0 && length <= 300,
    );
  }
}

export function neighboursOf({ value, isOrdered }: Boundary): number[] {
  if (typeof value !== 'number') return [];
  const step = Number.isInteger(value) ? 1 : 0.01;
  return isOrdered ? [-step, 0, step].map((offset) => Number((value + offset).toPrecision(15))) : [value];
}

/** The arguments of a call, with a rest parameter spread and trailing gaps left out. */
export function asArguments(callable: Callable, values: unknown[]): unknown[] {
  const parameters = parametersOf(callable);
  const last = values.at(-1);
  if (parameters.at(-1)?.isRest) return [...values.slice(0, -1), ...(isList(last) ? last : [])];
  return values.slice(
    0,
    values.findLastIndex((value, index) => value !== undefined || !parameters[index]?.isOptional) + 1,
  );
}

function membersIn(signatures: Node[]): Member[] {
  return signatures.flatMap((signature) => {
    const key = keyOf(signature);
    const type =
      signature.type === 'TSPropertySignature' ? signature.typeAnnotation?.typeAnnotation : signature;
    return key ? { key, type, isOptional: 'optional' in signature && Boolean(signature.optional) } : [];
  });
}
