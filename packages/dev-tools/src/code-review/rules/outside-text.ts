import type { Node } from 'oxc-parser';
import { bindingOf, constantText, definitionOf, partsOf } from '../../shared/syntax/bindings.ts';
import { type Callable, isFunction, nameOf } from '../../shared/syntax/functions.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { ancestorsOf, callOf, keyOf, nodesIn, pathOf, unwrapped } from '../../shared/syntax/tree.ts';
import { operandsOf } from './operands.ts';
import { valuesOf } from './request-data.ts';

const MADE_SAFE =
  /escape|saniti[sz]e|purify|quote|safe|^esc|^(Number|parseInt|parseFloat|encodeURIComponent|toFixed|getTime|to(ISO|Locale\w*)String)$/i;
const NUMBER =
  /^(max|min|num) |(^| )(p?pid|[ug]id|port|length|size|count|total|index|width|height|timeout|ms|seconds|days)$/;
const MADE_BY_PROGRAM =
  /\b(escaped|quoted|safe|sanitized|placeholders?|pattern|te?mp(file|dir|path)?)\b|(^| )(table|column|schema)( name)?s?$/;
/** Whoever sets these, or types the command line, runs the program anyway. */
const SETTINGS =
  /^(this|self|process\.\w+|__dirname|__filename|os|config|conf|settings|env|argv)(\.|$)|\.(env|config|settings)\./;

export const inWords = (name: string) =>
  name
    .replaceAll(/([a-z\d])([A-Z])|_/g, '$1 $2')
    .trim()
    .toLowerCase();

/** The last name of an expression as plain words: `user name` for `row.userName`. */
export function wordsOf(node: Node): string {
  const inner = unwrapped(node);
  return inWords(keyOf(inner) ?? pathOf(inner) ?? '');
}

/**
 * Whether a value may hold text that the program did not write: it comes from a parameter, or from a name
 * that is not in sight. Constants, settings, numbers and what was escaped do not.
 */
export function mayBeOutsideText(part: string | Node, source: Source, seen = new Set<Node>()): boolean {
  if (typeof part === 'string' || constantText(part) !== undefined) return false;
  const node = unwrapped(part);
  if (seen.has(node)) return false;
  seen.add(node);
  const [path, words] = [pathOf(node) ?? '', wordsOf(node)];
  if (/(^|\.)[A-Z][A-Z\d_]+$/.test(path) || SETTINGS.test(path)) return false;
  if (NUMBER.test(words) || MADE_BY_PROGRAM.test(words)) return false;
  const origins = node.type === 'Identifier' ? givenTo(node, source) : ingredientsOf(node);
  return origins?.some((origin) => mayBeOutsideText(origin, source, seen)) ?? true;
}

function ingredientsOf(node: Node): Node[] {
  return node.type === 'MemberExpression' ? [node.object] : (operandsOf(node) ?? ingredientsOfCall(node));
}

function ingredientsOfCall(node: Node): Node[] {
  const { name = '', args = [], receiver } = callOf(node) ?? {};
  const [first] = args;
  const escapesQuotes =
    name.startsWith('replace') &&
    first?.type === 'Literal' &&
    /\[\^|\\[WD]|[<'"].*./.test(first.raw?.slice(1) ?? '');
  if (MADE_SAFE.test(name) || escapesQuotes) return [];
  if (name === 'map' && first) {
    // `ids.map(() => '?')` and `names.map(quote)`
    const isSafe = nodesIn(first).some(
      (inner) =>
        MADE_SAFE.test(wordsOf(inner)) || partsOf(inner).some((text) => text === '?' || text === '$'),
    );
    if (isSafe) return [];
  }
  // A module or a class that is not in sight is no text.
  const isText = receiver && (receiver.type !== 'Identifier' || bindingOf(receiver) || args.length === 0);
  return [...(isText ? [receiver] : []), ...args];
}

/** All that a name is given, or nothing if some of it is out of sight. */
function givenTo(name: Node, source: Source): Node[] | undefined {
  const binding = bindingOf(name);
  if (!binding) return undefined;
  if (/^TS(Number|Boolean)Keyword$/.test(binding.typeAnnotation?.typeAnnotation.type ?? '')) return [];
  const holder = ancestorsOf(binding).find(({ type }) => !/Pattern$|^(Property|RestElement)$/.test(type));
  const values = valuesOf(name);
  if (holder?.type === 'CatchClause') return undefined;
  if (!isFunction(holder) || holder.id === binding || values.length > 0) return values;
  return argumentsFor(binding, holder, source);
}

/** What this file passes for a parameter of a function that it calls itself and does not export. */
function argumentsFor(parameter: Node, callable: Callable, source: Source): Node[] | undefined {
  const name = nameOf(callable);
  const position = callable.params.findIndex(({ start }) => start === parameter.start);
  const isExported = ancestorsOf(callable)
    .slice(0, 3)
    .some(({ type }) => type.startsWith('Export'));
  if (!name || position === -1 || isExported) return undefined;
  const uses = source.nodes.filter((node) =>
    node.type === 'Identifier'
      ? node.name === name && bindingOf(node) !== node && definitionOf(node) === callable
      : keyOf(node) === name && pathOf(node) === `this.${name}`,
  );
  const calls = uses.flatMap((use) => (callOf(use.parent)?.callee === use ? (callOf(use.parent) ?? []) : []));
  // A function that is handed on may be given anything.
  if (calls.length === 0 || calls.length < uses.length) return undefined;
  return calls.flatMap(({ args }) => args[position] ?? []);
}
