import { useDraggable } from '@dnd-kit/core';
import { memo, type ReactNode, use, useEffect, useMemo, useRef } from 'react';
import { useOpenPanel, useView } from '../work/view.ts';
import classes from './drag.module.css';
import { DraggingContext } from './drag-area.tsx';
import type { Pile } from './slots.ts';
import type { Move } from './use-move.ts';
import { useRowsInView } from './use-rows-in-view.ts';

interface PileListProps<Card> {
  pile: Pile & { cards: readonly Card[] };
  renderCard: (card: Card) => ReactNode;
}

/** Draws the cards of a pile that are near the screen, and the line where a moving card would land. */
export function PileList<Card extends Pile['cards'][number]>({ pile, renderCard }: PileListProps<Card>) {
  const { pitch, move, focusId } = use(DraggingContext);
  const selected = useView()[pile.kind];
  const list = useRef<HTMLUListElement>(null);
  const cards: readonly Card[] = pile.cards;
  const { first, end } = useRowsInView(list, cards.length, pitch);
  // The same elements as last time, so that a drag or a scroll renders only the items that it changes.
  const faces = useMemo(() => cards.map((card) => renderCard(card)), [cards, renderCard]);

  const own = cards.findIndex(({ id }) => id === move?.id);
  const index = move?.slot?.pile === pile.key ? move.slot.index : undefined;
  const gap = index !== undefined && own >= 0 && index > own ? index + 1 : index;

  return (
    <div className={classes.pile} data-pile={pile.key} data-target={gap !== undefined || undefined}>
      <ul ref={list} aria-label={pile.name} style={{ height: cards.length * pitch }}>
        {cards.map(
          (card, place) =>
            ((place >= first && place < end) || place === own || card.id === focusId) && (
              <PileItem
                key={card.id}
                id={card.id}
                kind={pile.kind}
                place={place}
                count={cards.length}
                pitch={pitch}
                liftedBy={place === own ? move?.by : undefined}
                selected={card.id === selected}
              >
                {faces[place]}
              </PileItem>
            ),
        )}
      </ul>
      {gap !== undefined && <DropLine key={gap} top={gap * pitch} reveal={move?.by === 'keyboard'} />}
    </div>
  );
}

function DropLine({ top, reveal }: { top: number; reveal: boolean }) {
  const line = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (reveal) line.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [reveal]);
  return <div ref={line} className={classes.line} style={{ top }} />;
}

interface PileItemProps {
  id: string;
  kind: Pile['kind'];
  place: number;
  count: number;
  pitch: number;
  liftedBy: Move['by'] | undefined;
  selected: boolean;
  children: ReactNode;
}

const PileItem = memo(function PileItem(props: PileItemProps) {
  const { id, kind, place, count, pitch, liftedBy, selected, children } = props;
  const { setNodeRef, listeners } = useDraggable({ id });
  const openPanel = useOpenPanel();
  return (
    <li
      ref={setNodeRef}
      className={classes.item}
      style={{ top: place * pitch, height: pitch }}
      aria-posinset={place + 1}
      aria-setsize={count}
      data-work={id}
      data-lifted={liftedBy}
      data-selected={selected || undefined}
      onClick={({ target, currentTarget }) => isOnCard(target, currentTarget) && openPanel({ [kind]: id })}
      {...listeners}
    >
      {children}
    </li>
  );
});

/** React passes on the clicks of a card's own buttons, and of the menus that they open elsewhere. */
function isOnCard(target: EventTarget, card: HTMLElement): boolean {
  return target instanceof Element && card.contains(target) && !target.closest('button:not([data-handle])');
}
