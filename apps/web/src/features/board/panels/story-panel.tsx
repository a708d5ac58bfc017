import { StoryStatus } from '@tutti/events';
import { readTool, usePagedTool, useToolMutation } from '../../../api/index.ts';
import { faultInNumber, Loaded, Notice, readNumber, writeNumber } from '../../../ui/index.ts';
import { PanelSection } from '../../../ui/layout/side-panel.tsx';
import { SharingProperty } from '../../client/sharing.tsx';
import { FollowButton } from '../../inbox/follow-button.tsx';
import { Attachments } from '../../writing/attachments.tsx';
import { PRIORITY_NAMES, STATUS_NAMES } from '../work/marks.tsx';
import { PriorityPicker, SprintPicker, StatusPicker } from '../work/pickers.tsx';
import { QuickAdd } from '../work/quick-add.tsx';
import { AssigneeMenu, StatusMenu } from '../work/quick-edits.tsx';
import { useEveryPage } from '../work/reads.ts';
import type { StoryDetails, TaskCard } from '../work/types.ts';
import { useOpenPanel } from '../work/view.ts';
import { useDeleteStory, useEditStory } from '../work/writes.ts';
import { StoryComments } from './comments.tsx';
import { EditableText } from './editable-text.tsx';
import { History } from './history.tsx';
import classes from './panel.module.css';
import { DeleteButton, Property, QUIET, TitleAndDescription } from './parts.tsx';
import { EpicProperty, ProjectProperty } from './pickers.tsx';
import { useItsProject } from './use-its-project.ts';

export default function StoryPanel({ storyId }: { storyId: string }) {
  const query = usePagedTool('scrum-board', 'get-story', { storyId, limit: 1_000 });
  useEveryPage(query);
  useItsProject(query.data?.pages[0]?.projectId);
  return (
    <Loaded query={query} compact>
      {({ pages }) => pages[0] && <Story story={pages[0]} tasks={pages.flatMap((page) => page.tasks)} />}
    </Loaded>
  );
}

function Story({ story, tasks }: { story: StoryDetails; tasks: TaskCard[] }) {
  const { id: storyId, projectId } = story;
  const { mutate } = useEditStory();
  const { mutateAsync } = useEditStory({ inlineError: true });
  const read = () => readTool('scrum-board', 'get-story', { storyId, limit: 1 });
  const remove = useDeleteStory();
  // Its tasks decide the rest, so such a story can only be cancelled or reopened.
  const uncancelled = story.status === 'cancelled' ? 'todo' : story.status;
  const statuses: StoryStatus[] = tasks.length === 0 ? StoryStatus.options : [uncancelled, 'cancelled'];

  return (
    <>
      <TitleAndDescription
        item={story}
        read={read}
        onSave={(changes) => mutateAsync({ storyId, ...changes })}
      />
      <div className={classes.properties}>
        <Property name="Status" text={STATUS_NAMES[story.status]}>
          <StatusPicker
            {...QUIET}
            aria-label="Status"
            statuses={statuses}
            value={story.status}
            onChange={(status) => mutate({ storyId, status })}
          />
        </Property>
        <Property name="Points" text={writeNumber(story.storyPoints)}>
          <EditableText
            {...QUIET}
            oneLine
            aria-label="Points"
            name={`${storyId}'s points`}
            inputMode="decimal"
            placeholder="Not estimated"
            value={writeNumber(story.storyPoints)}
            check={(text) => faultInNumber(text, { min: 0 })}
            onSave={(text) => mutateAsync({ storyId, storyPoints: readNumber(text) ?? null })}
          />
        </Property>
        <Property name="Priority" text={PRIORITY_NAMES[story.priority]}>
          <PriorityPicker
            {...QUIET}
            aria-label="Priority"
            value={story.priority}
            onChange={(priority) => mutate({ storyId, priority })}
          />
        </Property>
        <Property name="Sprint" text={story.sprint?.name ?? 'Backlog'}>
          <SprintPicker
            {...QUIET}
            aria-label="Sprint"
            projectId={projectId}
            value={story.sprintId}
            onChange={(sprintId) => mutate({ storyId, sprintId })}
          />
        </Property>
        <EpicProperty
          projectId={projectId}
          value={story.epicId}
          onChange={(epicId) => mutate({ storyId, epicId })}
        />
        <ProjectProperty projectId={projectId} work={{ storyIds: [storyId] }} />
        <SharingProperty work={story} />
      </div>
      {story.countedIn && story.countedIn !== story.sprintId && (
        <Notice>Its points were counted in {story.countedIn}, so no later sprint counts them.</Notice>
      )}
      <PanelSection title="Acceptance criteria">
        <div className={classes.flush}>
          <EditableText
            {...QUIET}
            aria-label="Acceptance criteria, one on each line"
            placeholder="What must be true when it is done? One on each line"
            value={story.acceptanceCriteria.join('\n')}
            name={`${storyId}'s acceptance criteria`}
            latest={() =>
              read().then((now) => ({ value: now.acceptanceCriteria.join('\n'), version: now.version }))
            }
            onSave={(text, expectedVersion) =>
              mutateAsync({ storyId, acceptanceCriteria: text.split('\n'), expectedVersion })
            }
          />
        </div>
      </PanelSection>
      <Tasks storyId={storyId} tasks={tasks} />
      <Attachments workId={storyId} attachments={story.attachments} />
      <StoryComments workId={storyId} projectId={projectId} sharedWith={story.sharedWith} />
      <FollowButton storyId={storyId} />
      <History projectId={projectId} entries={story.history} />
      <DeleteButton onDelete={() => remove.mutate({ storyId })}>
        {tasks.length > 0 ? 'Delete story and its tasks' : 'Delete story'}
      </DeleteButton>
    </>
  );
}

function Tasks({ storyId, tasks }: { storyId: string; tasks: TaskCard[] }) {
  const openPanel = useOpenPanel();
  const create = useToolMutation('scrum-board', 'create-task');
  return (
    <PanelSection title="Tasks">
      {tasks.map((task) => (
        <div key={task.id} className={classes.task}>
          <StatusMenu task={task} />
          <button type="button" className={classes.reference} onClick={() => openPanel({ task: task.id })}>
            <span className={classes.muted}>{task.id}</span>
            <span className={classes.cut}>{task.title}</span>
          </button>
          <AssigneeMenu task={task} />
        </div>
      ))}
      <QuickAdd
        name={`task in ${storyId}`}
        label="Add a task"
        placeholder="Add a task"
        onAdd={(title) => create.mutateAsync({ title, storyId })}
      />
    </PanelSection>
  );
}
