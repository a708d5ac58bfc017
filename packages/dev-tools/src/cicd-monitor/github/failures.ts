import { shortened, ToolError } from '@tutti/core';
import { z } from 'zod';

const Refusal = z.object({
  response: z.object({
    status: z.int(),
    headers: z.record(z.string(), z.coerce.string()),
    data: z.object({ message: z.string() }).catch({ message: '' }),
  }),
});

/** GitHub's answer that no request should come before `until`, in epoch milliseconds. */
export class RateLimited extends ToolError {
  readonly until: number;

  constructor(until: number) {
    const hint = process.env.GITHUB_TOKEN ? '' : ' Set GITHUB_TOKEN for a higher limit.';
    super(
      'unavailable',
      `GitHub's rate limit is reached. Try again at ${new Date(until).toISOString()}.${hint}`,
    );
    this.until = until;
  }
}

export function statusOfFailure(cause: unknown): number | undefined {
  return Refusal.safeParse(cause).data?.response.status;
}

/** Says why a request for `subject` failed. Octokit's error holds the request, so none of it is kept. */
export function explain(cause: unknown, subject: string, baseUrl: string): ToolError {
  const response = Refusal.safeParse(cause).data?.response;
  if (!response) {
    const host = URL.canParse(baseUrl) ? new URL(baseUrl).host : 'GITHUB_API_URL';
    const fault =
      cause instanceof z.ZodError
        ? "did not answer as GitHub's API does"
        : 'cannot be reached, or is too slow';
    return new ToolError('unavailable', `${host} ${fault}. Check the network and GITHUB_API_URL.`);
  }

  const { status, headers, data } = response;
  const isRefused = status === 403 || status === 429;
  const wait = Number(headers['retry-after']);
  const reset = headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset']) : 0;
  if (isRefused && (wait || reset || status === 429 || /rate limit/i.test(data.message))) {
    return new RateLimited(reset && !wait ? reset * 1_000 : Date.now() + (wait || 60) * 1_000);
  }

  const access = process.env.GITHUB_TOKEN
    ? "Check that GITHUB_TOKEN is valid, and may read the repository's Actions, contents and pull requests."
    : 'GITHUB_TOKEN is not set; logs and private repositories need it.';
  if (status === 404)
    return new ToolError('not_found', `GitHub does not have ${subject}, or hides it. ${access}`);
  if (status === 401 || status === 403)
    return new ToolError('forbidden', `GitHub refused access to ${subject}. ${access}`);
  return new ToolError(
    'unavailable',
    `GitHub answered ${status} for ${subject}. ${shortened(data.message, 200)}`.trim(),
  );
}
