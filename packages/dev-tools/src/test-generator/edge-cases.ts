import { listed, shortened, ToolError } from '@tutti/wording';
import type { WorkerContext } from '@tutti/workbench';
import type { Node } from 'oxc-parser';
import {
  type Callable,
  functionAround,
  isFunction,
  labelOf,
  type Parameter,
  parametersOf,
} from '../shared/syntax/functions.ts';
import type { SourceArguments } from '../shared/syntax/schemas.ts';
import { type Source, sourceFrom } from '../shared/syntax/source.ts';
import { ancestorsOf, callOf, keyOf, nodesIn, pathOf } from '../shared/syntax/tree.ts';
import { Inputs, neighboursOf } from './inputs.ts';
import { literalOf } from './literals.ts';
import { boundariesIn, constantOf } from './usage.ts';

type Edge = [category: string, description: string];

export function findEdgeCases(input: SourceArguments, { files }: WorkerContext) {
  const source = sourceFrom(input, files);
  const callables = source.nodes
    .filter(isFunction)
    .filter((callable) => callable.body && !functionAround(callable));
  if (callables.length === 0)
    throw new ToolError('invalid_argument', `${source.name} has no function to find edge cases in.`);

  return callables.flatMap((callable) => {
    const samples = new Inputs(callable).samples();
    const found: [Node, Edge | undefined][] = [
      ...boundariesIn(callable).map((boundary): [Node, Edge | undefined] => {
        const values = typeof boundary.value === 'string' ? [boundary.value] : neighboursOf(boundary);
        const tried = listed(
          values
            .filter((value) => !boundary.path.endsWith('.length') || Number(value) >= 0)
            .map((value) => literalOf(value)),
        );
        const isCounter = boundary.at.parent?.type === 'ForStatement';
        return [
          boundary.at,
          isCounter ? undefined : ['boundary', `${boundary.path} at ${tried}, where the code branches.`],
        ];
      }),
      ...nodesIn(callable).map((node): [Node, Edge | undefined] => [node, riskAt(node, callable, source)]),
      ...parametersOf(callable).flatMap((parameter, index) =>
        edgesOf(parameter, samples[index] ?? []).map((edge): [Node, Edge] => [parameter.pattern, edge]),
      ),
    ];
    const distinct = new Map(
      found.flatMap(([node, edge]) => {
        if (!edge) return [];
        const [category, description] = edge;
        return [
          [
            description,
            { function: labelOf(callable), line: source.lineOf(node), category, description },
          ] as const,
        ];
      }),
    );
    return [...distinct.values()];
  });
}

function edgesOf({ name, type }: Parameter, samples: unknown[]): Edge[] {
  const [ordinary] = samples;
  const edges: (Edge | false)[] = [
    typeof ordinary === 'number' && ['number', `${name} as zero, a negative number, a fraction or NaN.`],
    typeof ordinary === 'string' &&
      samples.includes('') && ['empty', `${name} as an empty string, only spaces, or text beyond ASCII.`],
    Array.isArray(ordinary) && ['empty', `${name} as an empty array, or with a single item.`],
    (samples.includes(undefined) || samples.includes(null)) && [
      'missing',
      `${name} as ${samples.includes(null) ? 'null' : 'undefined, or left out'}.`,
    ],
    !type &&
      typeof ordinary !== 'number' &&
      !samples.includes(undefined) && ['missing', `${name} as null or undefined: no type rules that out.`],
  ];
  return name ? edges.filter((edge) => edge !== false) : [];
}

function riskAt(node: Node, callable: Callable, source: Source): Edge | undefined {
  const quoted = (part: Node | undefined) => (part ? shortened(source.textOf(part), 60) : 'its input');
  if (
    node.type === 'BinaryExpression' &&
    /^[/%]$/.test(node.operator) &&
    constantOf(node.right) === undefined
  ) {
    return ['division', `${quoted(node.right)} is zero: division by zero gives Infinity or NaN.`];
  }
  if (node.type === 'ThrowStatement') {
    const guard = ancestorsOf(node).find((above) => above.type === 'IfStatement');
    return guard && ['error', `It throws, depending on ${quoted(guard.test)}.`];
  }
  if (node.type === 'AwaitExpression')
    return ['async', `${quoted(callOf(node.argument)?.callee ?? node.argument)} rejects, or never settles.`];
  if (
    node.type === 'MemberExpression' &&
    node.computed &&
    !node.optional &&
    /^0$|length - 1$/.test(quoted(node.property))
  ) {
    return ['empty', `${quoted(node.object)} is empty: ${quoted(node)} is undefined.`];
  }
  if (
    node.type === 'MemberExpression' &&
    !node.optional &&
    /^(find|match|exec|get|pop|shift|at)$/.test(callOf(node.object)?.name ?? '')
  ) {
    const isCalled = callOf(node.parent)?.callee === node && callOf(node.object)?.name === 'get';
    return isCalled
      ? undefined
      : ['missing', `${quoted(node.object)} finds nothing: reading ${keyOf(node) ?? 'from it'} throws.`];
  }
  if (node.type === 'SwitchStatement' && node.cases.every(({ test }) => test)) {
    return ['boundary', `${quoted(node.discriminant)} matches no case, and there is no default.`];
  }

  const call = callOf(node);
  const [first] = call?.args ?? [];
  if (!call) return undefined;
  if (call.path === 'JSON.parse')
    return ['parsing', `${quoted(first)} is not valid JSON: JSON.parse throws.`];
  if (/^(Number|(Number\.)?parse(Int|Float))$/.test(call.path))
    return ['parsing', `${quoted(first)} is not numeric: ${call.path} gives NaN.`];
  if (call.path === 'Date' && first)
    return ['parsing', `${quoted(first)} is no date, or lies on a change of daylight saving time.`];
  if (call.name === 'reduce' && call.args.length === 1)
    return ['empty', `${quoted(call.receiver)} is empty: reduce without a start value throws.`];
  if (/^Math\.m(ax|in)$/.test(call.path) && first?.type === 'SpreadElement')
    return ['empty', `${quoted(first.argument)} is empty: ${call.path} gives an infinity.`];
  if (call.name === 'sort' && !first)
    return ['number', `${quoted(call.receiver)} holds 9 and 10: sort() orders numbers as text.`];
  if (call.path === 'fetch') return ['async', 'fetch answers 404 or 500, and does not reject.'];
  return pathOf(call.callee) === labelOf(callable)
    ? ['recursion', 'An input that never reaches the base case, or is deep enough to overflow the stack.']
    : undefined;
}
