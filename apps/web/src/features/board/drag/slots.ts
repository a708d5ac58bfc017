/** One list of cards that can be dragged: a column within a swimlane, or a sprint's stories. */
export interface Pile {
  readonly key: string;
  /** As a screen reader says it: "In review". */
  readonly name: string;
  /** A card moves only between piles of one kind. */
  readonly kind: 'story' | 'task';
  /** The area that takes drops for it. Piles of different kinds may share one. */
  readonly zone: string;
  readonly row: number;
  readonly column: number;
  readonly cards: readonly { id: string; title: string }[];
  /** Where more than rank orders it: the first and last index that a card can take. */
  readonly roomFor?: (id: string) => readonly [first: number, last: number];
}

/** A place in a pile, counted among the cards other than the one that is moving. */
export interface Slot {
  readonly pile: string;
  readonly index: number;
}

export type Direction = 'up' | 'down' | 'left' | 'right';

export function locate<P extends Pile>(piles: readonly P[], id: string) {
  for (const pile of piles) {
    const index = pile.cards.findIndex((card) => card.id === id);
    const card = pile.cards[index];
    if (card) return { pile, index, card };
  }
  return undefined;
}

export const othersIn = (pile: Pile, id: string) => pile.cards.filter((card) => card.id !== id);

/**
 * The place next to one, among `piles`. `lastOf` gives a pile's highest index: one more for a card
 * that is moving in than for the focus, and −1 where the focus cannot go.
 */
export function step(
  piles: readonly Pile[],
  from: Slot,
  direction: Direction,
  lastOf: (pile: Pile) => number,
): Slot {
  const at = piles.findIndex(({ key }) => key === from.pile);
  const pile = piles[at];
  if (!pile) return from;
  const forwards = direction === 'down' || direction === 'right';
  const beyond = (forwards ? piles.slice(at + 1) : piles.slice(0, at).reverse()).filter(
    (next) => lastOf(next) >= 0,
  );

  if (direction === 'left' || direction === 'right') {
    const next = beyond.find(({ row }) => row === pile.row);
    return next ? { pile: next.key, index: Math.min(from.index, lastOf(next)) } : from;
  }
  const index = from.index + (forwards ? 1 : -1);
  if (index >= 0 && index <= lastOf(pile)) return { ...from, index };
  const next = beyond.find(({ column }) => column === pile.column);
  return next ? { pile: next.key, index: forwards ? 0 : lastOf(next) } : from;
}

/** The nearest slot in which the card would stay. */
export function settled(piles: readonly Pile[], id: string, slot: Slot): Slot {
  const room = piles.find(({ key }) => key === slot.pile)?.roomFor?.(id);
  return room ? { ...slot, index: Math.min(Math.max(slot.index, room[0]), room[1]) } : slot;
}

export type Placement = { afterId: string } | { beforeId: string } | Record<string, never>;

/** Names a card that the person can see, so that the order is right whatever a filter hides. */
export function placementAt(pile: Pile, id: string, index: number): Placement {
  const [first = 0, last] = pile.roomFor?.(id) ?? [];
  const others = othersIn(pile, id).slice(first, last);
  const above = others[Math.min(index - first, others.length) - 1];
  if (above) return { afterId: above.id };
  return others[0] ? { beforeId: others[0].id } : {};
}

/** The slot under the pointer. A pile's cards are all one height, so those not drawn count too. */
export function slotAt(
  piles: readonly Pile[],
  id: string,
  pitch: number,
  { x, y }: { x: number; y: number },
): Slot | undefined {
  const home = locate(piles, id);
  const zone = document
    .elementsFromPoint(x, y)
    .map((element) => element.getAttribute('data-zone'))
    .find(Boolean);
  const pile = piles.find((candidate) => candidate.zone === zone && candidate.kind === home?.pile.kind);
  const list = pile && document.querySelector(`[data-pile="${CSS.escape(pile.key)}"]`);
  if (!home || !pile || !list) return undefined;

  const nearest = Math.round((y - list.getBoundingClientRect().top) / pitch);
  const gap = Math.min(Math.max(nearest, 0), pile.cards.length);
  return { pile: pile.key, index: pile === home.pile && gap > home.index ? gap - 1 : gap };
}
