import { isDeepStrictEqual } from 'node:util';
import { listed, shortened } from '@tutti/core';

// What a change did, in the words of an undo's preview.

interface Change {
  version: number;
  before: object | null;
  after: object | null;
  fromProjectId?: string;
}

const FIELDS: Record<string, string> = {
  storyId: 'story',
  epicId: 'epic',
  sprintId: 'sprint',
  storyPoints: 'points',
  estimateMinutes: 'estimate',
  blockedBy: 'blockers',
  committedPoints: 'commitment',
  rank: 'place in the order',
};

const spaced = (name: string) =>
  name
    .replace('todo', 'to do')
    .replaceAll(/_|(?=[A-Z])/g, ' ')
    .toLowerCase();

export const titled = (id: string, title: string) => `${id} "${shortened(title, 80)}"`;

export function deedOf(thing: string, { version, before, after, fromProjectId }: Change): string {
  if (fromProjectId) return `moved ${thing} to another project`;
  if (!after) return `deleted ${thing}`;
  if (!before) return `${version === 1 ? 'created' : 'restored'} ${thing}`;

  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const changed = [...is.keys()].filter((field) => !isDeepStrictEqual(was.get(field), is.get(field)));
  if (changed.includes('status'))
    return `moved ${thing} from ${spaced(String(was.get('status')))} to ${spaced(String(is.get('status')))}`;
  const [name] = changed.filter((field) => field === 'title' || field === 'name');
  if (name && changed.length === 1) return `renamed "${shortened(String(was.get(name)), 80)}" to ${thing}`;
  return `changed the ${listed(changed.map((field) => FIELDS[field] ?? spaced(field)))} of ${thing}`;
}
