import { fingerprints } from '../fingerprints.ts';
import type { IssueRow, Who, Worklog } from '../model.ts';
import { type Cells, wholeIn } from '../read/cells.ts';
import type { FieldOf } from '../read/fields.ts';
import type { Table } from '../read/table.ts';
import type { Warnings } from '../read/warnings.ts';
import { nameOf } from '../words/headings.ts';
import { LONGEST_SECONDS, people } from './common.ts';
import { LONGEST_DESCRIPTION } from './issue-words.ts';
import { LONGEST_NOTE } from './time.ts';

type Field = FieldOf<'issues'>;

/** Reads the worklogs and comments that Jira packs into single cells. */
export class JiraLogs {
  readonly #warnings: Warnings;
  readonly #person = people();
  readonly #names: Map<string, string>;

  constructor(table: Table<Field>) {
    this.#warnings = table.warnings;
    this.#names = namesByAccount(table);
  }

  /** A cell is `comment;date;author;seconds`, and only the comment may hold semicolons. */
  worklogs(row: Cells<Field>): Worklog[] {
    const identify = fingerprints();
    return row.all('worklog').flatMap((cell) => {
      const parts = cell.split(';');
      const [date = '', author = '', length = ''] = parts.splice(-3).map((part) => part.trim());
      const seconds = wholeIn(length) ?? -1;
      const start = row.optional(
        () =>
          (seconds >= 0 && seconds <= LONGEST_SECONDS ? row.moment('worklog', date) : null) ??
          row.fault('worklog', 'is not a worklog such as "note;15/Feb/26 4:31 PM;ada;3600"', cell),
      );
      if (!start) return [];
      if (author && !this.#names.has(author) && /\d{4}|[\da-f]{20}/.test(author)) {
        this.#warnings.add(row.number, `The file has no name for ${author}, who is added under that id`);
      }
      if (seconds < 1) return [];
      return {
        identity: identify(start.day, start.clock, author, seconds),
        who: this.#who(author),
        start,
        seconds: Math.round(seconds),
        description: this.#warnings.within(row.number, parts.join(';').trim(), LONGEST_NOTE),
      };
    });
  }

  /** A cell is `date;author;text`, or from other tools just the text. */
  comments(row: Cells<Field>): IssueRow['comments'] {
    return row.all('comment').map((cell) => {
      const [, date, author = '', text = cell] =
        /^([^;\n]+ \d\d?:\d\d[^;\n]*);([^;\n]*);(.+)$/s.exec(cell) ?? [];
      return {
        who: this.#who(author),
        at: date === undefined ? null : row.optional(() => row.moment('comment', date)),
        text: this.#warnings.within(row.number, text.trim(), LONGEST_DESCRIPTION),
      };
    });
  }

  #who(account: string): Who | null {
    return this.#person(this.#names.get(account) ?? account);
  }
}

/** Jira Cloud logs by account id. The names are in pairs of columns, such as Assignee and Assignee Id. */
function namesByAccount(table: Table<Field>): Map<string, string> {
  const header = table.grid.header.map(nameOf);
  const columnsNamed = (name: string) =>
    header.flatMap((each, index) => (each === nameOf(name) ? index : []));
  const pairs = ['assignee', 'reporter', 'watchers', 'project lead'].flatMap((role) => {
    const names = columnsNamed(role);
    return columnsNamed(`${role} id`).map((idAt, place) => ({ idAt, nameAt: names[place] ?? -1 }));
  });
  for (const { idAt } of pairs) table.used.add(idAt);

  const names = new Map<string, string>();
  for (const cells of table.grid.rows) {
    for (const { idAt, nameAt } of pairs) {
      const [id, name] = [table.clean(cells[idAt]), table.clean(cells[nameAt])];
      if (id && name) names.set(id, name);
    }
  }
  return names;
}
