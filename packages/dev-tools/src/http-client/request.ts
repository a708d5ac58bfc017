import { ToolError } from '@tutti/core';
import { z } from 'zod';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'] as const;

const Scalar = z.union([z.string(), z.number(), z.boolean()], 'must be text, a number, or true or false');

export const requestFields = {
  method: z.preprocess((given) => (typeof given === 'string' ? given.toUpperCase() : given), z.enum(METHODS)),
  url: z.string().trim().max(16_000).describe('It starts with http:// or https://.'),
  headers: z.record(z.string(), Scalar).optional(),
  body: z
    .union(
      [z.string(), z.record(z.string(), z.unknown()), z.array(z.unknown())],
      'must be text, an object or a list',
    )
    .optional()
    .describe('Text is sent as it is; an object or a list as JSON.'),
  queryParams: z
    .record(z.string(), z.union([Scalar, z.array(Scalar)]))
    .optional()
    .describe('Added to those in the URL.'),
};

/** A token can stand in any of them, a webhook's even in the path. */
export const SECRET_FIELDS = ['url', 'headers', 'body', 'queryParams'];

export interface Request {
  method: (typeof METHODS)[number];
  url: URL;
  headers: [name: string, value: string][];
  body: string | undefined;
}

export function requestOf(input: z.output<z.ZodObject<typeof requestFields>>): Request {
  const url = webUrl(input.url);
  if (!url)
    throw new ToolError('invalid_argument', 'url: must be a whole URL that starts with http:// or https://.');
  // Appended as text, so that the query which is there, and may be signed, stays as it was written.
  const added = Object.entries(input.queryParams ?? {}).flatMap(([name, values]) =>
    [values].flat().map((value) => new URLSearchParams({ [name]: String(value) }).toString()),
  );
  url.search = [url.search.slice(1), ...added].filter(Boolean).join('&');

  const headers = Object.entries(input.headers ?? {}).map(checkedHeader);
  const type = headers.find(([name]) => name.toLowerCase() === 'content-type')?.[1];
  const body = bodyOf(input.body, type);
  if (body !== undefined && input.method === 'HEAD') {
    throw new ToolError('invalid_argument', 'body: a HEAD request has none. Leave it out.');
  }
  if (body !== undefined && type === undefined) {
    headers.push(['Content-Type', isJson(body) ? 'application/json' : 'text/plain; charset=utf-8']);
  }
  return { method: input.method, url, headers, body };
}

export function webUrl(text: string, base?: URL): URL | undefined {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

function checkedHeader([name, given]: [string, unknown]): [string, string] {
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) {
    throw new ToolError('invalid_argument', 'headers: a name may not be empty, nor hold a blank or a colon.');
  }
  if (/[^\t\x20-\x7e\x80-\xff]/.test(String(given))) {
    throw new ToolError('invalid_argument', `headers.${name}: must be one line of Latin characters.`);
  }
  return [name, String(given)];
}

function bodyOf(body: string | object | undefined, type = ''): string | undefined {
  if (typeof body !== 'object') return body || undefined;
  if (!type.includes('x-www-form-urlencoded')) return JSON.stringify(body);
  return new URLSearchParams(
    Object.entries(body).map(([name, value]): [string, string] => [name, String(value)]),
  ).toString();
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}
