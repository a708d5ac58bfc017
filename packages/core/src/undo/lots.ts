import type { Open, UndoLot } from '../declare/undo.ts';
import type { Change } from './selection.ts';

/** Fewer changes than this cost less one by one. */
const LEAST_IN_A_LOT = 5;

/** Visits the changes in order, each with the lot that it shares with its neighbours, if there is one. */
export async function inLots(
  changes: readonly Change[],
  open: Open,
  visit: (change: Change, lot: UndoLot | undefined) => Promise<unknown>,
): Promise<void> {
  for (const stretch of stretchesOf(changes)) {
    const openLot = stretch.length < LEAST_IN_A_LOT ? undefined : stretch[0]?.compensation.lot;
    const lot = await openLot?.(
      stretch.map(({ event }) => event),
      open,
    );
    for (const change of stretch) await visit(change, lot);
    await lot?.write();
  }
}

function stretchesOf(changes: readonly Change[]): Change[][] {
  const stretches: Change[][] = [];
  for (const change of changes) {
    const last = stretches.at(-1);
    if (last && last[0]?.compensation.lot === change.compensation.lot) last.push(change);
    else stretches.push([change]);
  }
  return stretches;
}
