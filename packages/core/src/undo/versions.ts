import { type Database, noteRestored, originalVersion } from '@tutti/store';
import { ToolError } from '@tutti/wording';
import type { Open } from '../declare/undo.ts';
import type { Change } from './selection.ts';

/**
 * Runs `undo` if the thing has the version that the change left. Undoing makes a new version too,
 * which is noted as the same as the one before the change, so that earlier changes can follow.
 */
export async function ifSameVersion<Result>(
  db: Database,
  { event: { source, payload }, compensation }: Change,
  open: Open,
  undo: () => Promise<Result>,
): Promise<Result> {
  const current = await compensation.version(open);
  if (current === undefined || !('version' in payload)) return undo();

  const thing = `${source} ${compensation.thing}`;
  const original = (version: number) => originalVersion(db, thing, version);
  if (current !== payload.version && (await original(current)) !== (await original(payload.version)))
    throw new ToolError('conflict', `${compensation.thing} has been changed since.`);

  const result = await undo();
  const version = (await compensation.version(open)) ?? current;
  await noteRestored(db, { thing, version, sameAs: payload.version - 1 });
  return result;
}
