import { ActionIcon, Button, FileButton, Group } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { EyeOff, Paperclip, Share2, X } from 'lucide-react';
import { useRef, useState } from 'react';
import {
  useIsAdmin,
  useIsMember,
  useMe,
  usePagedTool,
  useToolMutation,
  useUnsentText,
} from '../../../api/index.ts';
import type { Cache } from '../../../api/mutations.ts';
import { ActorLabel, ForMembers, formatInstant } from '../../../ui/index.ts';
import { PanelSection } from '../../../ui/layout/side-panel.tsx';
import { MentionBox } from '../../../ui/mentions/mention-box.tsx';
import { AudienceChoice, AudienceMark, useClientName } from '../../client/sharing.tsx';
import { EditableProse } from '../../writing/editable-prose.tsx';
import { useFileBox } from '../../writing/use-file-box.ts';
import { namedWork } from '../../writing/work.ts';
import type { TaskDetails } from '../work/types.ts';
import { deletedWithUndo } from '../work/writes.ts';
import classes from './panel.module.css';
import { QUIET } from './parts.tsx';

type Comment = TaskDetails['comments'][number];

/** The task or story that they are on. */
interface Place {
  workId: string;
  projectId: string;
  /** The client that sees it. */
  sharedWith: string | null;
}

export function Comments({ comments, ...place }: Place & { comments: Comment[] }) {
  if (!useIsMember() && comments.length === 0) return null;
  return (
    <PanelSection title="Comments">
      {comments.map((comment) => (
        <CommentCard key={comment.id} comment={comment} {...place} />
      ))}
      <ForMembers>
        <Composer {...place} />
      </ForMembers>
    </PanelSection>
  );
}

export function StoryComments(place: Place) {
  const query = usePagedTool('scrum-board', 'list-comments', { storyId: place.workId, limit: 100 });
  return (
    <>
      {query.hasNextPage && (
        <Button
          size="xs"
          variant="default"
          loading={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          Show earlier comments
        </Button>
      )}
      <Comments {...place} comments={query.data?.pages.toReversed().flatMap((page) => page.comments) ?? []} />
    </>
  );
}

function preview(cache: Cache, change: (comments: Comment[]) => Comment[]): void {
  cache.update('scrum-board', 'get-task', (task) => ({ ...task, comments: change(task.comments) }));
  cache.update('scrum-board', 'list-comments', (page) => ({ ...page, comments: change(page.comments) }));
}

function CommentCard({ comment, sharedWith, ...place }: Place & { comment: Comment }) {
  const { id, actor, at, text, fromClient } = comment;
  // On work that is withdrawn it is still marked, since it comes back with that.
  const isShared = comment.sharedWith !== null && comment.sharedWith === (sharedWith ?? comment.sharedWith);
  const share = useToolMutation('scrum-board', 'share-comment', { inTurn: true });
  const [me, isMember, isAdmin] = [useMe().person.id, useIsMember(), useIsAdmin()];
  const remove = useToolMutation('scrum-board', 'delete-comment', {
    optimistic: (_args, cache) => preview(cache, (all) => all.filter((each) => each.id !== id)),
    toast: (deleted) => deletedWithUndo(deleted, 'the comment'),
  });
  const reword = useToolMutation('scrum-board', 'update-comment', {
    inlineError: true,
    optimistic: (next, cache) =>
      preview(cache, (all) => all.map((each) => (each.id === id ? { ...each, text: next.text } : each))),
  });
  const mayDecide = isMember && (isAdmin || actor.id === me);
  const change = isShared ? 'Make this comment internal' : 'Let the client see this comment';

  return (
    <article className={classes.comment}>
      <div className={classes.byline}>
        <ActorLabel actor={actor} />
        <time className={classes.muted} dateTime={at}>
          {formatInstant(at)}
        </time>
        {(isShared || fromClient) && <AudienceMark fromClient={fromClient} />}
        <span className={classes.cut} />
        {mayDecide && (sharedWith || isShared) && !fromClient && (
          <ActionIcon
            size={24}
            aria-label={change}
            title={change}
            onClick={() => share.mutate({ commentId: id, shared: !isShared })}
          >
            {isShared ? <EyeOff size={13} /> : <Share2 size={13} />}
          </ActionIcon>
        )}
        {mayDecide && (
          <ActionIcon
            size={24}
            aria-label="Delete this comment"
            onClick={() => remove.mutate({ commentId: id })}
          >
            <X size={13} />
          </ActionIcon>
        )}
      </div>
      <div className={classes.said}>
        <EditableProse
          {...QUIET}
          {...place}
          id={id}
          aria-label="Your comment"
          isAnothers={actor.id !== me || actor.agent !== undefined}
          saved={{
            name: `${id} on ${place.workId}`,
            value: text,
            check: (next) => (next ? undefined : 'Write something, or delete the comment.'),
            onSave: (next) => reword.mutateAsync({ commentId: id, text: next }),
          }}
        />
      </div>
    </article>
  );
}

function Composer({ workId, projectId, sharedWith }: Place) {
  const client = useClientName(projectId);
  const [shared, setShared] = useState(false);
  const [text, setText] = useUnsentText(`comment on ${workId}`);
  const add = useToolMutation('scrum-board', 'add-comment', {
    onSuccess() {
      setText('');
      setShared(false);
    },
  });
  const box = useRef<HTMLTextAreaElement>(null);
  const forgetChoice = useRef<() => void>(null);
  const files = useFileBox(workId);
  const isBusy = add.isPending || files.isUploading;
  const send = () => {
    if (text.trim() && !isBusy)
      add.mutate({ ...namedWork(workId), text, shared: shared && sharedWith !== null });
  };
  const choose = (chosen: File[]) => {
    if (box.current) void files.attachInto(box.current, chosen);
    forgetChoice.current?.();
  };
  return (
    <div className={classes.composer}>
      <MentionBox
        {...files.handlers}
        ref={box}
        projectId={projectId}
        autosize
        aria-label="Write a comment"
        placeholder={sharedWith ? 'Write a comment, internal unless you share it' : 'Write a comment'}
        dir="auto"
        readOnly={add.isPending}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
        onKeyDown={getHotkeyHandler([['mod+Enter', send]])}
      />
      {(text.trim() || isBusy) && (
        <Group gap={6} justify="end">
          {sharedWith && client && <AudienceChoice client={client} shared={shared} onChange={setShared} />}
          <FileButton multiple resetRef={forgetChoice} onChange={choose}>
            {(props) => (
              <ActionIcon {...props} aria-label="Put a file into the comment">
                <Paperclip size={14} />
              </ActionIcon>
            )}
          </FileButton>
          <Button size="xs" loading={isBusy} onClick={send}>
            Comment
          </Button>
        </Group>
      )}
    </div>
  );
}
