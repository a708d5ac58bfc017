import type { Format, Kind } from '../model.ts';
import { namesIn } from '../words/headings.ts';

interface Source {
  format: Format;
  kind: Kind;
  /** Column names that only this tool has together, in any of its languages. */
  signs: string[];
  /** Where its columns mean something else than others' of the same name. */
  fields?: Record<string, string>;
}

const SOURCES: Source[] = [
  { format: 'tutti-timesheet', kind: 'time', signs: ['tutti reference, worked by'] },
  { format: 'tutti-costs', kind: 'costs', signs: ['tutti reference, amount'] },
  { format: 'tutti-backlog', kind: 'issues', signs: ['tutti reference, title'] },
  { format: 'clockify', kind: 'time', signs: ['duration (h)', 'duration (decimal)', 'time (h)'] },
  { format: 'harvest', kind: 'time', signs: ['hours, first name, last name'] },
  { format: 'toggl', kind: 'time', signs: ['duration, start date, start time'] },
  {
    format: 'tempo',
    kind: 'time',
    signs: ['issue key, work date', 'work item key, work date'],
    // Its "Activity Name" is the project's.
    fields: { activity: '' },
  },
  {
    format: 'jira',
    kind: 'issues',
    signs: ['summary, issue key', 'summary, issue type', 'summary, work item key'],
  },
  { format: 'azure-devops', kind: 'issues', signs: ['title, work item type', 'title, iteration path'] },
  {
    format: 'linear',
    kind: 'issues',
    signs: ['id, team, title, parent issue', 'id, team, title, cycle number', 'id, team, title, estimate'],
    // A team owns issues and cycles, and a project gathers some of them for a while.
    fields: { project: 'team', epic: 'project' },
  },
];

/** The tools that a file with these columns may come from, likeliest first. */
export function sourcesOf(names: readonly string[]): Source[] {
  return SOURCES.filter(({ signs }) =>
    signs.some((sign) => namesIn(sign).every((name) => names.includes(name))),
  );
}
