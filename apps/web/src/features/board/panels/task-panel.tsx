import { Button } from '@mantine/core';
import { readTool, usePagedTool } from '../../../api/index.ts';
import { Loaded } from '../../../ui/index.ts';
import { PanelSection } from '../../../ui/layout/side-panel.tsx';
import { TaskRuns } from '../../agents/task-runs.tsx';
import { FollowButton } from '../../inbox/follow-button.tsx';
import { TaskPullRequests } from '../../pull-requests/task-pull-requests.tsx';
import { Attachments } from '../../writing/attachments.tsx';
import { StatusIcon } from '../work/marks.tsx';
import type { TaskDetails } from '../work/types.ts';
import { useOpenPanel } from '../work/view.ts';
import { useDeleteTask, useEditTask } from '../work/writes.ts';
import { Comments } from './comments.tsx';
import { History } from './history.tsx';
import { Links } from './links.tsx';
import classes from './panel.module.css';
import { DeleteButton, TitleAndDescription } from './parts.tsx';
import { TaskProperties } from './task-properties.tsx';
import { TaskTime } from './task-time.tsx';
import { useItsProject } from './use-its-project.ts';

export default function TaskPanel({ taskId }: { taskId: string }) {
  const query = usePagedTool('scrum-board', 'get-task', { taskId, limit: 100 });
  const { mutateAsync: edit } = useEditTask({ inlineError: true });
  const remove = useDeleteTask();
  useItsProject(query.data?.pages[0]?.projectId);

  return (
    <Loaded query={query} compact>
      {({ pages }) => {
        const [task] = pages;
        if (!task) return null;
        const oldestFirst = pages.toReversed();
        return (
          <>
            <TitleAndDescription
              item={task}
              read={() => readTool('scrum-board', 'get-task', { taskId: task.id, brief: true })}
              onSave={(changes) => edit({ taskId: task.id, ...changes })}
            />
            <TaskProperties task={task} />
            <TaskRuns taskId={task.id} />
            <TaskPullRequests task={task} />
            {task.story && <ItsStory story={task.story} />}
            <Attachments workId={task.id} attachments={task.attachments} />
            <Links taskId={task.id} links={task.links} />
            <TaskTime task={task} />
            {query.hasNextPage && (
              <Button
                size="xs"
                variant="default"
                loading={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                Show earlier comments and history
              </Button>
            )}
            <Comments
              workId={task.id}
              sharedWith={task.sharedWith}
              projectId={task.projectId}
              comments={oldestFirst.flatMap((page) => page.comments)}
            />
            <FollowButton taskId={task.id} />
            <History projectId={task.projectId} entries={oldestFirst.flatMap((page) => page.history)} />
            <DeleteButton onDelete={() => remove.mutate({ taskId: task.id })}>Delete task</DeleteButton>
          </>
        );
      }}
    </Loaded>
  );
}

function ItsStory({ story }: { story: NonNullable<TaskDetails['story']> }) {
  const openPanel = useOpenPanel();
  return (
    <PanelSection title="Part of">
      <button type="button" className={classes.reference} onClick={() => openPanel({ story: story.id })}>
        <StatusIcon status={story.status} />
        <span className={classes.muted}>{story.id}</span>
        <span className={classes.cut}>{story.title}</span>
      </button>
      {story.acceptanceCriteria.length > 0 && (
        <ul className={classes.criteria} aria-label="Acceptance criteria">
          {story.acceptanceCriteria.map((criterion, index) => (
            <li key={index}>{criterion}</li>
          ))}
        </ul>
      )}
    </PanelSection>
  );
}
