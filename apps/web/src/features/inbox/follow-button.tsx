import { Button } from '@mantine/core';
import { Bell, BellOff } from 'lucide-react';
import { useIsRunning, useTool, useToolMutation } from '../../api/index.ts';

export function FollowButton({ taskId }: { taskId: string }) {
  const { data } = useTool(
    'inbox',
    'get-following',
    { taskId },
    { enabled: useIsRunning('inbox'), changesOn: /^inbox:following|^scrum:/ },
  );
  const follow = useToolMutation('inbox', 'follow', {
    inTurn: true,
    optimistic: ({ following = true }, cache) =>
      cache.update('inbox', 'get-following', (now) => (now.taskId === taskId ? { ...now, following } : now)),
  });
  if (!data) return null;
  const { following } = data;
  return (
    <Button
      size="compact-xs"
      variant="subtle"
      color="gray"
      style={{ flex: 'none', justifySelf: 'start' }}
      title="Followers are told of its comments"
      leftSection={following ? <BellOff size={13} /> : <Bell size={13} />}
      onClick={() => follow.mutate({ taskId, following: !following })}
    >
      {following ? 'Unfollow' : 'Follow'}
    </Button>
  );
}
