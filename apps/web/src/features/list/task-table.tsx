import { ActionIcon } from '@mantine/core';
import { useSet } from '@mantine/hooks';
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight } from 'lucide-react';
import { useRef } from 'react';
import { formatNumber } from '../../ui/index.ts';
import { useRowsInView } from '../board/drag/use-rows-in-view.ts';
import type { TaskCard } from '../board/work/types.ts';
import { useChangeView, useView } from '../board/work/view.ts';
import type { Group, Sort } from './arrange.ts';
import classes from './list.module.css';
import { PickBox, ROW_PITCH, TaskRow } from './task-row.tsx';
import { useCursor } from './use-cursor.ts';
import type { Picking } from './use-picked.ts';

const COLUMNS: [Sort, string][] = [
  ['priority', 'Priority'],
  ['id', 'Id'],
  ['status', 'Status'],
  ['title', 'Title'],
  ['due', 'Due'],
  ['estimate', 'Estimate'],
  ['assignee', 'Assignee'],
];

interface TaskTableProps {
  groups: Group[];
  sort: Sort;
  reverse: boolean;
  picking: Picking;
}

const idsOf = (tasks: readonly TaskCard[]) => tasks.map(({ id }) => id);

/** Headings and tasks are lines of one height, and only those near the screen are drawn. */
export function TaskTable({ groups, sort, reverse, picking }: TaskTableProps) {
  const { picked, pick } = picking;
  const changeView = useChangeView();
  const open = useView().task;
  const collapsed = useSet<string>();
  const lines = groups.flatMap((group): (Group | TaskCard)[] =>
    collapsed.has(group.key) ? [group] : [group, ...group.tasks],
  );
  const list = useRef<HTMLUListElement>(null);
  const { first, end } = useRowsInView(list, lines.length, ROW_PITCH);
  const { cursor, onFocus, onPick } = useCursor(idsOf(lines.filter((line) => 'id' in line)), picking);

  const pickAll = (label: string, tasks: readonly TaskCard[]) => {
    const count = tasks.filter(({ id }) => picked.has(id)).length;
    const isAll = count === tasks.length;
    return (
      <PickBox
        label={label}
        checked={isAll}
        partly={count > 0 && !isAll}
        onPick={() => pick(idsOf(tasks), !isAll)}
      />
    );
  };

  return (
    <div className={classes.scroller}>
      <div className={`${classes.line} ${classes.columns}`}>
        {pickAll(
          'Select all',
          groups.flatMap(({ tasks }) => tasks),
        )}
        {COLUMNS.map(([by, name]) => (
          <button
            key={by}
            type="button"
            className={classes[by]}
            aria-label={`Sort by ${name.toLowerCase()}`}
            aria-pressed={by === sort}
            onClick={() => changeView({ sort: by, reverse: (by === sort && !reverse) || undefined })}
          >
            {name}
            {by === sort && (reverse ? <ArrowUp size={11} /> : <ArrowDown size={11} />)}
          </button>
        ))}
      </div>
      <ul
        ref={list}
        className={classes.lines}
        aria-label="Tasks"
        style={{ height: lines.length * ROW_PITCH }}
      >
        {lines.map((line, place) => {
          const isNear = place >= first && place < end;
          const top = place * ROW_PITCH;
          if ('id' in line) {
            const state = { isPicked: picked.has(line.id), isOpen: line.id === open };
            return (
              (isNear || line.id === cursor) && (
                <TaskRow key={line.id} task={line} top={top} {...state} onFocus={onFocus} onPick={onPick} />
              )
            );
          }
          const { key, name, tasks } = line;
          return (
            isNear && (
              <li key={key} className={`${classes.line} ${classes.group}`} style={{ top }}>
                {pickAll(`Select all in ${name}`, tasks)}
                <ActionIcon
                  size={24}
                  aria-label={`Tasks of ${name}`}
                  aria-expanded={!collapsed.has(key)}
                  onClick={() => collapsed.delete(key) || collapsed.add(key)}
                >
                  {collapsed.has(key) ? <ChevronRight size={14} /> : <ChevronDown size={14} />}
                </ActionIcon>
                <h2>
                  <bdi>{name}</bdi> <span>{formatNumber(tasks.length)}</span>
                </h2>
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
