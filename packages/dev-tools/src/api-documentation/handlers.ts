import { shortened } from '@tutti/wording';
import type { Node } from 'oxc-parser';
import { commentOn, docOf } from '../shared/syntax/docs.ts';
import { isFunction, parametersOf } from '../shared/syntax/functions.ts';
import type { Source } from '../shared/syntax/source.ts';
import { callOf, keyOf, nodesIn, pathOf, stringOf } from '../shared/syntax/tree.ts';
import type { Endpoint } from './endpoint.ts';

type Details = Pick<Endpoint, 'query' | 'body' | 'statuses'>;

export function summaryOf(node: Node, source: Source): string | undefined {
  const comment = commentOn(node, source);
  const text = comment?.type === 'Line' ? comment.value : docOf(node, source)?.description;
  // A line that was commented out describes nothing.
  return text?.trim() && !/[;{]\s*$|\w\(['"`]/.test(text) && !text.trimStart().startsWith('}')
    ? shortened(text, 200)
    : undefined;
}

/** What a route's handlers read from the request, and the statuses that they answer with. */
export function detailsOf(handlers: Node[]): Details {
  const callables = handlers
    .flatMap((handler) => nodesIn(handler, (node) => !isFunction(node)))
    .filter(isFunction);
  const query = new Set<string>();
  const statuses = new Set<number>();
  let body: Set<string> | undefined;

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
      if (answers && status?.type === 'Literal' && /^[1-5]\d\d$/.test(String(status.value)))
        statuses.add(Number(status.value));
    }
  }
  return {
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
