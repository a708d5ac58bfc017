import type { Node } from 'oxc-parser';
import { bindingOf, definitionOf, partsOf } from '../../shared/syntax/bindings.ts';
import { functionAround, isFunction, ownNodesOf } from '../../shared/syntax/functions.ts';
import {
  ancestorsOf,
  callOf,
  contains,
  keyOf,
  nodesIn,
  pathOf,
  rootOf,
  stringOf,
  unwrapped,
} from '../../shared/syntax/tree.ts';
import { operandsOf } from './operands.ts';

const PART =
  'body|query|params?|headers?|cookies|files?|url|originalUrl|path|get|payload|json|text|formData|nextUrl';
const FROM_REQUEST = new RegExp(
  `^((_?req|request|(ctx|context|c|event)\\.(req|request))\\.(${PART}|queries|parseBody)|ctx\\.(query|params|headers)|event\\.(queryStringParameters|pathParameters)|(url\\.)?searchParams\\.get)$`,
);
const READS_REQUEST = /^(getQuery|readBody|getRouterParams?)$/;
const DECORATOR = /^(Body|Query|Param|Headers|UploadedFiles?)$/;
/** Calls whose result still holds the text of their arguments. Any other call is taken to make it safe. */
const KEEPS_ARGUMENTS =
  /^(String|Buffer|URL|URLSearchParams|join|resolve|normalize|concat|replace(All)?|from|parse|stringify|decodeURI(Component)?|unescape|atob|assign|values|entries|keys)$/;
const KEEPS_RECEIVER =
  /^(toString|trim\w*|to(Lower|Upper)Case|slice|substr(ing)?|split|join|concat|get|at|pop|shift|filter|find|flat|normalize|match|pad\w+)$/;
const CHECKS_NOTHING =
  /^(exists\w*|stat\w*|isArray|isEmpty|isBlank|isString|trim|toString|to(Lower|Upper)Case|String|Boolean)$/;

/**
 * The way by which a request's data gets into an expression within its function: the expression first, and
 * the read of the request last. Nothing if none does, or if a condition on the way checks it.
 */
export function requestDataIn(expression: Node | undefined): Node[] | undefined {
  const way = expression && follow(expression, new Set());
  return way && !isChecked(way, expression) ? way : undefined;
}

function follow(expression: Node, seen: Set<Node>): Node[] | undefined {
  const node = unwrapped(expression);
  if (seen.has(node)) return undefined;
  seen.add(node);
  if (readsRequest(node)) return [node];
  for (const origin of originsOf(node, seen)) {
    const way = follow(origin, seen);
    if (way) return [node, ...way];
  }
  return undefined;
}

function readsRequest(node: Node): boolean {
  const call = callOf(node);
  // A variable that is merely called `request` is mostly one that the program sends.
  const root = rootOf(node);
  const made = /^_?req(uest)?$/.test(pathOf(root) ?? '') ? definitionOf(root) : root;
  const isOwn =
    made !== root && !/req(uest)?$/i.test(pathOf(made) ?? (callOf(made)?.name === 'getRequest' ? 'req' : ''));
  if ((isOwn || isGivenWithCallback(root)) && root !== node) return false;
  if (call)
    return (
      (FROM_REQUEST.test(call.path) && !/^(url|headers)$/.test(call.name)) || READS_REQUEST.test(call.path)
    );
  if (node.type === 'MemberExpression') {
    const isOfHandler = isRequestParameter(bindingOf(unwrapped(node.object)));
    return FROM_REQUEST.test(isOfHandler ? `req.${keyOf(node)}` : (pathOf(node) ?? ''));
  }
  const binding = bindingOf(node);
  if (!binding) return false;
  const declared = [binding, ...ancestorsOf(binding)];
  const pattern = declared.find(({ parent }) => !/Pattern$|^Property$/.test(parent?.type ?? ''));
  const decorators: { expression: Node }[] = (pattern && 'decorators' in pattern && pattern.decorators) || [];
  const [decorator] = decorators.flatMap(({ expression }) => callOf(expression) ?? []);
  if (decorator) return DECORATOR.test(decorator.name) && decorator.args.length < 2;
  // `({ query }, res) => …` and `const { query } = req`
  const part = declared.find(({ parent }) => parent === pattern);
  const taken = pattern?.parent?.type === 'VariableDeclarator' && pattern.parent.init;
  const whole = isRequestParameter(pattern) ? 'req' : taken && pathOf(taken);
  return Boolean(part && whole && FROM_REQUEST.test(`${whole}.${keyOf(part)}`));
}

