// A checklist lives in its Markdown. An item goes by its words, which stay when a colleague moves its line.

export interface ChecklistItem {
  item: string;
  /** Which of the items with these words it is, from 1. */
  occurrence: number;
  checked: boolean;
  /** Where in the text its mark is, between the brackets. */
  at: number;
}

const ITEM = /^([ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){1,9}\[)([ xX])\][ \t]+(\S.*)/gm;

export function checklistIn(text: string): ChecklistItem[] {
  const counts = new Map<string, number>();
  return [...text.matchAll(ITEM)].map(({ index, 1: lead = '', 2: mark, 3: words = '' }) => {
    const item = words.trim();
    const occurrence = (counts.get(item) ?? 0) + 1;
    counts.set(item, occurrence);
    return { item, occurrence, checked: mark !== ' ', at: index + lead.length };
  });
}

export type Tick = Omit<ChecklistItem, 'at'>;

/** Undefined if the text has no such item. */
export function withTick(text: string, { item, occurrence, checked }: Tick): string | undefined {
  const found = checklistIn(text).find((each) => each.item === item && each.occurrence === occurrence);
  if (!found) return undefined;
  return found.checked === checked
    ? text
    : `${text.slice(0, found.at)}${checked ? 'x' : ' '}${text.slice(found.at + 1)}`;
}

/** Carries what was ticked between `base` and `theirs` into `mine`. Undefined if more than that has changed. */
export function withTicksOf(
  mine: string,
  { base, theirs }: { base: string; theirs: string },
): string | undefined {
  const ticks = checklistIn(theirs).filter(({ at }) => theirs[at] !== base[at]);
  const onto = (text: string) =>
    ticks.reduce<string | undefined>((ticked, tick) => ticked && withTick(ticked, tick), text);
  return onto(base) === theirs ? onto(mine) : undefined;
}
