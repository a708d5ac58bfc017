import { ActionIcon } from '@mantine/core';
import { X } from 'lucide-react';
import { useState } from 'react';
import { callTool, type ToolOutput, useIsAdmin, usePagedTool, useToolMutation } from '../../api/index.ts';
import type { Statement } from '../billing/answers.ts';
import { Conversation } from './conversation.tsx';
import { AudienceChoice, AudienceMark } from './sharing.tsx';

/** For an admin, and for the client. */
export function StatementComments({ statement: { id: statementId, client } }: { statement: Statement }) {
  const isAdmin = useIsAdmin();
  const [shared, setShared] = useState(false);
  const query = usePagedTool('project-economics', 'list-statement-comments', { statementId });
  const add = useToolMutation('project-economics', 'comment-on-statement', {
    onSuccess: () => setShared(false),
  });
  const remove = useToolMutation('project-economics', 'delete-statement-comment', {
    toast: ({ traceId }) => ({
      message: 'Deleted the comment',
      undo: () => callTool('workspace', 'revert', { traceIds: [traceId] }),
    }),
  });
  return (
    <Conversation<ToolOutput<'project-economics', 'comment-on-statement'>>
      on={statementId}
      query={query}
      isSending={add.isPending}
      onSend={(text) => add.mutateAsync({ statementId, text, shared })}
      choice={isAdmin && client && <AudienceChoice client={client} shared={shared} onChange={setShared} />}
      marksOf={(comment) =>
        isAdmin && (
          <>
            {comment.shared && <AudienceMark fromClient={comment.fromClient} />}
            <ActionIcon
              size={24}
              ml="auto"
              aria-label="Delete this comment"
              onClick={() => remove.mutate({ commentId: comment.id })}
            >
              <X size={13} />
            </ActionIcon>
          </>
        )
      }
    />
  );
}
