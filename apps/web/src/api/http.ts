import type { ApiAnswers } from '@tutti/server/api';
import { z } from 'zod';
import { ApiError, Refusal } from './errors.ts';

const Refused = z.object({ error: Refusal });

const offline = (message: string) => new ApiError({ code: 'offline', message });

export interface Sending extends Pick<RequestInit, 'method' | 'signal'> {
  headers?: Record<string, string>;
  /** A file goes as it is, and anything else as JSON. */
  body?: unknown;
}

export async function send(path: string, { body, headers, ...init }: Sending = {}): Promise<Response> {
  const isFile = body instanceof Blob;
  const response = await fetch(path, {
    ...init,
    headers: { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json', ...headers },
    body: isFile ? body : JSON.stringify(body),
  }).catch((error: unknown) => {
    if (error instanceof DOMException && error.name === 'AbortError') throw error;
    throw offline('Tutti cannot be reached. Check that it is running, then try again.');
  });
  if (response.ok) return response;

  const refusal = Refused.safeParse(await response.json().catch(() => null)).data?.error;
  // Tutti always explains itself, so anything else comes from a proxy that could not reach it.
  if (!refusal) throw offline(`Tutti cannot be reached (status ${response.status}).`);
  throw new ApiError(refusal, response.headers.get('X-Trace-Id'));
}

/** The one place that trusts the server: it checks what it sends against the schemas these types come from. */
export function fromServer<Sent>(json: string): Sent {
  return z.custom<Sent>().parse(JSON.parse(json));
}

export async function answerOf<Answer>(response: Response): Promise<Answer> {
  return fromServer(await response.text());
}

/** An answer that comes as JSON lines. */
export async function* linesOf<Line>({ body }: Response): AsyncGenerator<Line> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) yield fromServer<Line>(line);
  }
}

export type Params = Record<string, string | number | boolean | undefined>;

/** `params` fill the path's `:name` parts. The rest become its query string. */
export function urlOf(path: string, params: Params): string {
  const query = new URLSearchParams();
  let url = path;
  for (const [name, value] of Object.entries(params)) {
    if (value === undefined) continue;
    if (url.includes(`:${name}`)) url = url.replace(`:${name}`, encodeURIComponent(value));
    else query.set(name, String(value));
  }
  return query.size > 0 ? `${url}?${query}` : url;
}

export async function get<Path extends keyof ApiAnswers>(
  path: Path,
  params: Params = {},
  signal?: AbortSignal,
) {
  return answerOf<ApiAnswers[Path]>(await send(urlOf(path, params), { signal }));
}
