import { hasRole } from '@tutti/core';
import type { Role } from '@tutti/events';
import type { Board } from '../context.ts';
import { readFollowers } from '../following.ts';
import { mentionedIn } from '../mentions.ts';
import { agentWith, personReader } from '../readers.ts';
import type { Audience } from './kind.ts';

export const person =
  (userId: string | null | undefined): Audience =>
  () =>
    userId ? [personReader(userId)] : [];

export const agent =
  (handle: string | null): Audience =>
  (directory) =>
    agentWith(directory, handle);

export const either =
  (...audiences: Audience[]): Audience =>
  async (directory, db) =>
    (await Promise.all(audiences.map(async (audience) => audience(directory, db)))).flat();

export const holdersOf = (task: { assignee: string | null; agent: string | null }): Audience =>
  either(person(task.assignee), agent(task.agent));

export const everyone =
  (least: Role): Audience =>
  ({ people }) =>
    people.filter((each) => hasRole(each, least)).map(({ id }) => personReader(id));

/** Those whom a text names, and did not name before. */
export const newlyNamed =
  (text: string, before = ''): Audience =>
  ({ handles }) => {
    const known = mentionedIn(before, handles);
    return mentionedIn(text, handles).flatMap((each) => (known.includes(each) ? [] : each.reader));
  };

export async function followersOf(taskId: string, board: Board): Promise<Audience> {
  const involved = await board?.involvedIn(taskId);
  return (directory, db) => readFollowers(db, directory, taskId, involved);
}
