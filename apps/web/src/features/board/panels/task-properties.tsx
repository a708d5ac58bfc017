import { MultiSelect, TagsInput } from '@mantine/core';
import type { ToolInput } from '../../../api/index.ts';
import { formatDay, formatDuration, PersonName, PersonPicker } from '../../../ui/index.ts';
import { SharingProperty } from '../../client/sharing.tsx';
import { readEstimate } from '../work/estimate.ts';
import { labelsOf } from '../work/filter.ts';
import { isFinished, PRIORITY_NAMES, STATUS_NAMES, STATUSES } from '../work/marks.tsx';
import { PriorityPicker, SprintPicker, StatusPicker, StoryPicker } from '../work/pickers.tsx';
import { usePlan } from '../work/reads.ts';
import type { TaskDetails } from '../work/types.ts';
import { useEditTask, useSetTaskStatus } from '../work/writes.ts';
import { DueDate } from './due-date.tsx';
import { EditableText } from './editable-text.tsx';
import classes from './panel.module.css';
import { Property, QUIET } from './parts.tsx';
import { AgentProperty, EpicProperty, ProjectProperty } from './pickers.tsx';

type Changes = Omit<ToolInput<'scrum-board', 'update-task'>, 'taskId'>;

export function TaskProperties({ task }: { task: TaskDetails }) {
  const { id: taskId, projectId } = task;
  const { mutate } = useEditTask();
  const { mutateAsync } = useEditTask({ inlineError: true });
  const edit = (changes: Changes) => mutate({ taskId, ...changes });
  const setStatus = useSetTaskStatus();

  const priority = task.priority ?? task.story?.priority ?? 'medium';
  const estimate = task.estimateMinutes === null ? '' : formatDuration(task.estimateMinutes);

  const tasks = usePlan(projectId).data?.tasks ?? [];
  const blockers = new Map(task.blockedBy.map((id) => [id, id]));
  for (const other of tasks) {
    if (other.id !== taskId && (!isFinished(other) || blockers.has(other.id)))
      blockers.set(other.id, `${other.id} ${other.title}`);
  }

  return (
    <div className={classes.properties}>
      <Property name="Status" text={STATUS_NAMES[task.status]}>
        <StatusPicker
          {...QUIET}
          aria-label="Status"
          statuses={STATUSES}
          value={task.status}
          onChange={(status) => setStatus.mutate({ taskId, status })}
        />
      </Property>
      <Property name="Priority" text={PRIORITY_NAMES[priority]}>
        <PriorityPicker
          {...QUIET}
          aria-label="Priority"
          value={priority}
          onChange={(next) => edit({ priority: next })}
        />
      </Property>
      <Property name="Assignee" text={<PersonName userId={task.assignee} size={18} />}>
        <PersonPicker
          {...QUIET}
          aria-label="Assignee"
          placeholder="No one"
          clearable
          value={task.assignee}
          onChange={(assignee) => edit({ assignee })}
        />
      </Property>
      <AgentProperty value={task.agent} onChange={(agent) => edit({ agent })} />
      <Property name="Estimate" text={estimate}>
        <EditableText
          {...QUIET}
          oneLine
          aria-label="Estimate"
          name={`${taskId}'s estimate`}
          placeholder="Such as 2h or 1:30"
          value={estimate}
          check={(text) => readEstimate(text).error}
          onSave={(text) => mutateAsync({ taskId, estimateMinutes: readEstimate(text).minutes })}
        />
      </Property>
      <Property name="Sprint" text={task.sprint?.name ?? 'Backlog'}>
        <SprintPicker
          {...QUIET}
          aria-label="Sprint"
          projectId={projectId}
          value={task.sprintId}
          onChange={(sprintId) => edit({ sprintId })}
        />
      </Property>
      <Property name="Story" text={task.story?.title}>
        <StoryPicker
          {...QUIET}
          aria-label="Story"
          projectId={projectId}
          current={task.story}
          value={task.storyId}
          onChange={(story) => edit({ storyId: story?.id ?? null })}
        />
      </Property>
      <EpicProperty
        projectId={projectId}
        value={task.epicId}
        inherited={task.story?.epicId}
        onChange={(epicId) => edit({ epicId })}
      />
      <Property name="Labels" text={task.labels.join(', ')}>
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
      <Property name="Waits for" text={task.blockedBy.map((id) => blockers.get(id)).join(', ')}>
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
      <Property name="Due" text={task.dueDate && formatDay(task.dueDate)}>
        <DueDate value={task.dueDate} onChange={(dueDate) => edit({ dueDate })} />
      </Property>
      <ProjectProperty projectId={projectId} work={{ taskIds: [taskId] }} />
      <SharingProperty work={task} />
    </div>
  );
}

/** The items of a list that another does not have. */
const lacking = (list: string[], other: string[]) => list.filter((item) => !other.includes(item));
