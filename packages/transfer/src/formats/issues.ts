import { keyOf } from '@tutti/wording';
import { fingerprints } from '../fingerprints.ts';
import type { Batch, Sprint } from '../model.ts';
import { type Cells, wholeIn } from '../read/cells.ts';
import { quoted, RowFault } from '../read/faults.ts';
import type { FieldOf } from '../read/fields.ts';
import type { Table } from '../read/table.ts';
import type { Warnings } from '../read/warnings.ts';
import { answerNamed, priorityNamed, typeNamed } from '../words/meanings.ts';
import { azureDialect } from './azure.ts';
import { checkIssueCount, LONGEST_SECONDS, label, people, rowOf } from './common.ts';
import { type Dialect, type IssueType, PLAIN } from './dialect.ts';
import { inFamilies, type Loose, withoutOrphans } from './families.ts';
import { LONGEST_DESCRIPTION, statusOf, titled } from './issue-words.ts';
import { JiraLogs } from './jira-logs.ts';

type Field = FieldOf<'issues'>;

const MOST_POINTS = 1_000;

/** The columns that tell each of an issue's fields. */
const TOLD_BY: Record<string, Field[]> = {
  description: ['description'],
  acceptanceCriteria: ['criteria'],
  status: ['status', 'statusCategory', 'resolved'],
  priority: ['priority'],
  storyPoints: ['points'],
  assignee: ['assignee', 'email'],
  labels: ['labels'],
  links: ['links'],
  estimateMinutes: ['estimate'],
  dueDate: ['due'],
  blockedBy: ['blockedBy'],
  blocks: ['blocks'],
  sprintId: ['sprint', 'sprintNumber'],
};

async function dialectOf(table: Table<Field>): Promise<Dialect> {
  if (table.format === 'azure-devops') return { ...PLAIN, ...(await azureDialect(table)) };
  return table.format === 'jira' ? { ...PLAIN, unit: 1 } : PLAIN;
}

/** Jira, Linear, Azure DevOps, Tutti's backlog, and any table with a title. */
export async function readIssues(table: Table<Field>): Promise<Batch> {
  const { warnings } = table;
  const dialect = await dialectOf(table);
  const logs = new JiraLogs(table);
  const person = people();
  const identify = fingerprints();
  const isOwn = table.format === 'tutti-backlog';
  const rowOfIdentity = new Map<string | null, number>();
  const rowsSeen = new Map<string, number>();

  const identitiesOf = (row: Cells<Field>) =>
    [row.text('reference') || label(row.text('key')), row.text('number')].filter(Boolean).map(identityOf);
  let count = 0;

  function meet(row: Cells<Field>): void {
    checkIssueCount(++count);
    for (const each of identitiesOf(row)) if (!rowOfIdentity.has(each)) rowOfIdentity.set(each, row.number);
  }

  function issueOf(row: Cells<Field>): Loose {
    const place = rowOf(row);
    const key = label(row.text('key'));
    const title = row.text('title') || row.fault('title', 'is empty');
    const [identity = identify(place.project, title), ...aliases] = identitiesOf(row);
    const twin = rowsSeen.get(`${place.project} ${identity}`);
    if (twin !== undefined) throw new RowFault(`${key || title} is in row ${twin} already.`);

    const parent = dialect.parent(row);
    const type = dialect.type(row.text('type'), typeNamed(row.text('type')), parent !== '');
    const storyPoints = row.optional(() => pointsOf(row));
    const estimate = row.optional(() => lengthOf(row, 'estimate', dialect));
    const description = warnings.within(
      row.number,
      dialect.prose(row.text('description')),
      LONGEST_DESCRIPTION,
    );
    const epic = row.text('epic');
    const criteria = dialect.prose(row.text('criteria'));
    const assignee = row.text('assignee');
    const keysIn = (field: Field) =>
      row.all(field).flatMap((cell) => cell.split(/[,\n]/).map((each) => identityOf(each.trim())));
    const issue: Loose = {
      ...place,
      ...titled(title, description),
      ...progressOf(row, warnings),
      identities: [identity, ...aliases],
      key: shownKey(key),
      level: levelOf(table, type, storyPoints),
      isSubtask: type === 'subtask' || (table.format === 'linear' && parent !== ''),
      parent: parent ? identityOf(parent) : null,
      epic: epic ? { key: null, title: label(epic) } : null,
      parentTitle: row.text('parentTitle'),
      acceptanceCriteria: linesOf(isOwn ? criteria : criteria.replaceAll(/^\s*[-*•]\s+/gm, '')),
      priority: row.optional(() => priorityOf(row, dialect)),
      storyPoints,
      assignee: answerNamed(assignee) === 'nobody' ? null : person(assignee, row.text('email')),
      labels: [
        ...row.all('labels').flatMap((cell) => cell.split(isOwn ? '\n' : /[,;\n]/)),
        ...(type === 'bug' ? [type] : []),
      ],
      links: linesOf(row.text('links')),
      blockedBy: keysIn('blockedBy'),
      blocks: keysIn('blocks'),
      estimateMinutes: estimate === null ? null : estimate / 60,
      dueDate: dayOf(row, 'due'),
      sprints: sprintsOf(row, dialect),
      created: row.optional(() => row.moment('created')),
      comments: logs.comments(row),
      worklogs: logs.worklogs(row),
      onlyTotal: !table.has('worklog'),
    };
    if (issue.onlyTotal) addTotal(issue, row, dialect, warnings);
    rowsSeen.set(`${place.project} ${identity}`, row.number);
    return issue;
  }

  const rows = table.read(table.has('key') ? 'key' : 'title', issueOf, meet);
  // Jira leaves a sub-task's points out of its own sums.
  const countsChildren = table.format !== 'jira';
  const placed = inFamilies(withoutOrphans(rows, rowOfIdentity, table.skipped), warnings, { countsChildren });
  const lacks = Object.entries(TOLD_BY).flatMap(([field, columns]) =>
    columns.some((each) => table.has(each)) ? [] : field,
  );
  return { kind: 'issues', rows: placed, lacks, ...table.remarks() };
}

