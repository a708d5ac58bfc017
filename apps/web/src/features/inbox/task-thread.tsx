import { usePersonName, useProjects, useTool } from '../../api/index.ts';
import { formatDay, Loaded } from '../../ui/index.ts';
import { Comments, StoryComments } from '../board/panels/comments.tsx';
import { STATUS_NAMES, StatusIcon } from '../board/work/marks.tsx';
import { LinkedProse } from '../writing/prose.tsx';
import { Byline, EntryCard } from './entry-card.tsx';
import classes from './inbox.module.css';
import type { Item } from './items.ts';

const LATEST_COMMENTS = 8;

/** A task with its latest comments, and a box for the reply. */
export function TaskThread({ item: { about: taskId, entries } }: { item: Item }) {
  const query = useTool('scrum-board', 'get-task', { taskId, limit: LATEST_COMMENTS });
  const nameOf = usePersonName();
  const projects = useProjects({ includeArchived: true });
  return (
    <Loaded query={query} compact>
      {({ id, projectId, status, assignee, dueDate, description, comments, sharedWith }) => {
        const facts = [
          STATUS_NAMES[status],
          id,
          projects.length > 1 && projects.find((project) => project.id === projectId)?.name,
          assignee && nameOf(assignee),
          dueDate && `Due ${formatDay(dueDate)}`,
        ];
        const unshown = entries.filter(({ commentId }) => !comments.some((each) => each.id === commentId));
        return (
          <>
            <p className={classes.byline}>
              <StatusIcon status={status} />
              {facts.filter(Boolean).join(' · ')}
            </p>
            {description && <LinkedProse text={description} projectId={projectId} />}
            {unshown
              .toReversed()
              .map((entry) =>
                entry.commentId ? (
                  <EntryCard key={entry.number} entry={entry} />
                ) : (
                  <Byline key={entry.number} entry={entry} />
                ),
              )}
            <Comments sharedWith={sharedWith} workId={id} projectId={projectId} comments={comments} />
          </>
        );
      }}
    </Loaded>
  );
}

/** The same for a story. */
export function StoryThread({ item: { about: storyId, entries } }: { item: Item }) {
  const query = useTool('scrum-board', 'get-story', { storyId, limit: 1 });
  return (
    <Loaded query={query} compact>
      {({ projectId, status, description, sharedWith }) => (
        <>
          <p className={classes.byline}>
            <StatusIcon status={status} />
            {STATUS_NAMES[status]} · {storyId}
          </p>
          {description && <LinkedProse text={description} projectId={projectId} />}
          {entries
            .toReversed()
            .map((entry) => !entry.commentId && <Byline key={entry.number} entry={entry} />)}
          <StoryComments sharedWith={sharedWith} workId={storyId} projectId={projectId} />
        </>
      )}
    </Loaded>
  );
}
