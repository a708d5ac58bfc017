import {
  AtSign,
  Bell,
  Bot,
  BotOff,
  CalendarClock,
  CircleAlert,
  CircleHelp,
  Clock,
  Handshake,
  LockOpen,
  type LucideIcon,
  MessageSquare,
  ShieldCheck,
  UserRoundPlus,
  Wallet,
} from 'lucide-react';
import { callTool, type ToolOutput, useToolMutation } from '../../api/index.ts';
import { formatCount, formatDay, formatInstant } from '../../ui/index.ts';

export type Item = ToolOutput<'inbox', 'list-inbox'>['items'][number];
export type Entry = Item['entries'][number];

const ICONS: Record<string, LucideIcon> = {
  assignment: UserRoundPlus,
  mention: AtSign,
  comment: MessageSquare,
  'client-comment': Handshake,
  unblocked: LockOpen,
  due: CalendarClock,
  question: CircleHelp,
  approval: ShieldCheck,
  'run-finished': Bot,
  'run-lost': BotOff,
  'budget-alert': Wallet,
  'build-failed': CircleAlert,
  timesheet: Clock,
  'timesheet-returned': Clock,
  'timesheet-missing': Clock,
};

export const iconOf = ({ kind }: Item) => ICONS[kind] ?? Bell;

const withDayInWords = (text: string) =>
  text.replace(/\d{4}-\d\d-\d\d$/, (day) => (Date.parse(day) ? formatDay(day) : day));

export const summaryOf = ({ summary }: Item | Entry) => withDayInWords(summary);

export const nameOf = ({ title, aboutType }: Item | Entry) =>
  aboutType === 'timesheet' ? withDayInWords(title) : title;

export const titleOf = (item: Item) =>
  item.others > 0 ? `${nameOf(item)}, and ${item.others} more` : nameOf(item);

export function useMarkRead() {
  return useToolMutation('inbox', 'mark-read', {
    inTurn: true,
    optimistic({ itemId, read = true }, cache) {
      const marked = (item: Item) => (item.id === itemId ? { ...item, read } : item);
      cache.update('inbox', 'list-inbox', (page) => ({ ...page, items: page.items.map(marked) }));
      cache.update('inbox', 'get-inbox-item', marked);
    },
  });
}

export function useMarkAllRead() {
  return useToolMutation('inbox', 'mark-read', {
    toast: ({ itemIds }) => ({
      message: `Marked ${formatCount(itemIds.length, 'item')} as read`,
      undo: itemIds.length > 0 ? () => callTool('inbox', 'mark-read', { itemIds, read: false }) : undefined,
    }),
  });
}

export function useSnooze() {
  return useToolMutation('inbox', 'snooze', {
    optimistic: ({ itemId }, cache) =>
      cache.update('inbox', 'list-inbox', (page) => ({
        ...page,
        items: page.items.filter(({ id }) => id !== itemId),
      })),
    toast: ({ id: itemId, snoozedUntil }) =>
      snoozedUntil
        ? {
            message: `Snoozed until ${formatInstant(snoozedUntil)}`,
            undo: () => callTool('inbox', 'snooze', { itemId, until: null }),
          }
        : 'It is back in your inbox',
  });
}
