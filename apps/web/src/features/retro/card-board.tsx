import {
  type CollisionDetection,
  DndContext,
  type DragEndEvent,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useDroppable,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { type ReactNode, useState } from 'react';
import { Muted } from '../../ui/index.ts';
import { ActionDialog } from './action-dialog.tsx';
import { type CardDialog, EditCardDialog, GroupCardDialog } from './card-dialogs.tsx';
import { Composer } from './composer.tsx';
import classes from './retro.module.css';
import { type Card, categoryName, type Retro, type Seat, topicsOf } from './retro.ts';
import { TopicCard } from './topic-card.tsx';
import { usePlaceCard } from './writes.ts';

const MOUSE = { activationConstraint: { distance: 4 } };
/** A touch that moves sooner is a scroll. */
const TOUCH = { activationConstraint: { delay: 250, tolerance: 8 } };

/** The columns of cards. Its dialogs live here, so that they outlast a card that someone else moves. */
export function CardBoard({ seat, byVotes }: { seat: Seat; byVotes: boolean }) {
  const { retro } = seat;
  const [dialog, setDialog] = useState<CardDialog>();
  const [lifted, lift] = useState<Card>();
  const place = usePlaceCard();
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  const topics = topicsOf(retro.items).toSorted((a, b) => (byVotes ? b.votes - a.votes : 0));
  const cardWith = (wanted: unknown) => retro.items.find(({ id }) => id === wanted);
  const closeDialog = () => setDialog(undefined);

  const cardsFirst: CollisionDetection = (args) => {
    const hits = pointerWithin(args);
    return [...hits.filter(({ id }) => cardWith(id)), ...hits];
  };

  function drop({ active, over }: DragEndEvent) {
    lift(undefined);
    const card = cardWith(active.id);
    if (!card || !over || over.id === (card.groupId ?? card.id)) return;
    const target = String(over.id);
    place.mutate({ itemId: card.id, ...(cardWith(target) ? { withItemId: target } : { category: target }) });
  }

  return (
    <>
      <DndContext
        sensors={sensors}
        collisionDetection={cardsFirst}
        onDragStart={({ active }) => lift(cardWith(active.id))}
        onDragEnd={drop}
        onDragCancel={() => lift(undefined)}
      >
        <div className={classes.columns}>
          {retro.categories.map((category) => (
            <Column
              key={category.name}
              {...category}
              count={retro.items.filter((card) => card.category === category.name).length}
            >
              <ul className={classes.topics}>
                {topics
                  .filter(({ lead }) => lead.category === category.name)
                  .map((topic) => (
                    <TopicCard key={topic.lead.id} seat={seat} topic={topic} onDialog={setDialog} />
                  ))}
              </ul>
              {seat.mayWrite && <Composer seat={seat} category={category.name} />}
            </Column>
          ))}
        </div>
        <DragOverlay dropAnimation={null}>
          {lifted && <div className={classes.lifted}>{lifted.content}</div>}
        </DragOverlay>
      </DndContext>
      {dialog?.kind === 'edit' && <EditCardDialog seat={seat} card={dialog.card} onClose={closeDialog} />}
      {dialog?.kind === 'group' && <GroupCardDialog retro={retro} card={dialog.card} onClose={closeDialog} />}
      {dialog?.kind === 'action' && <ActionDialog retro={retro} card={dialog.card} onClose={closeDialog} />}
    </>
  );
}

function Column({
  name,
  tone,
  count,
  children,
}: Retro['categories'][number] & { count: number; children: ReactNode }) {
  const { setNodeRef, isOver } = useDroppable({ id: name });
  return (
    <section
      ref={setNodeRef}
      className={classes.column}
      aria-label={categoryName(name)}
      data-over={isOver || undefined}
    >
      <h2 className={classes.heading} data-tone={tone}>
        {categoryName(name)} <Muted>{count}</Muted>
      </h2>
      {children}
    </section>
  );
}
