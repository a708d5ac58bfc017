import { useEffect, useEffectEvent, useState } from 'react';
import { useChangeView } from '../board/work/view.ts';
import { numberOf } from './arrange.ts';

const SETTLE_MS = 200;
const LONGEST_RUN = 100_000;

/** "1-40_52" for TASK-1 to TASK-40 and TASK-52, so that a thousand tasks still make a short address. */
function write(ids: ReadonlySet<string>): string | undefined {
  const runs: { first: number; last: number }[] = [];
  for (const number of [...ids].map(numberOf).sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.last === number - 1) run.last = number;
    else runs.push({ first: number, last: number });
  }
  return runs.map(({ first, last }) => (first === last ? first : `${first}-${last}`)).join('_') || undefined;
}

function read(text = ''): ReadonlySet<string> {
  const ids = new Set<string>();
  for (const [, first, last = first] of text.matchAll(/(\d{1,9})(?:-(\d{1,9}))?/g))
    for (let number = Number(first); number <= Number(last) && ids.size < LONGEST_RUN; number++)
      ids.add(`TASK-${number}`);
  return ids;
}

/** The selected tasks. The URL follows a moment later, since a held key would outrun it. */
export function usePicked(inUrl: string | undefined) {
  const [picked, setPicked] = useState(() => read(inUrl));
  const changeView = useChangeView();
  const wanted = write(picked);
  const keep = useEffectEvent(() => changeView({ picked: wanted }));
  useEffect(() => {
    if (wanted === inUrl) return undefined;
    const timer = setTimeout(() => keep(), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [wanted, inUrl]);

  function pick(ids: readonly string[], isPicked: boolean): void {
    setPicked((earlier) => {
      const next = new Set(earlier);
      for (const id of ids) next[isPicked ? 'add' : 'delete'](id);
      return next;
    });
  }
  return { picked, pick, clear: () => setPicked(new Set()) };
}

export type Picking = ReturnType<typeof usePicked>;
