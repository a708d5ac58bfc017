import type { Priority } from '@tutti/events';
import type { Cells } from '../read/cells.ts';
import type { FieldOf } from '../read/fields.ts';
import type { Table } from '../read/table.ts';
import { wordOf } from '../read/text.ts';
import type { Dialect } from './dialect.ts';

type Field = FieldOf<'issues'>;

const PRIORITIES: Priority[] = ['critical', 'high', 'medium', 'low'];

/** Azure DevOps' queries, flat or as a tree. */
export async function azureDialect(table: Table<Field>): Promise<Partial<Dialect>> {
  const { NodeHtmlMarkdown } = await import('node-html-markdown');
  const markdown = new NodeHtmlMarkdown({ bulletMarker: '-' });
  const keysAbove: string[] = [];
  const levelOf = (column: number) => Number(/\d+/.exec(table.grid.header[column] ?? '')?.[0] ?? 0);
  const titles = table.columnsOf('title').toSorted((a, b) => levelOf(a) - levelOf(b));

  return {
    unit: 3_600,
    prose: (text) => (/<\/?(div|p|br|ul|ol|span|b|a|h\d)\b/i.test(text) ? markdown.translate(text) : text),
    priority: (text) => PRIORITIES[Number(text) - 1],
    // The first part of a path is the project, and alone it means the backlog.
    sprint: (path) => path.split(/\\+/).slice(1).join(' / '),

    /** A tree has no Parent column, but puts each title in "Title 1", "Title 2" and so on by its depth. */
    parent(row: Cells<Field>) {
      const depth = titles.findIndex((index) => row.at(index));
      keysAbove.splice(depth, Infinity, row.text('key'));
      return row.text('parent') || (keysAbove[depth - 1] ?? '');
    },

    type(text, usual, hasParent) {
      if (wordOf(text) === 'feature') return 'epic';
      if (wordOf(text) === 'issue') return 'story';
      return usual === 'task' && hasParent ? 'subtask' : usual;
    },
  };
}
