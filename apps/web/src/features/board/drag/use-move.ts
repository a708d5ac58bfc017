import { type KeyboardEvent, useState } from 'react';
import {
  type Direction,
  locate,
  othersIn,
  type Pile,
  type Placement,
  placementAt,
  type Slot,
  settled,
  step,
} from './slots.ts';

export interface Move {
  readonly id: string;
  readonly by: 'pointer' | 'keyboard';
  /** Undefined while the pointer is over no pile. */
  readonly slot: Slot | undefined;
}

const ARROWS: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** The card that is on its way, by pointer or keyboard, and what to tell a screen reader about it. */
export function useMove<P extends Pile>(
  piles: readonly P[],
  onDrop: (id: string, pile: P, placement: Placement) => void,
) {
  const [lifted, setMove] = useState<Move>();
  const [announcement, announce] = useState('');
  /** The card that the keyboard is on. It keeps the focus when it is drawn anew in another pile. */
  const [focusId, setFocusId] = useState<string>();
  // Someone else may delete a card while it is in the air.
  const move = lifted && locate(piles, lifted.id) ? lifted : undefined;

  function describe(id: string, slot: Slot): string {
    const pile = piles.find(({ key }) => key === slot.pile);
    return pile ? `${pile.name}, position ${slot.index + 1} of ${othersIn(pile, id).length + 1}` : '';
  }

  function lift(id: string, by: Move['by']): void {
    const home = locate(piles, id);
    if (!home) return;
    const slot = { pile: home.pile.key, index: home.index };
    setMove({ id, by, slot });
    announce(`Picked up ${home.card.title}. ${describe(id, slot)}.`);
  }

  function hover(wanted: Slot | undefined): void {
    const slot = move && wanted && settled(piles, move.id, wanted);
    if (!move || (slot?.pile === move.slot?.pile && slot?.index === move.slot?.index)) return;
    setMove({ ...move, slot });
    if (slot) announce(`${describe(move.id, slot)}.`);
  }

  function cancel(): void {
    setMove(undefined);
    announce('The move was cancelled.');
  }

  function drop(wanted: Slot | undefined): void {
    const slot = move && wanted && settled(piles, move.id, wanted);
    const home = move && locate(piles, move.id);
    const pile = piles.find(({ key }) => key === slot?.pile);
    if (!home || !slot || !pile) return cancel();
    const { id, title } = home.card;
    setMove(undefined);
    announce(`Dropped ${title}. ${describe(id, slot)}.`);
    if (pile !== home.pile || slot.index !== home.index) onDrop(id, pile, placementAt(pile, id, slot.index));
  }

  function onKeyDown(event: KeyboardEvent, id: string): void {
    const home = locate(piles, id);
    if (!home || move?.by === 'pointer' || event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROWS[event.key];

    if (move?.slot && direction) {
      const alike = piles.filter(({ kind }) => kind === home.pile.kind);
      // At the edge of its room the card is as far as it can go in this pile.
      const { pile: key, index } = move.slot;
      const pile = alike.find((each) => each.key === key);
      const [first, last] = pile?.roomFor?.(id) ?? [];
      let from = move.slot;
      if (direction === 'up' && index === first) from = { pile: key, index: 0 };
      if (direction === 'down' && index === last && pile)
        from = { pile: key, index: othersIn(pile, id).length };
      hover(step(alike, from, direction, (each) => othersIn(each, id).length));
    } else if (direction) {
      const next = step(
        piles,
        { pile: home.pile.key, index: home.index },
        direction,
        (pile) => pile.cards.length - 1,
      );
      setFocusId(piles.find(({ key }) => key === next.pile)?.cards[next.index]?.id);
    } else if (move && (event.key === ' ' || event.key === 'Enter')) {
      setFocusId(id);
      drop(move.slot);
    } else if (move && event.key === 'Escape') cancel();
    else if (event.key === ' ') lift(id, 'keyboard');
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** The person went elsewhere, as opposed to the card being drawn anew. */
  function onLeave(id: string): void {
    setFocusId((current) => (current === id ? undefined : current));
    if (move?.by === 'keyboard') cancel();
  }

  return { move, focusId, announcement, lift, hover, drop, cancel, onKeyDown, onLeave };
}
