import { counted, shortened, ToolError } from '@tutti/wording';
import { z } from 'zod';
import { LIMITS, type Row, type Who } from '../model.ts';
import type { Cells } from '../read/table.ts';

/** Far beyond any worked stretch, and short of what a slip in the unit gives. */
export const LONGEST_SECONDS = 10_000 * 3_600;

export const label = (text: string) => shortened(text, 200);

export function rowOf(row: Pick<Cells<'project' | 'client' | 'reference'>, 'text' | 'number'>): Row {
  return {
    row: row.number,
    project: label(row.text('project')),
    client: label(row.text('client')),
    reference: row.text('reference'),
  };
}

const Email = z.email().max(254);

/** Makes each person once, however many rows name them. Either part may be missing, or hold the other. */
export function people() {
  const known = new Map<string, Who | null>();
  return (name: string, address = ''): Who | null => {
    const key = `${name}\n${address}`;
    if (!known.has(key)) {
      const email = Email.safeParse(address || name).data?.toLowerCase() ?? null;
      const shown = email && (!name || !address) ? email.replace(/@.*/, '') : name || address;
      known.set(key, shown ? { name: label(shown), email } : null);
    }
    return known.get(key) ?? null;
  };
}

/** Gathers what is worth a warning, so that each is told once with its rows. */
export class Warnings {
  readonly #rows = new Map<string, number[]>();

  add(row: number, warning: string): void {
    const rows = this.#rows.get(warning) ?? [];
    rows.push(row);
    this.#rows.set(warning, rows);
  }

  /** `text`, or as much of it as can be kept. */
  within(row: number, text: string, longest: number): string {
    if (text.length <= longest) return text;
    this.add(row, `A text was cut at ${longest.toLocaleString('en')} characters`);
    return `${text.slice(0, longest - 1).replace(/\p{Surrogate}$/u, '')}…`;
  }

  list(): string[] {
    return [...this.#rows].slice(0, 20).map(([warning, [first, ...others]]) => {
      return `${warning} (row ${first}${others.length > 0 ? ` and ${counted(others.length, 'other')}` : ''}).`;
    });
  }
}

export function checkIssueCount(count: number): void {
  if (count <= LIMITS.issues) return;
  const most = LIMITS.issues.toLocaleString('en');
  throw new ToolError(
    'too_large',
    `The file has over ${most} issues, which is the most. Split it by project.`,
  );
}
