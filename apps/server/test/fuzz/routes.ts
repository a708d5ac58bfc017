import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE = join(import.meta.dirname, '../../src');

/** What fits a parameter of a path. Any other gets `1`. */
const FITTING = {
  what: 'timesheet',
  type: 'csv',
  server: 'workspace',
  tool: 'list-projects',
  name: 'workspace',
};

export const fill = (path, given = {}) =>
  path.replaceAll(/:(\w+)/g, (_, name) => given[name] ?? FITTING[name] ?? '1');

/**
 * Every route of the running server, with the names that it takes. Paths and mounts are read from the
 * source and tried in pairs, and a route names its parameters and fields when it refuses an unknown one.
 */
export async function findRoutes(tutti) {
  const source = readdirSync(SOURCE, { recursive: true })
    .filter((file) => file.endsWith('.ts') && !file.includes('test'))
    .map((file) => readFileSync(join(SOURCE, file), 'utf8'))
    .join('\n');
  const mounts = new Set(['', ...[...source.matchAll(/\.use\(\s*'(\/[^']+)'/g)].map(([, mount]) => mount)]);
  // The dashboard's files answer under any path, and MCP has a flood of its own.
  for (const mount of ['/assets', '/mcp']) mounts.delete(mount);

  const routes = new Map();
  for (const [, verb, own] of source.matchAll(/\.(get|post|put|patch|delete)\(\s*'(\/[^']*)'/g)) {
    for (const mount of mounts) {
      const [method, path] = [verb.toUpperCase(), `${mount}${own}`.replace(/(?<=.)\/$/, '')];
      const body = verb === 'get' ? undefined : '{"unheardOf":1}';
      const headers = { 'Content-Type': 'application/json' };
      const answer = await (
        await tutti.request(`${fill(path)}?unheardOf=1`, { method, body, headers })
      ).text();
      if (/Tutti has no |<!doctype/i.test(answer)) continue;
      const named = /known ones are ([\w, ]+)\./.exec(answer)?.[1].split(', ') ?? [];
      const required = [...answer.matchAll(/(\w+): is required/g)].map(([, name]) => name);
      const names = [...new Set([...named, ...required])];
      const inQuery = answer.includes('a parameter');
      routes.set(`${method} ${path}`, {
        method,
        path,
        parameters: inQuery ? names : [],
        fields: inQuery ? [] : names,
      });
    }
  }
  return [...routes.values()];
}
