import { ActionIcon } from '@mantine/core';
import { type Edge, Handle, MarkerType, type Node, type NodeProps, Position } from '@xyflow/react';
import { ChevronDown, ChevronRight, FoldVertical } from 'lucide-react';
import { createContext, use, useMemo, useState } from 'react';
import type { Links } from '../sections.ts';
import { Canvas } from './canvas.tsx';
import classes from './drawing.module.css';
import { type Box, filesIn, isFolder, layOut, openAtFirst } from './folders.ts';

const Folding = createContext({
  open: new Set<string>(),
  /** Boxes that the marked one links to, or is linked from. */
  near: new Set<string>(),
  press: (_id: string) => {},
  mark: (_id: string | undefined) => {},
});

function Part({ data: { box } }: NodeProps<Node<{ box: Box }>>) {
  const { id, name, files } = box;
  const { open, near, press, mark } = use(Folding);
  const Chevron = open.has(id) ? ChevronDown : ChevronRight;
  return (
    <div className={classes.box} data-open={open.has(id) || undefined} data-near={near.has(id) || undefined}>
      <button
        type="button"
        title={id}
        aria-expanded={isFolder(id) ? open.has(id) : undefined}
        onClick={() => press(id)}
        onFocus={() => mark(id)}
        onPointerEnter={() => mark(id)}
        onBlur={() => mark(undefined)}
      >
        {isFolder(id) && <Chevron size={12} />}
        {name}
        {isFolder(id) && <small>{files}</small>}
      </button>
      {(['source', 'target'] as const).flatMap((type) =>
        [Position.Left, Position.Right].map((side) => (
          <Handle key={type + side} id={side} type={type} position={side} isConnectable={false} />
        )),
      )}
    </div>
  );
}

/** A link leaves on the side that faces its target. Within a column, it goes round on the right. */
function routeOf(from: Box | undefined, to: Box | undefined) {
  const { Left, Right } = Position;
  if (!from || !to || to.x > from.x + from.width) return { sourceHandle: Right, targetHandle: Left };
  if (from.x > to.x + to.width) return { sourceHandle: Left, targetHandle: Right };
  return { sourceHandle: Right, targetHandle: Right, type: 'smoothstep' };
}

const nodeTypes = { part: Part };

/** Paths and the paths that each leads to, in folders that open and fold. */
export default function Graph({ links, label }: { links: Links; label: string }) {
  const atFirst = useMemo(() => openAtFirst(filesIn(links)), [links]);
  const [{ open, opened }, setFolds] = useState<{ open: Set<string>; opened?: string }>({ open: atFirst });
  const [marked, mark] = useState<string>();
  const layout = useMemo(() => layOut(links, open), [links, open]);

  const nodes = useMemo(
    () =>
      layout.boxes.map((box): Node => {
        const { id, x, y, width, height } = box;
        return {
          id,
          type: 'part',
          position: { x, y },
          width,
          height,
          data: { box },
          zIndex: open.has(id) ? -1 : 1,
        };
      }),
    [layout, open],
  );
  const boxes = new Map(layout.boxes.map((box) => [box.id, box]));
  const own = layout.links.filter(({ from, to }) => from === marked || to === marked);
  const edges = layout.links.map((link): Edge => {
    const color = own.includes(link) ? 'var(--accent)' : 'var(--text-muted)';
    return {
      id: link.id,
      source: link.from,
      target: link.to,
      ...routeOf(boxes.get(link.from), boxes.get(link.to)),
      label: own.includes(link) && link.count > 1 ? link.count : undefined,
      markerEnd: { type: MarkerType.ArrowClosed, color },
      style: {
        stroke: color,
        opacity: own.includes(link) ? 1 : Math.min(0.5, 8 / layout.links.length + 0.08),
      },
      domAttributes: { 'aria-hidden': true },
    };
  });

  function press(id: string) {
    mark(id);
    if (!isFolder(id)) return;
    const next = new Set(open);
    setFolds(next.delete(id) ? { open: next } : { open: next.add(id), opened: id });
  }

  return (
    <Folding value={{ open, near: new Set(own.flatMap(({ from, to }) => [from, to])), press, mark }}>
      <Canvas
        label={label}
        nodes={nodes}
        edges={edges}
        nodeTypes={nodeTypes}
        whole={{ x: 0, y: 0, width: layout.width, height: layout.height }}
        focus={boxes.get(opened ?? '')}
      >
        <ActionIcon aria-label="Fold all" title="Fold all" onClick={() => setFolds({ open: new Set() })}>
          <FoldVertical size={14} />
        </ActionIcon>
      </Canvas>
    </Folding>
  );
}
