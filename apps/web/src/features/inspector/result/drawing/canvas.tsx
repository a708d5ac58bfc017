import '@xyflow/react/base.css';
import { ActionIcon, Modal } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { ReactFlow, type ReactFlowProps, ReactFlowProvider, type Rect, useReactFlow } from '@xyflow/react';
import { Maximize2, Minimize2, Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { type FocusEvent, type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import classes from './drawing.module.css';

const STEP_PX = 60;
const MARGIN_PX = 12;
const ZOOM = { least: 0.05, most: 3, fitted: 1.1 };
const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface CanvasProps extends Pick<ReactFlowProps, 'nodes' | 'edges' | 'nodeTypes'> {
  label: string;
  whole: Rect;
  /** The part to bring into view whenever it changes. By default the whole. */
  focus?: Rect | undefined;
  /** More buttons. */
  children?: ReactNode;
}

/** A drawing to pan and zoom, by pointer or keyboard, in its panel or on the whole screen. */
export function Canvas(props: CanvasProps) {
  const [isFull, setFull] = useState(false);
  const view = (isInModal: boolean) => (
    <ReactFlowProvider>
      <View {...props} isFull={isInModal} onToggle={() => setFull(!isFull)} />
    </ReactFlowProvider>
  );
  return (
    <>
      {view(false)}
      <Modal.Root opened={isFull} onClose={() => setFull(false)} fullScreen transitionProps={{ duration: 0 }}>
        <Modal.Content aria-label={props.label}>{view(true)}</Modal.Content>
      </Modal.Root>
    </>
  );
}

function View({
  label,
  whole,
  focus = whole,
  children,
  isFull,
  onToggle,
  ...drawing
}: CanvasProps & { isFull: boolean; onToggle: () => void }) {
  const { zoomIn, zoomOut, getViewport, setViewport } = useReactFlow();
  const { ref: pane, width, height } = useElementSize<HTMLDivElement>();

  const { x, y, zoom } = viewOf(focus, width, height);
  useEffect(() => void setViewport({ x, y, zoom }), [setViewport, x, y, zoom]);
  const fit = () => setViewport(viewOf(whole, width, height));

  function panBy(right: number, down: number) {
    const now = getViewport();
    return setViewport({ ...now, x: now.x + right, y: now.y + down });
  }

  function onKeyDown(event: KeyboardEvent) {
    const [right = 0, down = 0] = MOVES[event.key] ?? [];
    const actions: Record<string, () => unknown> = {
      '+': zoomIn,
      '=': zoomIn,
      '-': zoomOut,
      '0': fit,
      f: onToggle,
    };
    const action = right || down ? () => panBy(right * STEP_PX, down * STEP_PX) : actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  /** What Tab reaches comes into view. */
  function onFocus({ target }: FocusEvent) {
    if (!target.matches('.react-flow__node :focus-visible')) return;
    requestAnimationFrame(() => {
      const [part, frame] = [
        target.getBoundingClientRect(),
        target.closest('.react-flow')?.getBoundingClientRect(),
      ];
      if (!frame) return;
      const shift = (before: number, after: number) =>
        before > 0 ? before + MARGIN_PX : Math.min(after - MARGIN_PX, 0);
      void panBy(
        shift(frame.left - part.left, frame.right - part.right),
        shift(frame.top - part.top, frame.bottom - part.bottom),
      );
    });
  }

  const buttons = [
    ['Zoom out (-)', ZoomOut, zoomOut],
    ['Zoom in (+)', ZoomIn, zoomIn],
    ['Fit (0)', Scan, fit],
    [isFull ? 'Leave full screen (f)' : 'Full screen (f)', isFull ? Minimize2 : Maximize2, onToggle],
  ] as const;
  return (
    <div className={classes.canvas} data-full={isFull || undefined}>
      <div className={classes.tools}>
        <span>Drag, or use the arrow keys</span>
        {children}
        {buttons.map(([name, Icon, act]) => (
          <ActionIcon key={Icon.displayName} aria-label={name} title={name} onClick={() => void act()}>
            <Icon size={14} />
          </ActionIcon>
        ))}
      </div>
      <div ref={pane}>
        <ReactFlow
          {...drawing}
          aria-label={label}
          tabIndex={0}
          data-autofocus
          onKeyDown={onKeyDown}
          onFocus={onFocus}
          minZoom={ZOOM.least}
          maxZoom={ZOOM.most}
          zoomOnScroll={isFull}
          preventScrolling={isFull}
          zoomOnDoubleClick={false}
          panActivationKeyCode={null}
          nodesDraggable={false}
          nodesConnectable={false}
          nodesFocusable={false}
          edgesFocusable={false}
          elementsSelectable={false}
        />
      </div>
    </div>
  );
}

function viewOf(part: Rect, width: number, height: number) {
  const room = Math.min((width - 2 * MARGIN_PX) / part.width, (height - 2 * MARGIN_PX) / part.height);
  const zoom = Math.max(ZOOM.least, Math.min(ZOOM.fitted, room));
  return {
    zoom,
    x: width / 2 - (part.x + part.width / 2) * zoom,
    y: height / 2 - (part.y + part.height / 2) * zoom,
  };
}
