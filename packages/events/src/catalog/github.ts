import { z } from 'zod';
import { defineEvent } from '../define-event.ts';

export const CheckStatus = z.enum(['queued', 'running', 'success', 'failed', 'cancelled', 'skipped']);

/** A pull request, a branch, or a commit on the default branch. */
export const CodeChange = z.object({
  kind: z.enum(['pull_request', 'branch', 'commit']),
  repo: z.string(),
  ref: z.string().describe("Its number, such as #12; a branch's name; or a commit's short hash."),
  title: z.string(),
  url: z.string(),
  author: z.string(),
  branch: z.string(),
  state: z.enum(['draft', 'open', 'merged', 'closed']),
  checks: z.array(z.object({ name: z.string(), status: CheckStatus, url: z.string() })),
});
export type CodeChange = z.infer<typeof CodeChange>;

/** One of those, as a task that it names shows it. */
export const PullRequest = CodeChange.extend({
  id: z.string(),
  verdict: CheckStatus.nullable().describe('Its checks together, or null if it has none.'),
});
export type PullRequest = z.infer<typeof PullRequest>;

export const Mention = z.object({
  name: z.string().describe("What may be a task's id or imported key."),
  delivers: z.boolean().describe('False if it only refers to the task, as in "part of TASK-1".'),
});
export type Mention = z.infer<typeof Mention>;

const about = { projectId: z.string().optional(), changeId: z.string(), version: z.int() };

const changed = {
  ...about,
  change: CodeChange,
  mentions: z.array(Mention),
  isNews: z
    .boolean()
    .describe('False if only its checks or words changed, or it happened before Tutti looked.'),
};

/** Each is published once for every project that the repository is linked to. */
export const githubEvents = {
  'github:pull-request-changed': defineEvent(
    'A pull request that names a task changed, or its checks did.',
    changed,
  ),
  'github:push-changed': defineEvent('A push named a task, or the checks of such a push changed.', changed),
  'github:change-taken-back': defineEvent(
    'What a pull request or push did to the board was taken back.',
    about,
  ),
};
