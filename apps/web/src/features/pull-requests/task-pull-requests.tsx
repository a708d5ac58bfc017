import { ActionIcon } from '@mantine/core';
import { Unlink } from 'lucide-react';
import { useToolMutation } from '../../api/index.ts';
import { ForMembers, PanelSection } from '../../ui/index.ts';
import { undoable } from '../board/work/bulk-writes.ts';
import type { TaskDetails } from '../board/work/types.ts';
import { PullRequestList } from './pull-request-list.tsx';

export function TaskPullRequests({ task: { id: taskId, pullRequests } }: { task: TaskDetails }) {
  const unlink = useToolMutation('scrum-board', 'unlink-pull-request', {
    toast: (result, { pullRequest }) => undoable(`Unlinked ${pullRequest}`, result),
  });
  if (pullRequests.length === 0) return null;
  return (
    <PanelSection title="Pull requests">
      <PullRequestList
        pullRequests={pullRequests}
        action={({ id }) => (
          <ForMembers>
            <ActionIcon
              size={24}
              ml="auto"
              aria-label={`Unlink ${id}`}
              onClick={() => unlink.mutate({ taskId, pullRequest: id })}
            >
              <Unlink size={13} />
            </ActionIcon>
          </ForMembers>
        )}
      />
    </PanelSection>
  );
}
