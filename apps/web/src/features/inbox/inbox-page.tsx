import { Button, Kbd, SegmentedControl } from '@mantine/core';
import { useForceUpdate, useHotkeys, useInterval } from '@mantine/hooks';
import { skipToken } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { CheckCheck, Inbox as InboxIcon } from 'lucide-react';
import { usePagedTool, useTool } from '../../api/index.ts';
import { EmptyState, Loaded, MoreButton, NeedsServer, Page } from '../../ui/index.ts';
import classes from './inbox.module.css';
import { ItemPane } from './item-pane.tsx';
import { ItemRow } from './item-row.tsx';
import { type Item, useMarkAllRead } from './items.ts';
import { MailMenu } from './mail-menu.tsx';

const VIEWS = [
  { value: 'all', label: 'All' },
  { value: 'unread', label: 'Unread' },
  { value: 'snoozed', label: 'Snoozed' },
] as const;

const NOTHING = {
  all: 'Nothing has come yet',
  unread: 'You have read it all',
  snoozed: 'Nothing is snoozed',
};

const KEYS = [
  ['J', 'Next'],
  ['K', 'Previous'],
  ['R', 'Reply'],
  ['O', 'Open'],
  ['H', 'Snooze'],
  ['U', 'Read or unread'],
] as const;

export default function InboxPage() {
  return (
    <NeedsServer server="inbox" title="Inbox">
      <Inbox />
    </NeedsServer>
  );
}

function Inbox() {
  const { item: itemId, show } = useSearch({ from: '/inbox' });
  const navigate = useNavigate({ from: '/inbox' });
  const filter = { unread: show === 'unread', snoozed: show === 'snoozed' };
  const query = usePagedTool('inbox', 'list-inbox', { ...filter, limit: 50 });
  const items = query.data?.pages.flatMap((page) => page.items) ?? [];
  const unreadCount = query.data?.pages[0]?.unreadCount ?? 0;
  const markAll = useMarkAllRead();
  useInterval(useForceUpdate(), 60_000, { autoInvoke: true });

  // An item stays open when it leaves the list, as one does that is read under Unread.
  const whole = useTool('inbox', 'get-inbox-item', itemId ? { itemId } : skipToken);
  const listed = items.find(({ id }) => id === itemId);
  const open = whole.error ? listed : (whole.data ?? listed);

  const select = (item: Item | undefined) =>
    void navigate({ search: (search) => ({ ...search, item: item?.id }), replace: itemId !== undefined });
  const next = items.find(({ id, latest }) => !open || (id !== open.id && latest < open.latest));
  const previous = open && items.findLast(({ id, latest }) => id !== open.id && latest > open.latest);
  const down = () => (next ? select(next) : void (query.hasNextPage && query.fetchNextPage()));
  const up = () => previous && select(previous);
  const outsideMenus = (act: () => void) => (event: KeyboardEvent) => {
    if (!(event.target instanceof Element && event.target.closest('[role="menu"], [role="dialog"]'))) act();
  };
  useHotkeys([
    ['j', outsideMenus(down)],
    ['ArrowDown', outsideMenus(down)],
    ['k', outsideMenus(up)],
    ['ArrowUp', outsideMenus(up)],
    ['Escape', outsideMenus(() => select(undefined))],
  ]);

  return (
    <Page
      title="Inbox"
      layout="fill"
      toolbar={
        <SegmentedControl
          size="xs"
          aria-label="Show"
          data={[...VIEWS]}
          value={show ?? 'all'}
          onChange={(view) => void navigate({ search: { show: view === 'all' ? undefined : view } })}
        />
      }
      actions={
        <>
          {unreadCount > 0 && !filter.snoozed && (
            <Button
              size="xs"
              variant="subtle"
              color="gray"
              leftSection={<CheckCheck size={14} />}
              loading={markAll.isPending}
              onClick={() => markAll.mutate({ all: true, upTo: items[0]?.latest })}
            >
              Mark all as read
            </Button>
          )}
          <MailMenu />
        </>
      }
    >
      <Loaded query={query}>
        {() =>
          items.length === 0 && !open ? (
            <EmptyState icon={InboxIcon} title={NOTHING[show ?? 'all']}>
              Mentions, tasks that you are given, comments on what you follow and your agents' questions come
              here.
            </EmptyState>
          ) : (
            <div className={classes.split} data-open={open ? '' : undefined}>
              <div className={classes.list}>
                <ul aria-label="Items">
                  {items.map((item) => (
                    <ItemRow key={item.id} item={item} isOpen={item.id === open?.id} />
                  ))}
                </ul>
                <MoreButton query={query} />
              </div>
              {open ? (
                <ItemPane
                  key={open.id}
                  item={open}
                  onLeave={() => select(next ?? previous)}
                  onClose={() => select(undefined)}
                />
              ) : (
                <dl className={classes.keys} aria-label="Keys">
                  {KEYS.map(([key, action]) => (
                    <div key={key}>
                      <dt>
                        <Kbd size="xs">{key}</Kbd>
                      </dt>
                      <dd>{action}</dd>
                    </div>
                  ))}
                </dl>
              )}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
