import type { Node } from 'oxc-parser';
import { definitionOf } from '../shared/syntax/bindings.ts';
import { type Callable, type Parameter, parametersOf } from '../shared/syntax/functions.ts';
import { keyOf, pathOf } from '../shared/syntax/tree.ts';
import { isList } from './reasoning/values.ts';
import { type Boundary, boundariesIn, constantOf, guessKind, itemNameOf } from './usage.ts';

const TYPICAL_NUMBERS = [6, 3, 8, 2, 5];
const DEEPEST = 4;

/** Values to try, the most ordinary first. None means that no value can be made from this file alone. */
type Samples = unknown[];

interface Member {
  key: string;
  type: Node | undefined;
  isOptional: boolean;
}

/** Lists with a value from each of `samples`: the ordinary one, then those that differ in one place, in two… */
export function combinations(samples: Samples[], most: number): unknown[][] {
  if (samples.some(({ length }) => length === 0)) return [];
  const found = [{ values: samples.map(([ordinary]) => ordinary), from: 0 }];
  for (const { values, from } of found) {
    for (const [place, choices] of samples.entries()) {
      if (place < from || found.length >= most) continue;
      for (const choice of choices.slice(1))
        found.push({ values: values.with(place, choice), from: place + 1 });
    }
  }
  return found.map(({ values }) => values);
}

/** Makes arguments for a function from its types, and from the constants that it compares them with. */
export class Inputs {
  readonly #callable: Callable;
  readonly #boundaries: Boundary[];
  #numbers = 0;

  constructor(callable: Callable) {
    this.#callable = callable;
    this.#boundaries = boundariesIn(callable);
  }

  /** For each parameter. */
  samples(): Samples[] {
    return parametersOf(this.#callable).map((parameter) => this.#ofParameter(parameter));
  }

  #ofParameter({ name = '', pattern, type, fallback, isOptional, isRest }: Parameter): Samples {
    let samples: Samples;
    if (type) samples = this.#ofType(type, name, 0);
    else if (isRest) samples = this.#lists(name, undefined, 0);
    else if (pattern.type === 'ObjectPattern') {
      const members = pattern.properties.map((property) => ({
        key: keyOf(property) ?? 'other',
        type: undefined,
        isOptional: false,
      }));
      samples = this.#objects('', members, 0);
    } else if (fallback?.type === 'Literal') samples = this.#ofKind(typeof fallback.value, name, 0);
    else samples = fallback ? [] : this.#ofType(undefined, name, 0);
    return isOptional ? [...samples, undefined] : samples;
  }

  #ofType(type: Node | undefined, path: string, depth: number): Samples {
    if (depth > DEEPEST) return [];
    switch (type?.type) {
      case undefined:
      case 'TSAnyKeyword':
      case 'TSUnknownKeyword':
      case 'TSTypeParameter':
        return this.#ofKind(guessKind(path, this.#callable).kind, path, depth);
      case 'TSNumberKeyword':
      case 'TSStringKeyword':
      case 'TSBooleanKeyword':
        return this.#ofKind(type.type.slice(2, -7).toLowerCase(), path, depth);
      case 'TSNullKeyword':
        return [null];
      case 'TSUndefinedKeyword':
        return [undefined];
      case 'TSLiteralType':
        return [type.literal.type === 'Literal' ? type.literal.value : constantOf(type.literal)];
      case 'TSUnionType':
        return type.types.flatMap((member) => this.#ofType(member, path, depth));
      case 'TSTypeOperator':
        return type.operator === 'readonly' ? this.#ofType(type.typeAnnotation, path, depth) : [];
      case 'TSArrayType':
        return this.#lists(path, type.elementType, depth);
      case 'TSTupleType':
        return combinations(
          type.elementTypes.map((element) => this.#ofType(element, '', depth + 1)),
          10,
        );
      case 'TSTypeAliasDeclaration':
        return type.typeParameters ? [] : this.#ofType(type.typeAnnotation, path, depth + 1);
      case 'TSInterfaceDeclaration':
        return type.extends.length > 0 || type.typeParameters
          ? []
          : this.#objects(path, membersOf(type.body.body), depth);
      case 'TSTypeLiteral':
        return this.#objects(path, membersOf(type.members), depth);
      case 'TSTypeReference': {
        const name = pathOf(type.typeName);
        const [argument] = type.typeArguments?.params ?? [];
        if (name === 'Array' || name === 'ReadonlyArray') return this.#lists(path, argument, depth);
        if (name === 'Readonly') return this.#ofType(argument, path, depth);
        const generic = this.#callable.typeParameters?.params.find(
          (parameter) => parameter.name.name === name,
        );
        return this.#ofType(generic?.constraint ?? generic ?? definitionOf(type.typeName), path, depth);
      }
      default:
        return [];
    }
  }

  #ofKind(kind: string, path: string, depth: number): Samples {
    if (kind === 'boolean') return [true, false];
    if (kind === 'array') return this.#lists(path, undefined, depth);
    if (kind === 'object') {
      const { keys } = guessKind(path, this.#callable);
      return this.#objects(
        path,
        keys.map((key) => ({ key, type: undefined, isOptional: false })),
        depth,
      );
    }
    if (kind === 'number') {
      return [
        ...new Set([
          TYPICAL_NUMBERS[this.#numbers++ % TYPICAL_NUMBERS.length],
          ...this.#around(path),
          0,
          -1,
          100,
        ]),
      ];
    }
    if (kind !== 'string') return [];
    const named = this.#boundaries
      .filter((boundary) => boundary.path === path)
      .map(({ value }) => String(value));
    const sized = this.#lengths(path).map((length) => 'a'.repeat(length));
    return [
      ...new Set([/email/i.test(path) ? 'ada@example.com' : 'Hello World', ...named, ...sized, '', ' ']),
    ];
  }

  #lists(path: string, type: Node | undefined, depth: number): Samples {
    const items = this.#ofType(type, itemNameOf(path, this.#callable), depth + 1);
    if (items.length === 0) return [[]];
    const filled = (length: number) => Array.from({ length }, () => items[0]);
    const ordinary = typeof items[0] === 'number' ? [3, 1, 2] : items.slice(0, 2);
    return [ordinary, [], ...items.slice(0, 12).map((item) => [item]), ...this.#lengths(path).map(filled)];
  }

  #objects(path: string, members: Member[], depth: number): Samples {
    const samples = members.map(({ key, type, isOptional }) => [
      ...this.#ofType(type, path ? `${path}.${key}` : key, depth + 1),
      ...(isOptional ? [undefined] : []),
    ]);
    return combinations(samples, 60).map((values) =>
      Object.fromEntries(
        members.flatMap(({ key, isOptional }, index) =>
          isOptional && values[index] === undefined ? [] : [[key, values[index]]],
        ),
      ),
    );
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
  if (parameters.at(-1)?.isRest && isList(last)) return [...values.slice(0, -1), ...last];
  return values.slice(
    0,
    values.findLastIndex((value, index) => value !== undefined || !parameters[index]?.isOptional) + 1,
  );
}

function membersOf(signatures: Node[]): Member[] {
  return signatures.map((signature) => ({
    key: keyOf(signature) ?? 'key',
    type:
      'typeAnnotation' in signature && signature.typeAnnotation?.type === 'TSTypeAnnotation'
        ? signature.typeAnnotation.typeAnnotation
        : signature,
    isOptional: 'optional' in signature && Boolean(signature.optional),
  }));
}
