import { Button, Group, Stack, Textarea } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { type ComponentProps, type ReactNode } from 'react';
import { useUnsentText } from '../../api/index.ts';
import { formatInstant, MoreButton, Section } from '../../ui/index.ts';
import panel from '../board/panels/panel.module.css';
import { Prose } from '../writing/prose.tsx';

interface Said {
  id: string;
  author: string;
  text: string;
  at: string;
}

interface ConversationProps<Comment extends Said> {
  /** The id of what it is about. */
  on: string;
  /** Its first page has the latest. */
  query: ComponentProps<typeof MoreButton>['query'] & {
    data: { pages: { comments: Comment[] }[] } | undefined;
  };
  isSending: boolean;
  /** It shows a refusal itself. */
  onSend: (text: string) => Promise<unknown>;
  /** For the team: beside a comment's author, and beside the button. */
  marksOf?: (comment: Comment) => ReactNode;
  choice?: ReactNode;
}

/** Comments between the team and a client, with a box for the next. */
export function Conversation<Comment extends Said>(props: ConversationProps<Comment>) {
  const { on, query, isSending, onSend, marksOf, choice } = props;
  const [text, setText] = useUnsentText(`comment on ${on}`);
  const send = () => {
    if (text.trim() && !isSending)
      onSend(text).then(
        () => setText(''),
        () => {},
      );
  };
  return (
    <Section title="Comments">
      <MoreButton query={query} />
      {query.data?.pages.toReversed().flatMap(({ comments }) =>
        comments.map((comment) => (
          <article key={comment.id} className={panel.comment}>
            <div className={panel.byline}>
              <bdi>{comment.author}</bdi>
              <time className={panel.muted} dateTime={comment.at}>
                {formatInstant(comment.at)}
              </time>
              {marksOf?.(comment)}
            </div>
            <Prose text={comment.text} />
          </article>
        )),
      )}
      <Stack gap={6}>
        <Textarea
          autosize
          minRows={2}
          aria-label="Write a comment"
          placeholder="Write a comment"
          dir="auto"
          readOnly={isSending}
          value={text}
          onChange={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={getHotkeyHandler([['mod+Enter', send]])}
        />
        {text.trim() && (
          <Group justify="end">
            {choice}
            <Button size="xs" loading={isSending} onClick={send}>
              Comment
            </Button>
          </Group>
        )}
      </Stack>
    </Section>
  );
}
