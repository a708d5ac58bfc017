import { ActionIcon, Button } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { X } from 'lucide-react';
import { useIsAdmin, useMe, useToolMutation, useUnsentText } from '../../../api/index.ts';
import { ActorLabel, ForMembers, formatInstant } from '../../../ui/index.ts';
import { PanelSection } from '../../../ui/layout/side-panel.tsx';
import { MentionBox } from '../../../ui/mentions/mention-box.tsx';
import type { TaskDetails } from '../work/types.ts';
import { deletedWithUndo } from '../work/writes.ts';
import { EditableText } from './editable-text.tsx';
import classes from './panel.module.css';
import { QUIET } from './parts.tsx';

export function Comments({
  taskId,
  projectId,
  comments,
}: {
  taskId: string;
  projectId: string;
  comments: TaskDetails['comments'];
}) {
  const me = useMe().person.id;
  const isAdmin = useIsAdmin();
  const remove = useToolMutation('scrum-board', 'delete-comment', {
    optimistic: ({ commentId }, cache) =>
      cache.update('scrum-board', 'get-task', (task) => ({
        ...task,
        comments: task.comments.filter(({ id }) => id !== commentId),
      })),
    toast: (comment) => deletedWithUndo(comment, 'the comment'),
  });
  const reword = useToolMutation('scrum-board', 'update-comment', {
    inlineError: true,
    optimistic: ({ commentId, text }, cache) =>
      cache.update('scrum-board', 'get-task', (task) => ({
        ...task,
        comments: task.comments.map((comment) => (comment.id === commentId ? { ...comment, text } : comment)),
      })),
  });

  return (
    <PanelSection title="Comments">
      {comments.map(({ id, actor, at, text }) => (
        <article key={id} className={classes.comment}>
          <div className={classes.byline}>
            <ActorLabel actor={actor} />
            <time className={classes.muted} dateTime={at}>
              {formatInstant(at)}
            </time>
            {(isAdmin || actor.id === me) && (
              <ActionIcon
                size={24}
                ml="auto"
                aria-label="Delete this comment"
                onClick={() => remove.mutate({ commentId: id })}
              >
                <X size={13} />
              </ActionIcon>
            )}
          </div>
          {actor.id === me && !actor.agent ? (
            <div className={classes.ownComment}>
              <EditableText
                {...QUIET}
                aria-label="Your comment"
                name={`${id} on ${taskId}`}
                value={text}
                check={(next) => (next ? undefined : 'Write something, or delete the comment.')}
                onSave={(next) => reword.mutateAsync({ commentId: id, text: next })}
              />
            </div>
          ) : (
            <p dir="auto">{text}</p>
          )}
        </article>
      ))}
      <ForMembers>
        <Composer taskId={taskId} projectId={projectId} />
      </ForMembers>
    </PanelSection>
  );
}

function Composer({ taskId, projectId }: { taskId: string; projectId: string }) {
  const [text, setText] = useUnsentText(`comment on ${taskId}`);
  const add = useToolMutation('scrum-board', 'add-comment', { onSuccess: () => setText('') });
  const send = () => {
    if (text.trim() && !add.isPending) add.mutate({ taskId, text });
  };
  return (
    <div className={classes.composer}>
      <MentionBox
        projectId={projectId}
        autosize
        aria-label="Write a comment"
        placeholder="Write a comment"
        dir="auto"
        readOnly={add.isPending}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
        onKeyDown={getHotkeyHandler([['mod+Enter', send]])}
      />
      {text.trim() && (
        <Button size="xs" loading={add.isPending} onClick={send}>
          Comment
        </Button>
      )}
    </div>
  );
}
