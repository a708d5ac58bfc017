import {
  type Announcements,
  type Collision,
  type CollisionDetection,
  DndContext,
  DragOverlay,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { VisuallyHidden } from '@mantine/core';
import { createContext, type KeyboardEvent, type ReactNode, useId } from 'react';
import { useIsMember } from '../../../api/index.ts';
import { type Pile, type Placement, type Slot, slotAt } from './slots.ts';
import { type Move, useMove } from './use-move.ts';

interface Dragging {
  pitch: number;
  instructionsId: string;
  move?: Move;
  focusId?: string;
  onKeyDown?: (event: KeyboardEvent, id: string) => void;
  onLeave?: (id: string) => void;
}

export const DraggingContext = createContext<Dragging>({ pitch: 0, instructionsId: '' });

interface DragAreaProps<P extends Pile> {
  /** In reading order. */
  piles: readonly P[];
  /** The height of a card with its gap, in pixels. */
  pitch: number;
  /** Its cards can only be opened. */
  readOnly?: boolean;
  onDrop: (id: string, pile: P, placement: Placement) => void;
  /** What follows the pointer. */
  renderLifted: (id: string) => ReactNode;
  children: ReactNode;
}

const MOUSE = { activationConstraint: { distance: 4 } };
/** A touch that moves sooner is a scroll. */
const TOUCH = { activationConstraint: { delay: 250, tolerance: 8 } };
const AUTO_SCROLL = { threshold: { x: 0.04, y: 0.12 }, layoutShiftCompensation: false };

const silent = () => undefined;
/** `useMove` announces for the pointer and the keyboard alike. */
const announcements: Announcements = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};

/** Cards stay where they are during a drag and a line shows the slot, so long piles cost nothing extra. */
export function DragArea<P extends Pile>({
  piles,
  pitch,
  readOnly,
  onDrop,
  renderLifted,
  children,
}: DragAreaProps<P>) {
  const { move, focusId, announcement, lift, hover, drop, cancel, onKeyDown, onLeave } = useMove(
    piles,
    onDrop,
  );
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  const instructionsId = useId();
  const mayMove = useIsMember() && !readOnly;

  const underPointer: CollisionDetection = ({ active, pointerCoordinates }) => {
    const slot = pointerCoordinates && slotAt(piles, String(active.id), pitch, pointerCoordinates);
    return slot ? [{ id: slot.pile, data: { index: slot.index } }] : [];
  };

  return (
    <DndContext
      sensors={mayMove ? sensors : []}
      autoScroll={AUTO_SCROLL}
      collisionDetection={underPointer}
      accessibility={{ announcements, restoreFocus: false }}
      onDragStart={({ active }) => lift(String(active.id), 'pointer')}
      onDragMove={({ collisions }) => hover(slotOf(collisions))}
      onDragEnd={({ collisions }) => drop(slotOf(collisions))}
      onDragCancel={cancel}
    >
      <DraggingContext
        value={{ pitch, instructionsId, move, focusId, onKeyDown: mayMove ? onKeyDown : undefined, onLeave }}
      >
        {children}
      </DraggingContext>
      <DragOverlay dropAnimation={null}>
        {move?.by === 'pointer' && <div inert>{renderLifted(move.id)}</div>}
      </DragOverlay>
      <p id={instructionsId} hidden>
        Enter opens it.
        {mayMove && ' Space picks it up, the arrow keys move it, Space drops it and Escape cancels.'}
      </p>
      <VisuallyHidden aria-live="assertive" data-testid="drag-announcement">
        {announcement}
      </VisuallyHidden>
    </DndContext>
  );
}

function slotOf(collisions: Collision[] | null): Slot | undefined {
  const [hit] = collisions ?? [];
  return hit && { pile: String(hit.id), index: Number(hit.data?.index) };
}
