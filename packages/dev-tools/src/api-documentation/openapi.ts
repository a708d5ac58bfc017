import { STATUS_CODES } from 'node:http';
import { type EndpointToDocument, joinPaths } from './endpoint.ts';

const ANY_METHOD = ['get', 'post', 'put', 'patch', 'delete'];

/** OpenAPI has no optional path parameter, so `/a/:b?` and `/a{/:b}` are two paths each. */
function templatesOf(path: string): string[] {
  const bare = path.replaceAll(/(:\w+)(\([^)]*\)|\{[^/}][^}]*\}+)/g, '$1');
  const optional = /\{([/.][^}]*)\}|(\/:\w+)\?/.exec(bare);
  if (optional)
    return ['', optional[1] ?? optional[2] ?? ''].flatMap((part) =>
      templatesOf(bare.replace(optional[0], () => part)),
    );
  let wildcards = 0;
  const templated = bare
    .replace(/\?.*/, '')
    .replaceAll(/[:*](\w+)[*+]?/g, '{$1}')
    .replaceAll('*', () => `{wildcard${wildcards++ || ''}}`);
  return [joinPaths(templated)];
}

export function openApiFor(
  info: { title: string; version: string },
  endpoints: readonly EndpointToDocument[],
) {
  const paths: Record<string, Record<string, object>> = {};
  // Paths that differ only in their parameters' names are one path to OpenAPI.
  const spellings = new Map<string, string>();
  const ids = new Set<string>();

  for (const endpoint of endpoints) {
    for (const template of templatesOf(endpoint.path)) {
      const shape = template.replaceAll(/\{[^}]*\}/g, '{}');
      const path = spellings.get(shape) ?? template;
      spellings.set(shape, path);
      paths[path] ??= {};
      for (const method of endpoint.method === 'ALL' ? ANY_METHOD : [endpoint.method.toLowerCase()]) {
        if (paths[path][method]) continue;
        const words = path.replaceAll('{', 'by-').match(/[a-z\d]+/gi) ?? [];
        let operationId = method + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
        if (ids.has(operationId)) operationId += ids.size;
        ids.add(operationId);
        paths[path][method] = { operationId, ...operationFor(endpoint, path) };
      }
    }
  }
  return { openapi: '3.1.0', info, paths };
}

function operationFor(
  { summary, description, query = [], body, statuses = [] }: EndpointToDocument,
  path: string,
) {
  const schema = { type: 'string' };
  const names = new Set(Array.from(path.matchAll(/\{([^}]+)\}/g), ([, name]) => name));
  const parameters = [
    ...Array.from(names, (name) => ({ name, in: 'path', required: true, schema })),
    ...Array.from(new Set(query), (name) => ({ name, in: 'query', schema })),
  ];
  const fields = { type: 'object', properties: Object.fromEntries(body?.map((name) => [name, {}]) ?? []) };
  const answers = statuses.some((status) => status < 400) ? statuses : [200, ...statuses];
  return {
    ...(summary && { summary }),
    ...(description && { description }),
    ...(parameters.length > 0 && { parameters }),
    ...(body && { requestBody: { content: { 'application/json': { schema: fields } } } }),
    responses: Object.fromEntries(
      answers.map((status) => [status, { description: STATUS_CODES[status] ?? `Status ${status}` }]),
    ),
  };
}