/** A column such as "Completed" holds the day, or only a yes or no. */
function progressOf(row: Cells<Field>, warnings: Warnings): Pick<Loose, 'status' | 'resolved'> {
  const answer = answerNamed(row.text('resolved'));
  const resolved = answer ? null : row.optional(() => row.moment('resolved'));
  const cancelled = row.optional(() => row.moment('cancelled'));
  const named = row.text('status');
  const finished = resolved || answer === 'yes' ? 'done' : undefined;
  const status =
    statusOf(named, row.text('statusCategory'), row.text('resolution')) ??
    (cancelled ? 'cancelled' : finished);
  if (named && !status) warnings.add(row.number, `The status ${quoted(named)} is taken as to do`);
  return { status: status ?? 'todo', resolved: resolved ?? cancelled };
}

function pointsOf(row: Cells<Field>): number | null {
  const points = row.small('points');
  const isInRange = points === null || (points >= 0 && points <= MOST_POINTS);
  return isInRange ? points : row.fault('points', 'is not between 0 and 1,000');
}

function priorityOf(row: Cells<Field>, dialect: Dialect): Loose['priority'] {
  const text = row.text('priority');
  if (/^(none|no priority)?$/i.test(text)) return null;
  return priorityNamed(text) ?? dialect.priority(text) ?? row.fault('priority', 'is no known priority');
}

function lengthOf(row: Cells<Field>, field: 'estimate' | 'timeSpent', { unit }: Dialect): number | null {
  const seconds = row.seconds(field, unit);
  const isInRange = seconds === null || (seconds >= 0 && seconds <= LONGEST_SECONDS);
  return isInRange ? seconds : row.fault(field, 'is not between 0 and 10,000 hours');
}

const dayOf = (row: Cells<Field>, field: Field) => row.optional(() => row.moment(field))?.day ?? null;

/** A spreadsheet may have turned the id 10001 into 10,001 or 10001.0. */
function identityOf(text: string): string {
  return String(wholeIn(text) ?? keyOf(text));
}

/** A bare number would be taken for one of the board's own ids. */
function shownKey(key: string): string | null {
  if (/^\d+$/.test(key)) return `#${key}`;
  return Number.isSafeInteger(wholeIn(key)) ? `#${wholeIn(key)}` : key || null;
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

function levelOf({ format }: Table<Field>, type: IssueType, points: number | null) {
  if (format === 'tutti-backlog') return type === 'story' ? 'story' : 'task';
  if (type === 'epic') return 'epic';
  if (type === 'subtask') return 'task';
  return format === 'jira' || type === 'story' || points !== null ? 'issue' : 'task';
}

/** Jira's columns are not always in the order that the sprints ran, but numbered names are. */
function sprintsOf(row: Cells<Field>, dialect: Dialect): Sprint[] {
  const names = [...new Set(row.all('sprint').map(dialect.sprint).map(label))].filter(Boolean);
  // Most of Linear's cycles have only a number.
  if (names.length === 0 && row.text('sprintNumber')) names.push(label(`Cycle ${row.text('sprintNumber')}`));
  const isSeries = new Set(names.map((name) => name.replaceAll(/\d+/g, ''))).size === 1;
  if (isSeries) names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const status = row.text('sprintStatus');
  return names.map((name) => ({
    name,
    startDate: dayOf(row, 'sprintStart'),
    endDate: dayOf(row, 'sprintEnd'),
    closed: status ? status.toLowerCase() === 'closed' : null,
  }));
}

/** An export of the current fields has Time Spent, but not who spent it or when. */
function addTotal(issue: Loose, row: Cells<Field>, dialect: Dialect, warnings: Warnings): void {
  const seconds = row.optional(() => lengthOf(row, 'timeSpent', dialect));
  if (!seconds) return;
  const date = issue.resolved ?? row.optional(() => row.moment('updated')) ?? issue.created;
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
