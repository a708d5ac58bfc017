import { keyOf } from '@tutti/wording';
import { fingerprints } from '../fingerprints.ts';
import type { Batch, Sprint } from '../model.ts';
import { quoted, RowFault } from '../read/faults.ts';
import type { FieldOf } from '../read/fields.ts';
import { type Cells, type Table, wholeIn } from '../read/table.ts';
import { checkIssueCount, LONGEST_SECONDS, label, people, rowOf, Warnings } from './common.ts';
import { inFamilies, type Loose, withoutOrphans } from './families.ts';
import { LONGEST_DESCRIPTION, priorityNamed, statusOf, titled, typeNamed } from './issue-words.ts';
import { JiraLogs } from './jira-logs.ts';

type Field = FieldOf<'issues'>;

const MOST_POINTS = 1_000;

/** Jira, Tutti's backlog, and any table with a title. */
export function readIssues(table: Table<Field>): Batch {
  checkIssueCount(table.grid.rows.length);
  const warnings = new Warnings();
  const logs = new JiraLogs(table, warnings);
  const person = people();
  const identify = fingerprints();
  const isOwn = table.format === 'tutti-backlog';
  const rowOfIdentity = new Map<string | null, number>();
  const rowsSeen = new Map<string, number>();

  const rows = table.read(table.has('key') ? 'key' : 'title', (row): Loose => {
    const place = rowOf(row);
    const key = label(row.text('key'));
    const identities = [place.reference || key, row.text('number')].filter(Boolean).map(identityOf);
    for (const each of identities) if (!rowOfIdentity.has(each)) rowOfIdentity.set(each, row.number);
    const title = row.text('title') || row.fault('title', 'is empty');
    const [identity = identify(place.project, title), ...aliases] = identities;
    const twin = rowsSeen.get(`${place.project} ${identity}`);
    if (twin !== undefined) throw new RowFault(`${key || title} is in row ${twin} already.`);

    const type = typeNamed(row.text('type'));
    const resolved = row.moment('resolved');
    const storyPoints = row.small('points');
    if (storyPoints !== null && (storyPoints < 0 || storyPoints > MOST_POINTS)) {
      row.fault('points', 'is not between 0 and 1,000');
    }
    const estimate = row.seconds('estimate', table.format === 'jira' ? 1 : undefined);
    const named = row.text('status');
    const status = statusOf(named, row.text('statusCategory'), row.text('resolution'));
    if (named && !status && !resolved)
      warnings.add(row.number, `The status ${quoted(named)} is taken as to do`);

    const description = warnings.within(row.number, row.text('description'), LONGEST_DESCRIPTION);
    const parent = row.text('parent');
    const epic = row.text('epic');
    const criteria = row.text('criteria');
    const issue: Loose = {
      ...place,
      ...titled(title, description),
      identities: [identity, ...aliases],
      // A bare number would be taken for one of the board's own ids.
      key: /^\d+$/.test(key) ? `#${key}` : key || null,
      level: levelOf(table, type, storyPoints),
      isSubtask: type === 'subtask',
      parent: parent ? identityOf(parent) : null,
      epic: epic ? { key: null, title: label(epic) } : null,
      parentTitle: row.text('parentTitle'),
      acceptanceCriteria: linesOf(isOwn ? criteria : criteria.replaceAll(/^\s*[-*•]\s+/gm, '')),
      status: status ?? (resolved ? 'done' : 'todo'),
      priority: priorityNamed(row.text('priority')) ?? null,
      storyPoints,
      assignee: /^unassigned$/i.test(row.text('assignee'))
        ? null
        : person(row.text('assignee'), row.text('email')),
      labels: [
        ...row.all('labels').flatMap((cell) => cell.split(isOwn ? '\n' : /[,;\n]/)),
        ...(type === 'bug' ? [type] : []),
      ],
      links: linesOf(row.text('links')),
      blockedBy: row.all('blockedBy').flatMap((cell) => cell.split(/[,\n]/).map(identityOf)),
      estimateMinutes: estimate === null || estimate < 0 ? null : estimate / 60,
      dueDate: row.moment('due')?.day ?? null,
      sprints: sprintsOf(row),
      created: row.moment('created'),
      resolved,
      comments: logs.comments(row),
      worklogs: logs.worklogs(row),
      onlyTotal: !table.has('worklog'),
    };
    if (issue.onlyTotal) addTotal(issue, row, table.format === 'jira' ? 1 : undefined, warnings);
    rowsSeen.set(`${place.project} ${identity}`, row.number);
    return issue;
  });
  const placed = inFamilies(withoutOrphans(rows, rowOfIdentity, table.skipped), warnings);
  return {
    kind: 'issues',
    format: table.format,
    rows: placed,
    skipped: table.skipped,
    warnings: warnings.list(),
  };
}

/** A spreadsheet may have turned the id 10001 into 10,001 or 10001.0. */
function identityOf(text: string): string {
  return String(wholeIn(text) ?? keyOf(text));
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

function levelOf({ format }: Table<Field>, type: ReturnType<typeof typeNamed>, points: number | null) {
  if (format === 'tutti-backlog') return type === 'story' ? 'story' : 'task';
  if (type === 'epic') return 'epic';
  if (type === 'subtask') return 'task';
  return format === 'jira' || type === 'story' || points !== null ? 'issue' : 'task';
}

/** Jira's columns are not always in the order that the sprints ran, but numbered names are. */
function sprintsOf(row: Cells<Field>): Sprint[] {
  const names = [...new Set(row.all('sprint').map(label))];
  const isSeries = new Set(names.map((name) => name.replaceAll(/\d+/g, ''))).size === 1;
  if (isSeries) names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const status = row.text('sprintStatus');
  return names.map((name) => ({
    name,
    startDate: row.moment('sprintStart')?.day ?? null,
    endDate: row.moment('sprintEnd')?.day ?? null,
    closed: status ? status.toLowerCase() === 'closed' : null,
  }));
}

/** An export of the current fields has Time Spent, but not who spent it or when. */
function addTotal(issue: Loose, row: Cells<Field>, unit: number | undefined, warnings: Warnings): void {
  const seconds = row.seconds('timeSpent', unit);
  if (!seconds) return;
  if (seconds < 0 || seconds > LONGEST_SECONDS) row.fault('timeSpent', 'is not between 0 and 10,000 hours');
  const date = issue.resolved ?? row.moment('updated') ?? issue.created;
  if (!date) return warnings.add(row.number, 'Time spent is left out, as the file has no date for it');
  const start = { ...date, clock: null };
  issue.worklogs.push({
    identity: 'total',
    who: issue.assignee,
    start,
    seconds,
    description: 'Time spent in all',
  });
  warnings.add(
    row.number,
    "The file has no worklogs, so an issue's time spent is one entry, for its assignee on its last date",
  );
}
