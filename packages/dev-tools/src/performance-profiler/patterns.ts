import { shortened } from '@tutti/wording';
import type { Node } from 'oxc-parser';
import { bindingOf, definitionOf } from '../shared/syntax/bindings.ts';
import { functionAround, isFunction, labelOf, ownNodesOf, parametersOf } from '../shared/syntax/functions.ts';
import type { Source } from '../shared/syntax/source.ts';
import { callOf, nodesIn, pathOf } from '../shared/syntax/tree.ts';
import type { Bottleneck } from './bottleneck.ts';
import { isFixed, loopOf, loopsAround, variesWith } from './loops.ts';

type Match = Pick<Bottleneck, 'rule' | 'severity' | 'message'> & Partial<Bottleneck>;
type Pattern = (node: Node, quote: (node: Node) => string) => Match | undefined;

const SEARCHES = /^(includes|indexOf|find|findIndex|filter|some)$/;

const repeatedScan: Pattern = (node, quote) => {
  const call = callOf(node);
  const isSearch = call?.receiver && SEARCHES.test(call.name) && call.args[0]?.type !== 'Literal';
  const extent = isSearch ? call.receiver : loopOf(node)?.extent;
  if (
    !extent ||
    isFixed(extent) ||
    /While/.test(node.type) ||
    quote(bindingOf(extent) ?? extent).endsWith(': string')
  )
    return undefined;
  const outer = loopsAround(node).filter(({ whole, extent }) =>
    whole.type.includes('While') ? extent?.type === 'BinaryExpression' : extent,
  );
  const [nearest] = outer;
  if (!nearest || variesWith(extent, nearest)) return undefined;

  const depth = outer.filter((loop) => !variesWith(extent, loop)).length + 1;
  const measure = {
    severity: depth > 2 ? 'error' : 'warning',
    metric: 'loop depth',
    value: depth,
    threshold: 1,
  } as const;
  const cost = `O(n${'²³⁴⁵'[depth - 2] ?? 'ᵏ'})`;
  return isSearch
    ? {
        ...measure,
        rule: 'search-in-loop',
        message: `${quote(call.callee)}() scans a list on every turn of a loop: ${cost}. Build a Set or Map once.`,
      }
    : {
        ...measure,
        rule: 'nested-loop',
        message: `A nested loop over ${quote(extent.type === 'BinaryExpression' ? extent.right : extent)}: ${cost}. If it matches items up, index one side in a Map.`,
      };
};

const awaitInLoop: Pattern = (node) => {
  const [loop] = node.type === 'AwaitExpression' ? loopsAround(node) : [];
  // A while loop polls or pages, and one that leaves early, pauses or is in a transaction means to take turns.
  if (
    !loop ||
    !loop.whole.type.startsWith('For') ||
    !loop.extent ||
    ('await' in loop.whole && loop.whole.await)
  )
    return undefined;
  if (ownNodesOf(loop.body).find(({ type }) => type === 'AwaitExpression') !== node) return undefined;
  const takesTurns = ownNodesOf(loop.body).some(
    (inner) =>
      /^(Break|Return)Statement$/.test(inner.type) ||
      /sleep|delay|setTimeout|^all$/.test(callOf(inner)?.name ?? '') ||
      /^(tr?x|transaction)$/.test(pathOf(inner) ?? ''),
  );
  const message =
    'Each turn of the loop awaits the one before. If they are independent, batch them or use Promise.all.';
  return takesTurns ? undefined : { rule: 'await-in-loop', severity: 'warning', message };
};

const copiedAccumulator: Pattern = (node, quote) => {
  const call = callOf(node);
  const copied =
    node.type === 'SpreadElement' && !callOf(node.parent)
      ? node.argument
      : call?.name === 'concat' && call.receiver;
  const [loop] = copied ? loopsAround(node) : [];
  if (!copied || !loop) return undefined;
  const holder = (node.type === 'SpreadElement' ? node.parent : node)?.parent;
  let accumulator = holder?.type === 'AssignmentExpression' ? pathOf(holder.left) : undefined;
  if (callOf(loop.whole)?.name === 'reduce' && isFunction(loop.body))
    accumulator = parametersOf(loop.body)[0]?.name;
  if (!accumulator || pathOf(copied) !== accumulator) return undefined;
  const message = `${quote(copied)} is copied on every turn of the loop: O(n²). Add to it in place.`;
  return { rule: 'copy-in-loop', severity: 'warning', message };
};

