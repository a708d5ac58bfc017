import { Button } from '@mantine/core';
import { workOf } from '@tutti/events';
import { Bell, BellOff } from 'lucide-react';
import { useIsRunning, useTool, useToolMutation } from '../../api/index.ts';

export function FollowButton(work: { taskId?: string; storyId?: string }) {
  const { data } = useTool('inbox', 'get-following', work, {
    enabled: useIsRunning('inbox'),
    changesOn: /^inbox:following|^scrum:/,
  });
  const follow = useToolMutation('inbox', 'follow', {
    inTurn: true,
    optimistic: ({ following = true }, cache) =>
      cache.update('inbox', 'get-following', (now) =>
        workOf(now).id === workOf(work).id ? { ...now, following } : now,
      ),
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
      onClick={() => follow.mutate({ ...work, following: !following })}
    >
      {following ? 'Unfollow' : 'Follow'}
    </Button>
  );
}
