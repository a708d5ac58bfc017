import type { Priority } from '@tutti/events';
import type { Cells } from '../read/cells.ts';
import type { FieldOf } from '../read/fields.ts';
import type { typeNamed } from '../words/meanings.ts';

export type IssueType = ReturnType<typeof typeNamed>;

/** Where one tracker's cells differ from another's. */
export interface Dialect {
  /** The seconds in a bare number of time. */
  unit: number | undefined;
  prose: (text: string) => string;
  /** For what is no known word. */
  priority: (text: string) => Priority | undefined;
  sprint: (text: string) => string;
  parent: (row: Cells<FieldOf<'issues'>>) => string;
  type: (text: string, usual: IssueType, hasParent: boolean) => IssueType;
}

export const PLAIN: Dialect = {
  unit: undefined,
  prose: (text) => text,
  priority: () => undefined,
  sprint: (text) => text,
  parent: (row) => row.text('parent'),
  type: (_text, usual) => usual,
};