const repeatedWork: Pattern = (node, quote) => {
  const call = callOf(node);
  const isCostly =
    call &&
    (/^(RegExp|JSON\.parse|Intl\.\w+)$/.test(call.path) ||
      /^(sort|toSorted|readFileSync|querySelectorAll)$/.test(call.name));
  const [loop] = isCostly ? loopsAround(node) : [];
  if (!call || !loop || variesWith(node, loop)) return undefined;
  return {
    rule: 'invariant-in-loop',
    severity: 'warning',
    message: `${quote(call.callee)}() does the same work on every turn. Do it once, before the loop.`,
  };
};

const blockingCall: Pattern = (node) => {
  const name = callOf(node)?.name ?? '';
  if (
    !/^((read|write|append)File|readdir|exec(File)?|spawn|pbkdf2|scrypt|hash|compare|g(un)?zip)Sync$/.test(
      name,
    )
  )
    return undefined;
  const callable = functionAround(node);
  const isServing =
    callable && (callable.async || /^_?(req|request|ctx)$/.test(parametersOf(callable)[0]?.name ?? ''));
  const message = `${name}() blocks the event loop, and every other request with it. Use its async form.`;
  return { rule: 'blocking-call', severity: isServing ? 'warning' : 'info', message };
};

const branchingRecursion: Pattern = (node) => {
  const callable = node.type === 'BinaryExpression' ? functionAround(node) : undefined;
  if (!callable || node.parent?.type === 'BinaryExpression') return undefined;
  const steps = nodesIn(node)
    .map(callOf)
    .filter(
      (call) =>
        call &&
        definitionOf(call.callee) === callable &&
        call.args.some((arg) => arg.type === 'BinaryExpression' && arg.operator === '-'),
    );
  const isMemoised = nodesIn(callable).some((inner) => /memo|cache/i.test(pathOf(inner) ?? ''));
  if (steps.length < 2 || isMemoised) return undefined;
  const message = `${labelOf(callable)} calls itself ${steps.length} times on overlapping inputs, which takes exponential time. Memoise it, or loop.`;
  return {
    rule: 'exponential-recursion',
    severity: 'error',
    message,
    metric: 'recursive calls',
    value: steps.length,
    threshold: 1,
  };
};

const cloneByJson: Pattern = (node) => {
  const call = callOf(node);
  if (call?.path !== 'JSON.parse' || callOf(call.args[0])?.path !== 'JSON.stringify') return undefined;
  return {
    rule: 'json-clone',
    severity: 'info',
    message: 'This copies everything by way of JSON text. Copy only the part that changes.',
  };
};

const PATTERNS = [
  repeatedScan,
  awaitInLoop,
  copiedAccumulator,
  repeatedWork,
  blockingCall,
  branchingRecursion,
  cloneByJson,
];

export function slowPatternsIn(source: Source): Bottleneck[] {
  const quote = (node: Node) => shortened(source.textOf(node), 60);
  const found = source.nodes.flatMap((node) =>
    PATTERNS.flatMap((pattern): Bottleneck[] => {
      const match = pattern(node, quote);
      if (!match) return [];
      const callable = functionAround(loopsAround(node).at(-1)?.whole ?? node);
      const place = {
        file: source.real && source.name,
        line: source.lineOf(node),
        function: callable ? labelOf(callable) : '(top level)',
      };
      return [{ ...place, metric: match.rule, value: 1, threshold: 0, ...match }];
    }),
  );
  return [...new Map(found.map((each) => [`${each.line} ${each.rule}`, each])).values()];
}
