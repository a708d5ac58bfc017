import { Button, CloseButton } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { type ToolInput, useIsMember, usePeople, useProject, useProjects } from '../../api/index.ts';
import { AgentAvatar, formatNumber, PersonAvatar } from '../../ui/index.ts';
import { agentHandles } from '../board/panels/pickers.tsx';
import { useDeleteTasks, useMoveToProject, useUpdateTasks } from '../board/work/bulk-writes.ts';
import { labelsOf } from '../board/work/filter.ts';
import {
  PRIORITIES,
  PRIORITY_NAMES,
  PriorityIcon,
  STATUS_NAMES,
  STATUSES,
  StatusIcon,
} from '../board/work/marks.tsx';
import { openSprints, useEpicNames, useSprints } from '../board/work/reads.ts';
import type { TaskCard } from '../board/work/types.ts';
import { type Action, ActionMenu } from './action-menu.tsx';
import classes from './list.module.css';

/** As many as update-tasks takes. */
const MOST_AT_ONCE = 1_000;

type Changes = Omit<ToolInput<'scrum-board', 'update-tasks'>, 'taskIds'>;

interface BulkBarProps {
  chosen: TaskCard[];
  all: TaskCard[];
  onClear: () => void;
}

/** What can be done to the selected tasks. Each choice is one call, and so one undo. */
export function BulkBar({ chosen, all, onClear }: BulkBarProps) {
  const taskIds = chosen.map(({ id }) => id);
  const actions = useActions(chosen, all);
  const remove = useDeleteTasks();
  const [open, setOpen] = useState<string>();
  const isMember = useIsMember();
  const mayAct = isMember && chosen.length <= MOST_AT_ONCE;
  useHotkeys(mayAct ? actions.map(({ key, name }) => [key, () => setOpen(name)]) : []);

  if (!isMember) return null;
  return (
    <div className={classes.bar} role="toolbar" aria-label="Selected tasks">
      <output>{formatNumber(chosen.length)} selected</output>
      <div className={classes.actions}>
        {mayAct ? (
          <>
            {actions.map((action) => (
              <ActionMenu
                key={action.name}
                action={action}
                opened={open === action.name}
                onToggle={(opened) => setOpen(opened ? action.name : undefined)}
              />
            ))}
            <Button
              size="compact-sm"
              variant="subtle"
              color="gray"
              onClick={() => remove.mutate({ taskIds })}
            >
              Delete
            </Button>
          </>
        ) : (
          `Select at most ${formatNumber(MOST_AT_ONCE)} to change them at once.`
        )}
      </div>
      <CloseButton size="sm" aria-label="Clear the selection" onClick={onClear} />
    </div>
  );
}

function useActions(chosen: TaskCard[], all: TaskCard[]): Action[] {
  const taskIds = chosen.map(({ id }) => id);
  const projectId = useProject()?.id;
  const [update, move] = [useUpdateTasks(), useMoveToProject()];
  const [people, projects, epics] = [usePeople(), useProjects(), useEpicNames(projectId)];
  const sprints = openSprints(useSprints(projectId).data);
  const agents = useQuery(agentHandles).data ?? [];

  const to = (name: string, changes: Changes, icon?: Action['options'][number]['icon']) => ({
    name,
    icon,
    choose: () => update.mutate({ taskIds, ...changes }),
  });
  const isOnAll = (label: string) => chosen.every(({ labels }) => labels.includes(label));
  const actions: Action[] = [
    {
      name: 'Status',
      key: 'S',
      options: STATUSES.map((status) => to(STATUS_NAMES[status], { status }, <StatusIcon status={status} />)),
    },
    {
      name: 'Priority',
      key: 'P',
      options: PRIORITIES.map((priority) =>
        to(PRIORITY_NAMES[priority], { priority }, <PriorityIcon priority={priority} />),
      ),
    },
    {
      name: 'Assign',
      key: 'A',
      options: [
        ...[...people, { id: null, name: 'No one' }].map(({ id, name }) =>
          to(name, { assignee: id }, <PersonAvatar userId={id} size={18} />),
        ),
        ...agents.map(({ handle, name }) =>
          to(`@${handle}`, { agent: handle }, <AgentAvatar name={name} size={18} />),
        ),
        ...(chosen.some(({ agent }) => agent) ? [to('No agent', { agent: null })] : []),
      ],
    },
    {
      name: 'Label',
      key: 'L',
      options: [
        ...labelsOf(all).flatMap((label) => (isOnAll(label) ? [] : to(label, { addLabels: [label] }))),
        ...labelsOf(chosen).map((label) => to(`Remove ${label}`, { removeLabels: [label] })),
      ],
      create: (label) => to(`Add “${label}”`, { addLabels: [label] }),
    },
    {
      name: 'Sprint',
      key: 'M',
      options: [...sprints, { id: null, name: 'Backlog' }].map(({ id, name }) => to(name, { sprintId: id })),
    },
    {
      name: 'Epic',
      key: 'E',
      options:
        epics.size === 0
          ? []
          : [
              ...[...epics].map(([epicId, title]) => to(title, { epicId })),
              to('No epic of their own', { epicId: null }),
            ],
    },
    {
      name: 'Project',
      key: 'shift+M',
      options: projects
        .filter(({ id }) => id !== projectId)
        .map(({ id, name }) => ({ name, choose: () => move.mutate({ taskIds, projectName: id }) })),
    },
  ];
  return actions.filter(({ options, create }) => options.length > 0 || create);
}
