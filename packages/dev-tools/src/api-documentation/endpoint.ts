import { z } from 'zod';

export const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS'] as const;

export const Endpoint = z.object({
  method: z.string(),
  path: z.string(),
  file: z.string(),
  line: z.int(),
  summary: z.string().optional(),
  query: z.array(z.string()).optional().describe('The query parameters that its handler reads.'),
  body: z
    .array(z.string())
    .optional()
    .describe('Present if its handler reads a body: the fields that it reads.'),
  statuses: z.array(z.int()).optional(),
});
export type Endpoint = z.infer<typeof Endpoint>;

export type Details = Pick<Endpoint, 'summary' | 'query' | 'body' | 'statuses'>;

export const EndpointToDocument = z.strictObject({
  ...Endpoint.partial().shape,
  method: z
    .string()
    .trim()
    .toUpperCase()
    .pipe(z.enum([...METHODS, 'TRACE', 'ALL'])),
  path: z.string().trim().min(1).max(2_000).describe('Such as /users/:id or /users/{id}.'),
  description: z.string().optional(),
  statuses: z.array(z.int().min(100).max(599)).optional(),
});
export type EndpointToDocument = z.infer<typeof EndpointToDocument>;

export function joinPaths(...parts: string[]): string {
  return `/${parts.join('/')}`
    .replaceAll(/\/+/g, '/')
    .replace(/(?<=.)\/$/, '')
    .replaceAll('/{/', '{/');
}
