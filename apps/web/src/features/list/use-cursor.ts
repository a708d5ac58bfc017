import { useHotkeys } from '@mantine/hooks';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useIsMember } from '../../api/index.ts';
import { useView } from '../board/work/view.ts';
import type { Picking } from './use-picked.ts';

/** The task that the keyboard is on, and the keys and clicks that select from it. */
export function useCursor(ids: readonly string[], { picked, pick, clear }: Picking) {
  const [cursor, setCursor] = useState<string>();
  const [isMember, { task, story, epic }] = [useIsMember(), useView()];
  const anchor = useRef<string>(undefined);
  const wantsFocus = useRef(false);

  useEffect(() => {
    if (!wantsFocus.current) return;
    wantsFocus.current = false;
    document.querySelector<HTMLElement>(`[data-handle="${cursor}"]`)?.focus();
  });

  function go(by: number, extend: boolean): void {
    const next = ids[Math.min(Math.max(ids.indexOf(cursor ?? '') + by, 0), ids.length - 1)];
    if (!next || next === cursor) return;
    // Going back over a selection shrinks it.
    if (extend && cursor && picked.has(next)) pick([cursor], false);
    else if (extend) pick(cursor ? [cursor, next] : [next], true);
    wantsFocus.current = true;
    setCursor(next);
  }

  function pickUpTo(id: string, isRange: boolean): void {
    const [from, to] = [isRange ? ids.indexOf(anchor.current ?? id) : -1, ids.indexOf(id)];
    pick(from < 0 ? [id] : ids.slice(Math.min(from, to), Math.max(from, to) + 1), !picked.has(id));
    anchor.current = id;
  }
  // Rows are drawn again only when they change, so they get a function that does not.
  const latest = useRef(pickUpTo);
  useLayoutEffect(() => {
    latest.current = pickUpTo;
  });

  const key = (name: string, act: () => void): Parameters<typeof useHotkeys>[0][number] => [
    name,
    (event) => {
      if (event.target instanceof Element && event.target.closest('[role="menu"], [role="dialog"], aside'))
        return;
      event.preventDefault();
      act();
    },
    { preventDefault: false },
  ];
  useHotkeys([
    ...['ArrowDown', 'j'].flatMap((name) => [
      key(name, () => go(1, false)),
      key(`shift+${name}`, () => go(1, isMember)),
    ]),
    ...['ArrowUp', 'k'].flatMap((name) => [
      key(name, () => go(-1, false)),
      key(`shift+${name}`, () => go(-1, isMember)),
    ]),
    key('x', () => isMember && cursor && pickUpTo(cursor, false)),
    key('mod+a', () => isMember && pick(ids, true)),
    key('Escape', () => (task ?? story ?? epic) || clear()),
  ]);

  return {
    cursor,
    onFocus: setCursor,
    onPick: useCallback((id: string, isRange: boolean) => latest.current(id, isRange), []),
  };
}
