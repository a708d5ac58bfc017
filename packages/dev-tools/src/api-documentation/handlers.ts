import { shortened } from '@tutti/wording';
import type { Node } from 'oxc-parser';
import { commentOn, docOf } from '../shared/syntax/docs.ts';
import { isFunction, parametersOf } from '../shared/syntax/functions.ts';
import type { Source } from '../shared/syntax/source.ts';
import { callOf, keyOf, nodesIn, pathOf, stringOf } from '../shared/syntax/tree.ts';
import type { Details } from './endpoint.ts';
import { fieldsOf, keysOf } from './fields.ts';
import { answersPlainly, statusesSetIn, statusOf } from './statuses.ts';
import { Closure, listOf, optionOf, Unknown, type Value } from './tracing/values.ts';

export function summaryOf(node: Node, source: Source): string | undefined {
  const comment = commentOn(node, source);
  const text = comment?.type === 'Line' ? comment.value : docOf(node, source)?.description;
  // A line that was commented out describes nothing.
  return text?.trim() && !/[;{]\s*$|\w\(['"`]/.test(text) && !text.trimStart().startsWith('}')
    ? shortened(text, 200)
    : undefined;
}

/** The functions among a route's arguments, through the wrappers and options that hold them. */
export function handlersIn(values: Value[], depth = 4): Closure[] {
  return listOf(depth > 0 ? values : []).flatMap((value) => {
    if (value instanceof Closure) return [value, ...handlersIn(value.wraps, depth - 1)];
    return handlersIn(
      value instanceof Unknown ? (value.origin.args ?? []) : [optionOf(value, 'handler')],
      depth - 1,
    );
  });
}

/** What a route's schemas state: Fastify's `schema`, zod-openapi's `request`, and a validating middleware's. */
function statedIn(values: Value[]) {
  const find = (...paths: string[]) =>
    values.flatMap((value) => paths.map((path) => path.split('.').reduce(optionOf, value))).find(Boolean);
  const givens = values.map((value) => {
    if (value instanceof Closure) return value.wraps;
    return (value instanceof Unknown && value.origin.args) || [];
  });
  /** As in `validate('json', schema)` and `validate({ body: schema })`. */
  const validated = (...parts: string[]) =>
    givens
      .flatMap(([first, second]) => parts.map((part) => (first === part ? second : optionOf(first, part))))
      .find((schema) => typeof schema === 'object');
  const body =
    find('schema.body', 'request.body.content.application/json.schema', 'request.body') ??
    validated('json', 'body');
  const summary = find('summary', 'schema.summary');
  return {
    summary: typeof summary === 'string' ? summary : undefined,
    query: fieldsOf(find('schema.querystring', 'schema.query', 'request.query') ?? validated('query')),
    body: body ? fieldsOf(body) : undefined,
    statuses: keysOf(find('schema.response', 'responses')).flatMap((key) => statusOf(key) ?? []),
  };
}

/** What a route's handlers read from the request, and the statuses that they answer with. */
export function detailsOf(handlers: Value[]): Details {
  const callables = handlersIn(handlers)
    .map(({ node }) => node)
    .filter(isFunction);
  const stated = statedIn(listOf(handlers));
  const query = new Set(stated.query);
  const statuses = new Set([...stated.statuses, ...callables.flatMap(statusesSetIn)]);
  const answering = callables.at(-1);
  if (answering && !stated.statuses.some((status) => status < 400) && answersPlainly(answering))
    statuses.add(200);
  let body = stated.body && new Set(stated.body);

  for (const callable of callables) {
    const request = parametersOf(callable)[0]?.name;
    for (const node of nodesIn(callable)) {
      const call = callOf(node);
      const read = (call ? call.path : pathRead(node))?.replace('.request.', '.');
      if (read === `${request}.query` || (call && read === `${request}.req.query`)) {
        for (const key of call?.args[0] ? [stringOf(call.args[0])] : keysTakenFrom(node))
          if (key) query.add(key);
      }
      if (read === `${request}.${call ? 'req.json' : 'body'}`)
        body = new Set([...(body ?? []), ...keysTakenFrom(node)]);
    }
  }
  return {
    summary: stated.summary,
    query: query.size > 0 ? [...query] : undefined,
    body: body && [...body],
    statuses: statuses.size > 0 ? [...statuses].toSorted((a, b) => a - b) : undefined,
  };
}

/** Hono's `c.body(…)` and Koa's `ctx.body = …` write the response, and read nothing. */
function pathRead(node: Node): string | undefined {
  const { parent } = node;
  const isWritten = parent?.type === 'AssignmentExpression' && parent.left === node;
  return isWritten || callOf(parent)?.callee === node ? undefined : pathOf(node);
}

function keysTakenFrom({ parent }: Node): string[] {
  if (parent?.type === 'AwaitExpression' || parent?.type === 'TSAsExpression') return keysTakenFrom(parent);
  const takers =
    parent?.type === 'VariableDeclarator' && parent.id.type === 'ObjectPattern'
      ? parent.id.properties
      : [parent];
  return takers.flatMap((taker) => (taker && keyOf(taker)) ?? []);
}
