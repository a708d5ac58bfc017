import { ActionIcon } from '@mantine/core';
import { useSet } from '@mantine/hooks';
import { ChevronDown, ChevronRight, Plus } from 'lucide-react';
import { usePeople } from '../../api/index.ts';
import { formatCount, PersonAvatar } from '../../ui/index.ts';
import classes from './board.module.css';
import { BoardCard, CARD_PITCH } from './board-card.tsx';
import { ColumnHeading } from './column-heading.tsx';
import { DragArea } from './drag/drag-area.tsx';
import { PileList } from './drag/pile-list.tsx';
import type { Placement } from './drag/slots.ts';
import { type Cell, cellsOf, type Lane, lanesOf } from './lanes.ts';
import { isFiltering } from './work/filter.ts';
import { STATUSES, StatusIcon } from './work/marks.tsx';
import type { TaskPreset } from './work/new-task-dialog.tsx';
import type { StoryCard, TaskCard } from './work/types.ts';
import { useOpenPanel, useView } from './work/view.ts';
import { useMoveTask } from './work/writes.ts';

interface ColumnsProps {
  tasks: TaskCard[];
  /** What the filters leave. */
  shown: { stories: StoryCard[]; tasks: TaskCard[] };
  wipLimits: Record<string, number>;
  /** Undefined where nothing can be changed: in a closed sprint, or for a viewer. */
  onAdd: ((preset: TaskPreset) => void) | undefined;
}

export function Columns({ tasks, shown, wipLimits, onAdd }: ColumnsProps) {
  const view = useView();
  const people = usePeople({ includeArchived: true });
  const collapsed = useSet<string>();
  const move = useMoveTask(tasks);

  const statuses = STATUSES.filter((status) => status !== 'cancelled' || view.finished);
  const rows = lanesOf(view.lanes, shown, people).map((lane, row) => ({
    lane,
    cells: collapsed.has(lane.key) ? [] : cellsOf(lane, row, statuses, tasks),
  }));
  const showStory = view.lanes !== 'story';

  const drop = (taskId: string, { status, lane }: Cell, placement: Placement) => {
    // Naming the sprint keeps the card on this board, even in the lane of a story that is elsewhere.
    const sprintId = tasks.find(({ id }) => id === taskId)?.sprintId ?? null;
    move.mutate({ taskId, status, sprintId, ...lane.fields, ...placement });
  };
  const renderLifted = (taskId: string) => {
    const task = tasks.find(({ id }) => id === taskId);
    return task && <BoardCard task={task} showStory={showStory} lifted />;
  };

  return (
    <DragArea
      piles={rows.flatMap(({ cells }) => cells)}
      pitch={CARD_PITCH}
      readOnly={!onAdd}
      onDrop={drop}
      renderLifted={renderLifted}
    >
      <div className={classes.scroller}>
        <div className={classes.board} data-lanes={view.lanes}>
          <div className={classes.headings}>
            {statuses.map((status) => (
              <ColumnHeading
                key={status}
                status={status}
                count={tasks.filter((task) => task.status === status).length}
                shown={
                  isFiltering(view) ? shown.tasks.filter((task) => task.status === status).length : undefined
                }
                limit={wipLimits[status]}
                onAdd={onAdd && (() => onAdd({ status }))}
              />
            ))}
          </div>
          {rows.map(({ lane, cells }) => (
            <div key={lane.key} className={classes.lane}>
              {lane.name !== undefined && (
                <LaneHeading
                  lane={lane}
                  open={cells.length > 0}
                  onToggle={() => collapsed.delete(lane.key) || collapsed.add(lane.key)}
                  onAdd={onAdd && (() => onAdd(lane.fields))}
                />
              )}
              <div className={classes.cells}>
                {cells.map((cell) => (
                  <div key={cell.key} className={classes.cell} data-zone={cell.zone}>
                    <PileList<TaskCard>
                      pile={cell}
                      renderCard={(task) => <BoardCard task={task} showStory={showStory} readOnly={!onAdd} />}
                    />
                  </div>
                ))}
              </div>
            </div>
          ))}
        </div>
      </div>
    </DragArea>
  );
}

interface LaneHeadingProps {
  lane: Lane;
  open: boolean;
  onToggle: () => void;
  onAdd: (() => void) | undefined;
}

function LaneHeading({ lane: { name, story, fields, tasks }, open, onToggle, onAdd }: LaneHeadingProps) {
  const openPanel = useOpenPanel();
  const { storyId, assignee } = fields;
  const points = story?.storyPoints ?? null;
  return (
    <div className={classes.laneHeading}>
      <ActionIcon size={24} aria-label={`Cards of ${name}`} aria-expanded={open} onClick={onToggle}>
        {open ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
      </ActionIcon>
      {assignee !== undefined && <PersonAvatar userId={assignee} size={18} />}
      {story && <StatusIcon status={story.status} />}
      <h3>
        {storyId ? (
          <button type="button" onClick={() => openPanel({ story: storyId })}>
            {name}
          </button>
        ) : (
          name
        )}
      </h3>
      <span className={classes.count}>
        {formatCount(tasks.filter(({ status }) => status !== 'cancelled').length, 'task')}
        {points !== null && ` · ${formatCount(points, 'point')}`}
      </span>
      {onAdd && (
        <ActionIcon size={24} aria-label={`Add a task to ${name}`} onClick={onAdd}>
          <Plus size={14} />
        </ActionIcon>
      )}
    </div>
  );
}
