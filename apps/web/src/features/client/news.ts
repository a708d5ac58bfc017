import { useEffect } from 'react';
import { useIsRunning, useTool, useToolMutation } from '../../api/index.ts';

export function useUnread() {
  const enabled = useIsRunning('inbox');
  return useTool('inbox', 'list-inbox', { unread: true, limit: 50 }, { enabled }).data?.items ?? [];
}

/** What is on show has been read. */
export function useSeen(id: string): void {
  const { mutate } = useToolMutation('inbox', 'mark-read', { inTurn: true });
  const { id: itemId, latest: upTo } = useUnread().find(({ about }) => about === id) ?? {};
  useEffect(() => {
    if (itemId) mutate({ itemId, upTo });
  }, [mutate, itemId, upTo]);
}
