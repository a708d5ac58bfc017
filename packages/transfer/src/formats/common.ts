import { shortened, ToolError } from '@tutti/wording';
import { z } from 'zod';
import { LIMITS, type Row, type Who } from '../model.ts';
import type { Cells } from '../read/cells.ts';

/** Far beyond any worked stretch, and short of what a slip in the unit gives. */
export const LONGEST_SECONDS = 10_000 * 3_600;

export const label = (text: string) => text && shortened(text, 200);

export function rowOf(row: Pick<Cells<'project' | 'client' | 'reference'>, 'text' | 'number'>): Row {
  return {
    row: row.number,
    project: label(row.text('project')),
    client: label(row.text('client')),
    reference: row.text('reference'),
  };
}

const Email = z.email().max(254);

/** Azure DevOps writes `Okafor, Nia <nia@example.com>`, or a domain's account in the brackets. */
function inParts(written: string) {
  const [, name = written, address = ''] = /^([^<>]*[^<>\s])\s*<([^<>]+)>$/.exec(written) ?? [];
  return { name: address ? name.replace(/^([^,]+), ([^,]+)$/, '$2 $1') : name, address };
}

/** Makes each person once, however many rows name them. Either part may be missing, or hold the other. */
export function people() {
  const known = new Map<string, Who | null>();
  return (name: string, address = ''): Who | null => {
    const key = `${name}\n${address}`;
    if (!known.has(key)) {
      const { name: own, address: theirs } = address ? { name, address } : inParts(name);
      const email = Email.safeParse(theirs || own).data?.toLowerCase() ?? null;
      const shown = email && (!own || !theirs) ? email.replace(/@.*/, '') : own || theirs;
      known.set(key, shown ? { name: label(shown), email } : null);
    }
    return known.get(key) ?? null;
  };
}

export function checkIssueCount(count: number): void {
  if (count <= LIMITS.issues) return;
  const most = LIMITS.issues.toLocaleString('en');
  throw new ToolError(
    'too_large',
    `The file has over ${most} issues, which is the most. Split it by project.`,
  );
}
