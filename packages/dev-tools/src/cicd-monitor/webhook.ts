import { createHmac, timingSafeEqual } from 'node:crypto';
import { type Delivery, defineWebhook, parseArguments, ToolError } from '@tutti/core';
import { z } from 'zod';
import { trimmed } from './changes/pushes.ts';
import { recordCheck, recordPullRequest, recordPush, recordRelease, recordRun } from './deliveries.ts';
import { GitHubPullRequest, GitHubPush } from './github/code.ts';
import { GitHubCheck, GitHubRun } from './github/shapes.ts';
import { RepoName } from './settings.ts';

const About = z.object({ action: z.string().default(''), repository: z.object({ full_name: RepoName }) });
const Release = z.object({ tag_name: z.string(), html_url: z.string(), draft: z.boolean().default(false) });

const NOTHING = { published: false };

/** One release is delivered under several of these. */
const RELEASING = ['created', 'published', 'released', 'prereleased'];

export const githubWebhook = defineWebhook({
  name: 'github',
  isOn: () => Boolean(process.env.TUTTI_GITHUB_WEBHOOK_SECRET),
  async receive(delivery, { call }) {
    checkSignature(delivery, process.env.TUTTI_GITHUB_WEBHOOK_SECRET ?? '');
    const event = String(delivery.headers['x-github-event']);
    if (!['workflow_run', 'check_run', 'pull_request', 'push', 'release'].includes(event)) return NOTHING;
    const payload = payloadOf(delivery);
    const { action, repository } = parseArguments(About, payload);
    const repo = repository.full_name;
    const read = <Shape extends z.ZodRawShape>(shape: Shape) => parseArguments(z.object(shape), payload);

    switch (event) {
      case 'workflow_run':
        return call(recordRun, { repo, run: read({ workflow_run: GitHubRun }).workflow_run });
      case 'check_run': {
        const { app, ...check } = read({ check_run: GitHubCheck }).check_run;
        // Actions reports each job as a check too, and its run stands for them all.
        if (app === 'github-actions') return NOTHING;
        return call(recordCheck, {
          repo,
          check: { ...check, kind: 'check', attempt: 1, series: `${app} ${check.name}` },
        });
      }
      case 'pull_request':
        return call(recordPullRequest, {
          repo,
          action,
          pullRequest: read({ pull_request: GitHubPullRequest }).pull_request,
        });
      case 'push': {
        const { push } = parseArguments(z.object({ push: GitHubPush }), { push: payload });
        return push ? call(recordPush, { repo, push: trimmed(push) }) : NOTHING;
      }
      default: {
        const { tag_name: tag, html_url: url, draft } = read({ release: Release }).release;
        return RELEASING.includes(action) && !draft ? call(recordRelease, { repo, tag, url }) : NOTHING;
      }
    }
  },
});

function checkSignature({ headers, body }: Delivery, secret: string): void {
  const given = Buffer.from(String(headers['x-hub-signature-256']));
  const right = Buffer.from(`sha256=${createHmac('sha256', secret).update(body).digest('hex')}`);
  if (given.length === right.length && timingSafeEqual(given, right)) return;
  throw new ToolError(
    'unauthenticated',
    "X-Hub-Signature-256 is missing or wrong. The webhook's secret must be that in TUTTI_GITHUB_WEBHOOK_SECRET.",
  );
}

/** GitHub sends JSON as it is or, by default, as the field `payload` of a form. */
function payloadOf({ body }: Delivery): unknown {
  const text = body.toString();
  try {
    return JSON.parse(text.startsWith('payload=') ? (new URLSearchParams(text).get('payload') ?? '') : text);
  } catch {
    throw new ToolError('invalid_argument', 'The delivery is not JSON.');
  }
}
