import { STATUS_CODES } from 'node:http';
import { constantCase } from 'change-case';
import type { Node } from 'oxc-parser';
import { type Callable, parametersOf, returnedBy } from '../shared/syntax/functions.ts';
import { ancestorsOf, callOf, contains, keyOf, nodesIn, pathOf, rootOf } from '../shared/syntax/tree.ts';

const SENDS = /^(send|jsonp?|text|html|body|render|view|sendFile|download|end)$/;

const BY_NAME = new Map(
  Object.entries(STATUS_CODES).map(([code, phrase = '']) => [constantCase(phrase), Number(code)]),
);

/** 204 for `204`, and for the `NO_CONTENT` by which the frameworks and their helpers name it. */
export function statusOf(spelled: string | undefined): number | undefined {
  return /^[1-5]\d\d$/.test(spelled ?? '') ? Number(spelled) : BY_NAME.get(constantCase(spelled ?? ''));
}

/** The statuses that a handler spells out. */
export function statusesSetIn(handler: Callable): number[] {
  return nodesIn(handler).flatMap((node) => {
    const given = statusGivenBy(node);
    const status = given && statusOf(given.type === 'Literal' ? String(given.value) : keyOf(given));
    const call = callOf(node);
    if (status || !call?.receiver || !isParameter(call.receiver, handler)) return status ?? [];
    if (call.name === 'redirect') return call.args.length === 1 ? 302 : [];
    // A helper that is named after its status, such as `reply.notFound()`.
    return statusOf(call.name) ?? [];
  });
}

/** Whether a handler answers anywhere without a status, which is then 200. */
export function answersPlainly(handler: Callable): boolean {
  const sent = nodesIn(handler).filter((node) => {
    if (node.type === 'AssignmentExpression')
      return /^(ctx|context)(\.response)?\.body$/.test(pathOf(node.left) ?? '');
    return SENDS.test(callOf(node)?.name ?? '') && isParameter(rootOf(node), handler) && !isOnRequest(node);
  });
  return [...sent, ...returnedAsAnswer(handler)].some((answer) => !hasStatus(answer, handler));
}

/** Fastify sends what a handler returns, unless that is its reply. */
function returnedAsAnswer(handler: Callable): Node[] {
  const [request = 'request', reply = 'reply'] = parametersOf(handler).map(({ name }) => name);
  if (!/^_?req/.test(request) || !/^_?reply$/.test(reply)) return [];
  return returnedBy(handler).filter((value) => !nodesIn(value).some((node) => pathOf(node) === reply));
}

/** In the answer's own chain of calls, or by a statement in a block around it. */
function hasStatus(answer: Node, handler: Callable): boolean {
  const statements = ancestorsOf(answer).flatMap((block) =>
    block.type === 'BlockStatement' && contains(handler, block) ? block.body : [],
  );
  const settings = statements.flatMap((statement) =>
    statement.type === 'ExpressionStatement' && isSetting(statement.expression, answer)
      ? statement.expression
      : [],
  );
  return [answer, ...settings].flatMap(chainOf).some(statusGivenBy);
}

/** A call counts before the answer. Koa sends last of all, so there an assignment counts after it too. */
function isSetting(expression: Node, answer: Node): boolean {
  if (expression.type === 'AssignmentExpression' && answer.type === 'AssignmentExpression') return true;
  return expression.end <= answer.start && !SENDS.test(callOf(expression)?.name ?? '');
}

function chainOf(node: Node): Node[] {
  const receiver = callOf(node)?.receiver;
  return receiver ? [node, ...chainOf(receiver)] : [node];
}

/** The expression that a call or an assignment gives as the status. */
function statusGivenBy(node: Node): Node | undefined {
  if (node.type === 'AssignmentExpression')
    return /^(ctx|context|res|response|reply)\.(response\.)?status(Code)?$/.test(pathOf(node.left) ?? '')
      ? node.right
      : undefined;
  const { name = '', args = [] } = callOf(node) ?? {};
  if (/^(status|code|sendStatus|writeHead|throw)$/.test(name)) return args[0];
  if (name === 'redirect') return args.find((arg) => arg.type === 'Literal' && typeof arg.value === 'number');
  return /^(json|text|html|body)$/.test(name) ? args[1] : undefined;
}

function isParameter(node: Node, handler: Callable): boolean {
  return node.type === 'Identifier' && parametersOf(handler).some(({ name }) => name === node.name);
}

/** As `c.req.json()` is, which reads. */
function isOnRequest(node: Node): boolean {
  return /(^|\.)req(uest)?\./.test(callOf(node)?.path ?? '');
}
