import { useIsRunning, useTool } from '../../api/index.ts';

/** Every page has the count, so it is spared the changes that cannot hide an item or bring one back. */
const changesOn = /^inbox:|-(deleted|restored|left|arrived)$/;

export function useUnreadCount(): number {
  return (
    useTool('inbox', 'count-inbox', {}, { enabled: useIsRunning('inbox'), changesOn }).data?.unreadCount ?? 0
  );
}
