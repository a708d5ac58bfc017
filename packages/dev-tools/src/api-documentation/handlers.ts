import { shortened } from '@tutti/wording';
import type { Node } from 'oxc-parser';
import { commentOn, docOf } from '../shared/syntax/docs.ts';
import { isFunction, parametersOf } from '../shared/syntax/functions.ts';
import type { Source } from '../shared/syntax/source.ts';
import { callOf, keyOf, nodesIn, pathOf, stringOf } from '../shared/syntax/tree.ts';
import type { Details } from './endpoint.ts';
import { statusOf } from './statuses.ts';
import { Closure, Fields, isKnown, listOf, optionOf, Unknown, type Value } from './tracing/values.ts';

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

/** The fields of a JSON Schema, or of one that is made by `z.object` or its like. */
function fieldsOf(schema: Value): string[] {
  if (schema instanceof Unknown) {
    const { args = [], owner } = schema.origin;
    const own = /^(\w*object|extend)$/i.test(schema.name) && isKnown(args[0]) ? keysOf(args[0]) : [];
    return /^(pick|omit)$/.test(schema.name) ? [] : [...fieldsOf(owner), ...own];
  }
  return keysOf(optionOf(schema, 'properties'));
}

const keysOf = (object: Value) =>
  object instanceof Fields && isKnown(object) ? [...object.slots.keys()] : [];

/** What a route's schemas state: Fastify's `schema`, zod-openapi's `request`, and Hono's validators. */
function statedIn(values: Value[]) {
  const find = (...paths: string[]) =>
    values.flatMap((value) => paths.map((path) => path.split('.').reduce(optionOf, value))).find(Boolean);
  const validated = (part: string) =>
    values.flatMap((value) =>
      value instanceof Unknown && value.origin.args?.[0] === part ? value.origin.args : [],
    )[1];
  const body =
    find('schema.body', 'request.body.content.application/json.schema', 'request.body') ?? validated('json');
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
  const statuses = new Set(stated.statuses);
  let body = stated.body && new Set(stated.body);

  for (const callable of callables) {
    const request = parametersOf(callable)[0]?.name;
    for (const node of nodesIn(callable)) {
      const call = callOf(node);
      const read = call ? call.path : pathOf(node);
      if (read === `${request}.query` || (call && read === `${request}.req.query`)) {
        for (const key of call?.args[0] ? [stringOf(call.args[0])] : keysTakenFrom(node))
          if (key) query.add(key);
      }
      if (read === `${request}.body` || (call && read === `${request}.req.json`))
        body = new Set([...(body ?? []), ...keysTakenFrom(node)]);

      const status = call?.args[/^(status|code|sendStatus)$/.test(call.name) ? 0 : 1];
      const answers = call && /^(status|code|sendStatus|json|text|body)$/.test(call.name);
      const code =
        answers && status && statusOf(status.type === 'Literal' ? String(status.value) : keyOf(status));
      if (code) statuses.add(code);
    }
  }
  return {
    summary: stated.summary,
    query: query.size > 0 ? [...query] : undefined,
    body: body && [...body],
    statuses: statuses.size > 0 ? [...statuses].toSorted((a, b) => a - b) : undefined,
  };
}

function keysTakenFrom({ parent }: Node): string[] {
  if (parent?.type === 'AwaitExpression' || parent?.type === 'TSAsExpression') return keysTakenFrom(parent);
  const takers =
    parent?.type === 'VariableDeclarator' && parent.id.type === 'ObjectPattern'
      ? parent.id.properties
      : [parent];
  return takers.flatMap((taker) => (taker && keyOf(taker)) ?? []);
}
