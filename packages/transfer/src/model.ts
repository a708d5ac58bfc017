// What a file says, whichever tool wrote it. This module loads no parser, so anything may import it.
import type { Priority, TaskStatus, WorkedBy } from '@tutti/events';
import { z } from 'zod';

export const LIMITS = {
  megabytes: 100,
  rows: 500_000,
  issues: 20_000,
  cells: 25_000_000,
  unpackedMegabytes: 500,
};

export const FileType = z.enum(['csv', 'xlsx']);
export type FileType = z.infer<typeof FileType>;

export const Kind = z.enum(['time', 'issues', 'costs']);
export type Kind = z.infer<typeof Kind>;

type Tracker = 'jira' | 'github' | 'linear' | 'azure-devops' | 'trello';
export type Format = Tracker | 'toggl' | 'clockify' | 'harvest' | 'tempo' | `tutti-${Exported}` | 'csv';

export const Exported = z.enum(['timesheet', 'costs', 'backlog']);
export type Exported = z.infer<typeof Exported>;

/** What settles a file that does not explain itself. */
export const ReadOptions = z.strictObject({
  as: Kind.optional(),
  /** By field, the column that holds it. An empty name leaves the field out. */
  map: z.record(z.string(), z.string()).optional(),
  dateOrder: z.enum(['dmy', 'mdy']).optional(),
  decimal: z.enum(['point', 'comma']).optional(),
  encoding: z.string().max(40).optional(),
});
export type ReadOptions = z.infer<typeof ReadOptions>;

export interface Who {
  name: string;
  email: string | null;
}

/** A date as it was written. `clock` counts seconds from midnight, and `offset` minutes east of UTC. */
export interface Moment {
  day: string;
  clock: number | null;
  offset: number | null;
}

export interface Row {
  /** As a spreadsheet numbers it. */
  row: number;
  /** Empty if the file names none. */
  project: string;
  client: string;
  /** In Tutti's own exports, what the row is: `ENTRY-3@` and its workspace's tag. */
  reference: string;
}

/** A row that has no key of its own. */
export interface Unkeyed extends Row {
  /** A digest of its cells, which is the same however its columns are read. */
  cells: string;
}

export interface TimeRow extends Unkeyed {
  /** Null for whoever imports. */
  who: Who | null;
  start: Moment;
  seconds: number;
  /** A task's id or key, or else any text. */
  task: string;
  taskTitle: string;
  activity: string;
  description: string;
  billable: boolean | null;
  workedBy: WorkedBy;
}

export interface Worklog {
  /** The same in every export that holds it. */
  identity: string;
  who: Who | null;
  start: Moment;
  seconds: number;
  description: string;
}

export interface Sprint {
  name: string;
  startDate: string | null;
  endDate: string | null;
  /** Null if the file does not say. */
  closed: boolean | null;
}

export interface IssueRow extends Row {
  /** What it is known by, here and in later files: the first is its own, and the rest are other names for it. */
  identities: [string, ...string[]];
  key: string | null;
  /** An `issue` is a story together with the card that stands for it on the board. */
  level: 'epic' | 'issue' | 'story' | 'task';
  /** One of its story's identities. */
  parent: string | null;
  /** The nearest epic above it, which the file need not hold. The title is empty if the file gives only a key. */
  epic: { key: string | null; title: string } | null;
  title: string;
  description: string;
  acceptanceCriteria: string[];
  status: TaskStatus;
  /** Null if the file does not say. */
  priority: Priority | null;
  storyPoints: number | null;
  assignee: Who | null;
  labels: string[];
  links: string[];
  blockedBy: string[];
  estimateMinutes: number | null;
  dueDate: string | null;
  /** Those that it has been in, oldest first. */
  sprints: Sprint[];
  created: Moment | null;
  resolved: Moment | null;
  comments: { who: Who | null; at: Moment | null; text: string }[];
  worklogs: Worklog[];
  /** Whether its one worklog stands for a total, in a file that has no single ones. */
  onlyTotal: boolean;
}

export interface CostRow extends Unkeyed {
  date: string;
  category: string;
  amount: number;
  currency: string | null;
  description: string;
}

export interface Remark {
  row: number;
  reason: string;
}

/** Begins the reason of a row that an earlier import brought, and is followed by what it became. */
export const HERE_ALREADY = 'It is here already, as';

/** A column, or a field of JSON, that holds data which the import does not take. */
export interface Unread {
  column: string;
  examples: string[];
}

export type Batch = { format: Format; skipped: Remark[]; warnings: string[]; unread: Unread[] } & (
  | { kind: 'time'; rows: TimeRow[] }
  // `lacks` are the fields that the file has no column for, and so says nothing about.
  | { kind: 'issues'; rows: IssueRow[]; lacks: string[] }
  | { kind: 'costs'; rows: CostRow[] }
);

/** How a table was understood. */
export interface Layout {
  kind: Kind;
  columns: { name: string; example: string }[];
  fields: { field: string; title: string; column: string | null }[];
}

export interface Question {
  option: keyof ReadOptions;
  cause: string;
  /** The field that it is about, if it asks for one's column. */
  field?: string;
}

export type Reading = { layout: Layout | null } & ({ batch: Batch } | { question: Question });

/** Rows to write. A `day` is `YYYY-MM-DD`. */
export interface Sheet {
  name: string;
  columns: { title: string; type: 'text' | 'day' | 'number'; decimals?: number }[];
  /** Its rows, a few hundred at a time. They can be gone through once. */
  pages: AsyncIterable<Cells[]> | Iterable<Cells[]>;
}

export type Cells = (string | number | null)[];

export function referenceTo(id: string, workspaceTag: string): string {
  return `${id}@${workspaceTag}`;
}

/** The id in a reference, if it is to something in this workspace. */
export function ownIdIn(reference: string, workspaceTag: string): string | undefined {
  return reference.endsWith(`@${workspaceTag}`) ? reference.slice(0, -workspaceTag.length - 1) : undefined;
}

/** A worklog is known by its issue too, since two issues may have been worked on alike. */
export function referenceToWorklog({ identities: [issue] }: IssueRow, { identity }: Worklog): string {
  return `worklog ${issue} ${identity}`;
}
