import { type Database, RestoredVersions } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import type { Open } from '../declare/undo.ts';
import type { Change } from './selection.ts';

const thingOf = ({ event, compensation }: Change) => `${event.source} ${compensation.thing}`;

export function versionsOf(db: Database, changes: readonly Change[]): Promise<RestoredVersions> {
  return RestoredVersions.of(db, changes.map(thingOf));
}

/**
 * Runs `undo` if the thing has the version that the change left. Undoing makes a new version too,
 * which is noted as the same as the one before the change, so that earlier changes can follow.
 */
export async function ifSameVersion<Result>(
  versions: RestoredVersions,
  change: Change,
  open: Open,
  undo: () => Promise<Result>,
): Promise<Result> {
  const { event, compensation } = change;
  const { payload } = event;
  const current = await compensation.version(open);
  if (current === undefined || !('version' in payload)) return undo();

  const thing = thingOf(change);
  if (versions.original(thing, current) !== versions.original(thing, payload.version))
    throw new ToolError('conflict', `${compensation.thing} has been changed since.`);

  const result = await undo();
  const version = (await compensation.version(open)) ?? current;
  versions.note({ thing, version, sameAs: payload.version - 1 });
  return result;
}
