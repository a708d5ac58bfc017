import { z } from 'zod';
import type { Batch, IssueRow, Moment, Remark } from '../model.ts';
import { Calendar } from '../read/dates.ts';
import { unreadIn } from '../read/unread.ts';
import { Warnings } from '../read/warnings.ts';
import { checkIssueCount, people } from './common.ts';
import { LONGEST_DESCRIPTION, labelsFrom, statusOf, titled } from './issue-words.ts';
import { listOf, Text } from './json-fields.ts';

const User = z.object({ login: Text, name: Text, email: Text });

/** As `gh issue list --json` gives it. The REST API's spellings are the ones with underscores. */
const Issue = z.object({
  number: z.coerce.number().int().positive().optional(),
  title: Text.refine(Boolean, 'is empty'),
  body: Text,
  state: Text,
  stateReason: Text,
  state_reason: Text,
  labels: listOf(z.union([z.object({ name: Text }).transform(({ name }) => name), Text])),
  assignees: listOf(User),
  milestone: z.object({ title: Text }).nullish(),
  url: Text,
  html_url: Text,
  createdAt: Text,
  created_at: Text,
  closedAt: Text,
  closed_at: Text,
  // The REST API has only their count.
  comments: z.union([
    z.number().transform(() => []),
    listOf(z.object({ author: User.nullish(), body: Text, createdAt: Text })),
  ]),
  pull_request: z.unknown().optional(),
});

export function readGitHub(json: unknown): Batch {
  // A list, the pages of one, a search's `items`, or one issue.
  const items = z.object({ items: z.array(z.unknown()) }).safeParse(json).data?.items ?? [json].flat(2);
  checkIssueCount(items.length);
  const warnings = new Warnings();
  const skipped: Remark[] = [];
  const person = people();
  const who = (user: z.infer<typeof User> | null | undefined) =>
    user ? person(user.name || user.login, user.email) : null;
  const calendar = new Calendar(() => [], 'mdy');
  const moment = (instant: string): Moment | null => calendar.moment(instant, () => '') ?? null;
  const seen = new Set<string>();

  const rows = items.flatMap((item, index): IssueRow[] => {
    const row = index + 1;
    const skip = (reason: string) => {
      skipped.push({ row, reason });
      return [];
    };
    const { data: issue, error } = Issue.safeParse(item);
    if (!issue)
      return skip(`${error.issues[0]?.path.join('.') || 'The issue'}: ${error.issues[0]?.message}.`);
    if (issue.pull_request) return skip('It is a pull request.');
    if (issue.number === undefined) return skip('It has no number. Add number to the fields after --json.');

    const key = `#${issue.number}`;
    const link = issue.html_url || issue.url;
    const repo = /([^/]+\/[^/]+)\/issues\/\d+$/.exec(link)?.[1]?.toLowerCase() ?? '';
    if (seen.has(repo + key)) return skip(`${key} is in the file already.`);
    seen.add(repo + key);
    if (issue.assignees.length > 1) warnings.add(row, 'Of several assignees, the first gets the task');

    const resolved = moment(issue.closedAt || issue.closed_at);
    const status =
      statusOf(issue.state, '', issue.stateReason || issue.state_reason) ?? (resolved ? 'done' : 'todo');
    return [
      {
        row,
        project: '',
        client: '',
        reference: '',
        ...titled(issue.title, warnings.within(row, issue.body, LONGEST_DESCRIPTION)),
        identities: [repo + key],
        key,
        level: 'task',
        parent: null,
        epic: null,
        acceptanceCriteria: [],
        status,
        priority: null,
        storyPoints: null,
        assignee: who(issue.assignees[0]),
        labels: labelsFrom([...issue.labels, issue.milestone?.title ?? '']),
        links: link ? [link] : [],
        blockedBy: [],
        estimateMinutes: null,
        dueDate: null,
        sprints: [],
        created: moment(issue.createdAt || issue.created_at),
        resolved,
        comments: issue.comments
          .filter(({ body }) => body)
          .map(({ author, body, createdAt }) => ({
            who: who(author),
            at: moment(createdAt),
            text: warnings.within(row, body, LONGEST_DESCRIPTION),
          })),
        worklogs: [],
        onlyTotal: false,
      },
    ];
  });
  const given = new Set(items.flatMap((item) => (typeof item === 'object' && item ? Object.keys(item) : [])));
  const lacks = Object.entries({
    description: 'body',
    status: 'state',
    labels: 'labels',
    assignee: 'assignees',
    links: 'url',
  }).flatMap(([field, name]) => (given.has(name) ? [] : field));
  const unread = unreadIn(items, Object.keys(Issue.shape));
  return {
    kind: 'issues',
    format: 'github',
    rows,
    lacks: [...lacks, 'blockedBy', 'blocks'],
    skipped,
    warnings: warnings.list(),
    unread,
  };
}
