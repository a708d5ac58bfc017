import type { request } from '@octokit/request';
import type { z } from 'zod';
import { explain, statusOfFailure } from './failures.ts';

const PATIENCE_MS = 30_000;
const PAGE_SIZE = 100;

type Parameters = Record<string, unknown>;
type Response = Awaited<ReturnType<typeof request<string>>>;

/** One repository in GitHub's API, at `GITHUB_API_URL` and with `GITHUB_TOKEN`. Paths begin with a slash. */
export class GitHubClient {
  readonly repo: string;
  readonly #signal: AbortSignal;

  constructor(repo: string, signal: AbortSignal) {
    this.repo = repo;
    this.#signal = signal;
  }

  /** A mark of an answer as it stands. With a token, hearing that it has not changed costs none of the rate limit. */
  version(path: string, parameters: Parameters, known: string | undefined): Promise<string | undefined> {
    const options = { per_page: PAGE_SIZE, ...parameters, headers: known ? { 'if-none-match': known } : {} };
    return this.get(path, this.repo, options, ({ headers }) => headers.etag, { 304: known });
  }

  protected page<Page>(path: string, subject: string, shape: z.ZodType<Page>, parameters: Parameters) {
    return this.get(path, subject, { per_page: PAGE_SIZE, ...parameters }, ({ data, headers }) => ({
      body: shape.parse(data),
      hasMore: headers.link?.includes('rel="next"') ?? false,
    }));
  }

  protected async get<Result>(
    path: string,
    subject: string,
    options: Parameters & { headers?: object; request?: object },
    read: (response: Response) => Result | Promise<Result>,
    byStatus: Record<number, Result> = {},
  ): Promise<Result> {
    const { request } = await import('@octokit/request');
    const { GITHUB_TOKEN: token, GITHUB_API_URL: given } = process.env;
    const baseUrl = given?.replace(/\/+$/, '') || 'https://api.github.com';
    try {
      const response = await request(`GET /repos/${this.repo}${path}`, {
        ...options,
        baseUrl,
        headers: {
          'x-github-api-version': '2022-11-28',
          ...(token && { authorization: `Bearer ${token.trim()}` }),
          ...options.headers,
        },
        request: {
          signal: AbortSignal.any([this.#signal, AbortSignal.timeout(PATIENCE_MS)]),
          ...options.request,
        },
      });
      return await read(response);
    } catch (cause) {
      this.#signal.throwIfAborted();
      const expected = Object.entries(byStatus).find(([status]) => Number(status) === statusOfFailure(cause));
      if (expected) return expected[1];
      throw explain(cause, subject, baseUrl);
    }
  }
}
