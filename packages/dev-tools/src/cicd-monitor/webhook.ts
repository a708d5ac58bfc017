import { createHmac, timingSafeEqual } from 'node:crypto';
import { type Delivery, defineTool, defineWebhook, parseArguments, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Context } from './context.ts';
import { GitHubRun, Run } from './github/shapes.ts';
import { openRepository } from './repository.ts';
import { announce, isNews, jobsOfFailure } from './results.ts';
import { RepoName } from './settings.ts';

const about = { action: z.string().optional(), repository: z.object({ full_name: RepoName }) };
const RunDelivery = z.object({ ...about, workflow_run: GitHubRun });
const ReleaseDelivery = z.object({
  ...about,
  release: z.object({ tag_name: z.string(), html_url: z.string(), draft: z.boolean().default(false) }),
});
/** One release is delivered under several of these. */
const RELEASING = ['created', 'published', 'released', 'prereleased'];

const Receipt = z.object({ published: z.boolean() });

const recordRun = defineTool({
  name: 'record-run',
  description: 'Tell of a run that GitHub has delivered.',
  effect: 'adds',
  input: z.strictObject({ repo: RepoName, run: Run }),
  output: Receipt,
  async run({ repo, run }, ctx: Context) {
    const repository = await openRepository(ctx, repo);
    const asksForJobs = process.env.GITHUB_TOKEN && (await isNews(ctx.db, repository.repo, run));
    const jobs = asksForJobs ? await jobsOfFailure(repository, run) : [];
    return ctx.write(async (tx) => ({ published: await announce(tx, repository, run, jobs) }));
  },
});

const recordRelease = defineTool({
  name: 'record-release',
  description: 'Tell of a release that GitHub has delivered.',
  effect: 'adds',
  input: z.strictObject({ repo: RepoName, tag: z.string(), url: z.string() }),
  output: Receipt,
  async run({ tag, url, ...input }, ctx: Context) {
    const { repo, projectId } = await openRepository(ctx, input.repo);
    return ctx.write(async (tx) => {
      const added = await tx.db
        .insertInto('cicd_releases')
        .values({ repo, tag })
        .onConflict((row) => row.doNothing())
        .returning('tag')
        .executeTakeFirst();
      if (added) tx.publish('deploy:release-created', { projectId, repo: input.repo, tag, url });
      return { published: added !== undefined };
    });
  },
});

export const githubWebhook = defineWebhook({
  name: 'github',
  isOn: () => Boolean(process.env.TUTTI_GITHUB_WEBHOOK_SECRET),
  async receive(delivery, { call }) {
    checkSignature(delivery, process.env.TUTTI_GITHUB_WEBHOOK_SECRET ?? '');
    const event = delivery.headers['x-github-event'];
    if (event === 'workflow_run') {
      const { action, repository, workflow_run: run } = parseArguments(RunDelivery, payloadOf(delivery));
      if (action === 'completed') return call(recordRun, { repo: repository.full_name, run });
    } else if (event === 'release') {
      const { action = '', repository, release } = parseArguments(ReleaseDelivery, payloadOf(delivery));
      if (RELEASING.includes(action) && !release.draft) {
        return call(recordRelease, {
          repo: repository.full_name,
          tag: release.tag_name,
          url: release.html_url,
        });
      }
    }
    return { published: false };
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
