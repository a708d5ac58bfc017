import { MultiSelect, TagsInput, TextInput } from '@mantine/core';
import { useRef, useState } from 'react';
import type { ToolInput } from '../../../api/index.ts';
import { formatDuration, PersonPicker, toastError } from '../../../ui/index.ts';
import { readEstimate } from '../work/estimate.ts';
import { labelsOf } from '../work/filter.ts';
import { isFinished, STATUSES } from '../work/marks.tsx';
import { SprintPicker, StatusPicker, StoryPicker } from '../work/pickers.tsx';
import { usePlan } from '../work/reads.ts';
import type { TaskDetails } from '../work/types.ts';
import { useEditTask, useSetTaskStatus } from '../work/writes.ts';
import { EditableText } from './editable-text.tsx';
import classes from './panel.module.css';
import { Property, QUIET } from './parts.tsx';

type Changes = Omit<ToolInput<'scrum-board', 'update-task'>, 'taskId'>;

export function TaskProperties({ task }: { task: TaskDetails }) {
  const { id: taskId, projectId } = task;
  const { mutate } = useEditTask();
  const { mutateAsync } = useEditTask({ inlineError: true });
  const edit = (changes: Changes) => mutate({ taskId, ...changes });
  const setStatus = useSetTaskStatus();

  const tasks = usePlan(projectId).data?.tasks ?? [];
  const blockers = new Map(task.blockedBy.map((id) => [id, id]));
  for (const other of tasks) {
    if (other.id !== taskId && (!isFinished(other) || blockers.has(other.id)))
      blockers.set(other.id, `${other.id} ${other.title}`);
  }

  return (
    <div className={classes.properties}>
      <Property name="Status">
        <StatusPicker
          {...QUIET}
          aria-label="Status"
          statuses={STATUSES}
          value={task.status}
          onChange={(status) => setStatus.mutate({ taskId, status })}
        />
      </Property>
      <Property name="Assignee">
        <PersonPicker
          {...QUIET}
          aria-label="Assignee"
          placeholder="No one"
          clearable
          value={task.assignee}
          onChange={(assignee) => edit({ assignee })}
        />
      </Property>
      <Property name="Estimate">
        <EditableText
          {...QUIET}
          oneLine
          aria-label="Estimate"
          name={`${taskId}'s estimate`}
          placeholder="Such as 2h or 1:30"
          value={task.estimateMinutes === null ? '' : formatDuration(task.estimateMinutes)}
          check={(text) => readEstimate(text).error}
          onSave={(text) => mutateAsync({ taskId, estimateMinutes: readEstimate(text).minutes })}
        />
      </Property>
      <Property name="Sprint">
        <SprintPicker
          {...QUIET}
          aria-label="Sprint"
          projectId={projectId}
          value={task.sprintId}
          onChange={(sprintId) => edit({ sprintId })}
        />
      </Property>
      <Property name="Story">
        <StoryPicker
          {...QUIET}
          aria-label="Story"
          projectId={projectId}
          current={task.story}
          value={task.storyId}
          onChange={(story) => edit({ storyId: story?.id ?? null })}
        />
      </Property>
      <Property name="Labels">
        <TagsInput
          {...QUIET}
          aria-label="Labels"
          placeholder={task.labels.length > 0 ? '' : 'Add a label'}
          data={labelsOf(tasks)}
          value={task.labels}
          onChange={(labels) =>
            edit({ addLabels: lacking(labels, task.labels), removeLabels: lacking(task.labels, labels) })
          }
        />
      </Property>
      <Property name="Waits for">
        <MultiSelect
          {...QUIET}
          aria-label="Waits for"
          placeholder={task.blockedBy.length > 0 ? '' : 'No task'}
          searchable
          limit={50}
          nothingFoundMessage="No such open task"
          data={[...blockers].map(([value, label]) => ({ value, label }))}
          value={task.blockedBy}
          onChange={(ids) =>
            edit({
              addBlockedBy: lacking(ids, task.blockedBy),
              removeBlockedBy: lacking(task.blockedBy, ids),
            })
          }
        />
      </Property>
      <Property name="Due">
        <DueDate value={task.dueDate} onChange={(dueDate) => edit({ dueDate })} />
      </Property>
    </div>
  );
}

/** The items of a list that another does not have. */
const lacking = (list: string[], other: string[]) => list.filter((item) => !other.includes(item));

/** A date field reports every date on the way to the one meant. So typing is saved on leaving or Enter, and only a picked day at once. */
function DueDate({ value, onChange }: { value: string | null; onChange: (day: string | null) => void }) {
  const [typed, setTyped] = useState<string>();
  const isTyping = useRef(false);

  function save(field: HTMLInputElement): void {
    if (!field.validity.valid)
      toastError('The due date was not saved: it must be a whole date, from 1970 to 2199.');
    else if ((field.value || null) !== value) onChange(field.value || null);
    setTyped(undefined);
  }

  return (
    <TextInput
      {...QUIET}
      type="date"
      aria-label="Due"
      min="1970-01-01"
      max="2199-12-31"
      data-empty={!(typed ?? value) || undefined}
      value={typed ?? value ?? ''}
      onPointerDown={() => {
        isTyping.current = false;
      }}
      onKeyDown={({ key, currentTarget }) => {
        isTyping.current = true;
        if (key === 'Enter' && typed !== undefined) save(currentTarget);
      }}
      onChange={({ currentTarget }) =>
        isTyping.current ? setTyped(currentTarget.value) : save(currentTarget)
      }
      onBlur={({ currentTarget }) => typed !== undefined && save(currentTarget)}
    />
  );
}
