import { ActionIcon, Tooltip } from '@mantine/core';
import type { TaskStatus } from '@tutti/events';
import { Gauge, Plus, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { useProject, useToolMutation } from '../../api/index.ts';
import { FormDialog, formatNumber, NumberField, readNumber, writeNumber } from '../../ui/index.ts';
import classes from './board.module.css';
import { STATUS_NAMES, StatusIcon } from './work/marks.tsx';

interface ColumnHeadingProps {
  status: TaskStatus;
  /** All its tasks, filtered out or not: that is what the limit is about. */
  count: number;
  /** How many of them a filter leaves. */
  shown: number | undefined;
  limit: number | undefined;
  onAdd: (() => void) | undefined;
}

export function ColumnHeading({ status, count, shown, limit, onAdd }: ColumnHeadingProps) {
  const [editing, setEditing] = useState(false);
  const name = STATUS_NAMES[status];
  const over = limit !== undefined && count > limit;
  const limitable = onAdd !== undefined && status !== 'done' && status !== 'cancelled';
  return (
    <div className={classes.heading} data-over={over || undefined}>
      <StatusIcon status={status} />
      <h2>
        <span>{name}</span>{' '}
        <span className={classes.count}>
          {shown !== undefined && `${formatNumber(shown)} of `}
          {formatNumber(count)}
          {limit !== undefined && ` / ${limit}`}
          {over && <TriangleAlert size={11} aria-label=", over the limit" />}
        </span>
      </h2>
      {limitable && (
        <Tooltip label="WIP limit">
          <ActionIcon
            size={24}
            className={classes.onHover}
            aria-label={`WIP limit of ${name}`}
            onClick={() => setEditing(true)}
          >
            <Gauge size={14} />
          </ActionIcon>
        </Tooltip>
      )}
      {onAdd && (
        <ActionIcon size={24} aria-label={`Add a task to ${name}`} onClick={onAdd}>
          <Plus size={14} />
        </ActionIcon>
      )}
      {editing && limitable && (
        <WipLimitDialog status={status} limit={limit} onClose={() => setEditing(false)} />
      )}
    </div>
  );
}

interface WipLimitDialogProps {
  status: Exclude<TaskStatus, 'done' | 'cancelled'>;
  limit: number | undefined;
  onClose: () => void;
}

function WipLimitDialog({ status, limit, onClose }: WipLimitDialogProps) {
  const projectName = useProject()?.id;
  const [typed, setTyped] = useState(writeNumber(limit));
  const save = useToolMutation('scrum-board', 'set-wip-limit', { inlineError: true, onSuccess: onClose });
  return (
    <FormDialog
      title={`WIP limit of ${STATUS_NAMES[status]}`}
      size="sm"
      submitLabel="Save"
      write={save}
      onSubmit={() => save.mutate({ status, limit: readNumber(typed) ?? null, projectName })}
      onClose={onClose}
    >
      <NumberField
        label="Most tasks at once"
        data-field="limit"
        description="For everyone in this project. A column over its limit is flagged, and still takes cards."
        placeholder="No limit"
        data-autofocus
        whole
        min={0}
        value={typed}
        onChange={setTyped}
      />
    </FormDialog>
  );
}