/** In `(req, callback) => …`, a library asks the program for something. */
function isGivenWithCallback(name: Node): boolean {
  const holder = bindingOf(name)?.parent;
  const [, second, third] = isFunction(holder) ? holder.params : [];
  return !third && /^(callback|cb)$/.test((second && pathOf(second)) ?? '');
}

function isRequestParameter(pattern: Node | undefined): boolean {
  const [first, second] = isFunction(pattern?.parent) ? pattern.parent.params : [];
  return first === pattern && second !== undefined && /^(res|response|reply)$/.test(pathOf(second) ?? '');
}

/** The expressions whose text may end up in this one. */
function originsOf(node: Node, seen: Set<Node>): Node[] {
  const operands = operandsOf(node);
  if (operands) return operands;
  switch (node.type) {
    case 'Identifier':
      return valuesOf(node);
    case 'MemberExpression':
      // The server, not the client, says where an upload is kept.
      return /^(length|size|tempFilePath|filepath)$/.test(keyOf(node) ?? '') ||
        isUploadsPlace(node, seen) ||
        isMatchedByRoute(node)
        ? []
        : [node.object];
    default: {
      const { name = '', path = '', args = [], receiver } = callOf(node) ?? {};
      const isSchema = name === 'parse' && !/^(JSON|url|qs|querystring|path)\./.test(path);
      // Replacing all but some characters, or those that do harm, makes text safe.
      const cleans =
        args[0]?.type === 'Literal' && 'regex' in args[0] && /\[\^|\\[WD]|[<'"]/.test(args[0].regex.pattern);
      const encodes = name === 'toString' && /^(base64|hex)/.test(stringOf(args[0]) ?? '');
      const keepsReceiver =
        (KEEPS_RECEIVER.test(name) && !encodes) || (name.startsWith('replace') && !cleans);
      const mapper = name === 'map' && isFunction(args[0]) ? args[0].body : undefined;
      return [
        ...(receiver && keepsReceiver ? [receiver] : []),
        ...(mapper ? [mapper] : []),
        ...((KEEPS_ARGUMENTS.test(name) && !isSchema) || path === 'util.format' ? args : []),
      ];
    }
  }
}

function isUploadsPlace(node: Extract<Node, { type: 'MemberExpression' }>, seen: Set<Node>): boolean {
  if (!/^(path|filename|destination)$/.test(keyOf(node) ?? '')) return false;
  const read = follow(node.object, new Set(seen))?.at(-1);
  return /^files?$/.test((read && (keyOf(read) ?? pathOf(read))) ?? '');
}

/** `req.params[0]` under a route whose pattern admits only some characters. */
function isMatchedByRoute(node: Node): boolean {
  if (!/\.params\.\d$/.test(pathOf(node) ?? '')) return false;
  return ancestorsOf(node).some((above) => {
    const [route] = callOf(above)?.args ?? [];
    return route?.type === 'Literal' && 'regex' in route && !/\.[*+]/.test(route.regex.pattern);
  });
}

const writesByScope = new WeakMap<Node, Map<string, Node[]>>();

/** The assignments and pushes in a function or file, by the name that they change. */
function writesIn(scope: Node): Map<string, Node[]> {
  const known = writesByScope.get(scope);
  if (known) return known;
  const writes = new Map<string, Node[]>();
  for (const node of nodesIn(scope)) {
    const call = callOf(node);
    const list = call?.name === 'push' ? call.receiver : undefined;
    const target = node.type === 'AssignmentExpression' ? node.left : list;
    if (target?.type === 'Identifier') writes.set(target.name, [...(writes.get(target.name) ?? []), node]);
  }
  writesByScope.set(scope, writes);
  return writes;
}

/** What a name is given before this use of it: where it is declared, and by assignments and pushes since. */
export function valuesOf(use: Node): Node[] {
  const binding = bindingOf(use);
  const above = ancestorsOf(binding ?? use);
  const holder = binding && above.find(({ type }) => !/Pattern$|^(Property|RestElement)$/.test(type));
  const isIt = (node: Node | undefined) =>
    node?.type === 'Identifier' && node.name === pathOf(use) && bindingOf(node) === binding;

  let values: Node[] = [];
  if (holder?.type === 'VariableDeclarator') {
    const loop = holder.parent?.parent;
    const isLoop = loop?.type === 'ForOfStatement' || loop?.type === 'ForInStatement';
    values = isLoop && loop.left === holder.parent ? [loop.right] : [holder.init ?? []].flat();
  } else if (isFunction(holder)) {
    const { name = '', receiver } = callOf(holder.parent) ?? {};
    if (receiver && /^(map|flatMap|forEach|then)$/.test(name)) values = [receiver];
  }

  const scope = functionAround(binding ?? use) ?? above.at(-1);
  for (const node of (scope && writesIn(scope).get(pathOf(use) ?? '')) ?? []) {
    const call = callOf(node);
    if (node.end > use.start) continue;
    if (call && isIt(call.receiver)) values.push(...call.args);
    if (node.type !== 'AssignmentExpression' || !isIt(node.left)) continue;
    const block = node.parent?.parent;
    const replaces = node.operator === '=' && block?.type === 'BlockStatement' && contains(block, use);
    values = replaces ? [node.right] : [...values, node.right];
  }
  return values;
}

/** The calls by which a node decides what happens next. */
function testsIn(node: Node): Node[] {
  if (node.type === 'IfStatement' || node.type === 'ConditionalExpression') return nodesIn(node.test);
  if (node.type === 'LogicalExpression' && node.operator === '&&') return nodesIn(node.left);
  const asserts =
    node.type === 'ExpressionStatement' &&
    /^(assert|validate|ensure|check)/.test(callOf(node.expression)?.path ?? '');
  return asserts ? [node.expression] : [];
}

/** Whether an earlier condition or assertion hands the data to a function, as a check against a list or a pattern does. */
function isChecked(way: Node[], use: Node): boolean {
  // The last is all of `req.query`, of which another part may be checked.
  const names = new Set(way.slice(0, Math.max(way.length - 1, 1)).flatMap((node) => pathOf(node) ?? []));
  const earlier = ancestorsOf(use)
    .filter((node) => isFunction(node) || node.type === 'Program')
    .flatMap(ownNodesOf)
    .filter(({ start }) => start <= use.start);
  // `path.relative` is how one asks whether a path stays in a folder, often in a small function of its own.
  const comparisons = nodesIn(functionAround(use) ?? use).filter(
    (node) => node.start < use.start && callOf(node)?.name === 'relative',
  );
  return [...[...earlier, ...way].flatMap(testsIn), ...comparisons].some((test) => {
    const call = callOf(test);
    if (!call || CHECKS_NOTHING.test(call.name) || way.some((node) => contains(test, node))) return false;
    // Data is often checked in a resolved or completed form, and used as it came.
    return [call.receiver, ...call.args]
      .flatMap((part) => (part ? [...partsOf(part), ...resolvedIn(definitionOf(part))] : []))
      .some((part) => typeof part !== 'string' && names.has(pathOf(part) ?? ''));
  });
}

function resolvedIn(node: Node): Node[] {
  const call = callOf(node);
  return call && /^(resolve|normalize|relative|realpath(Sync)?|URL)$/.test(call.name) ? call.args : [];
}
