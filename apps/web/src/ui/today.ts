import { useSyncExternalStore } from 'react';
import { refresher } from '../api/freshness.ts';
import { useMe } from '../api/workspace.ts';

/** The day in each zone that has been asked for. Every card asks, and working it out is slow. */
const days = new Map<string, string>();
const listeners = new Set<() => void>();

const dayIn = (timeZone: string) => new Date().toLocaleDateString('sv', { timeZone });

/** Today in a time zone, by default that of the person's profile. It turns over at midnight. */
export function useToday(timeZone?: string): string {
  const own = useMe().person.timeZone;
  const zone = timeZone ?? own;
  return useSyncExternalStore(watch, () => {
    const day = days.get(zone) ?? dayIn(zone);
    days.set(zone, day);
    return day;
  });
}

function watch(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

function lookAtClock(): void {
  const turned = [...days].filter(([zone, day]) => day !== dayIn(zone));
  if (turned.length === 0) return;
  for (const [zone] of turned) days.delete(zone);
  for (const notify of listeners) notify();
  // No event tells of midnight, and a standup's draft or a forecast depends on the day.
  refresher.outdate();
}

/** One timer set for midnight would not do: timers stand still while a computer sleeps. */
export function followTheDay(): void {
  setInterval(lookAtClock, 10_000);
  addEventListener('focus', lookAtClock);
  document.addEventListener('visibilitychange', lookAtClock);
}
