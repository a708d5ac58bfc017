import { ActionIcon, Tooltip } from '@mantine/core';
import { useDocumentVisibility, useHotkeys } from '@mantine/hooks';
import { ArrowLeft, Mail, MailOpen } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { namedWork } from '../writing/work.ts';
import { EntryCard, PathLink } from './entry-card.tsx';
import { FollowButton } from './follow-button.tsx';
import classes from './inbox.module.css';
import { type Entry, type Item, titleOf, useMarkRead } from './items.ts';
import { SnoozeMenu } from './snooze-menu.tsx';
import { StoryThread, TaskThread } from './task-thread.tsx';

interface ItemPaneProps {
  item: Item;
  /** Moves on, since the item is leaving the list. */
  onLeave: () => void;
  onClose: () => void;
}

/** A week has an entry for each of its projects, and is decided as one. */
const isNoRepeat = (entry: Entry, index: number, all: Entry[]) =>
  entry.aboutType !== 'timesheet' || all.findIndex(({ about }) => about === entry.about) === index;

export function ItemPane({ item, onLeave, onClose }: ItemPaneProps) {
  const { id: itemId, latest, read, others, entries, count } = item;
  const pane = useRef<HTMLElement>(null);
  const mark = useMarkRead();
  const toggle = () => mark.mutate({ itemId, read: !read });

  const isInView = useDocumentVisibility() === 'visible';
  const markAsSeen = useEffectEvent((upTo: number) => {
    if (!read && !item.snoozedUntil) mark.mutate({ itemId, upTo });
  });
  useEffect(() => {
    if (isInView) markAsSeen(latest);
  }, [isInView, latest]);

  const find = (selector: string) => pane.current?.querySelector<HTMLElement>(selector);
  useHotkeys([
    ['u', toggle],
    ['o', () => find('a[data-path]')?.click()],
    [
      'r',
      () =>
        (
          find('[aria-label="Write a comment"]') ??
          find('article textarea') ??
          find('article button')
        )?.focus(),
    ],
  ]);

  const [first] = entries;
  const isOneWork = others === 0 && ['task', 'story'].includes(item.aboutType);
  const Thread = item.aboutType === 'task' ? TaskThread : StoryThread;
  const label = read ? 'Mark as unread' : 'Mark as read';
  return (
    <section
      ref={pane}
      className={classes.pane}
      aria-label={titleOf(item)}
      data-work={isOneWork ? item.about : undefined}
      // Escape leaves a text box, so that the keys work again.
      onKeyDownCapture={({ key, target }) => {
        if (
          key === 'Escape' &&
          target instanceof HTMLTextAreaElement &&
          !target.hasAttribute('aria-controls')
        )
          target.blur();
      }}
    >
      <div className={classes.bar}>
        <ActionIcon hiddenFrom="md" aria-label="Back to the list" onClick={onClose}>
          <ArrowLeft size={16} />
        </ActionIcon>
        <h2>{first && others === 0 ? <PathLink entry={first} /> : titleOf(item)}</h2>
        {isOneWork && <FollowButton {...namedWork(item.about)} />}
        <SnoozeMenu item={item} onLeave={onLeave} />
        <Tooltip label={`${label} (U)`}>
          <ActionIcon aria-label={label} onClick={toggle}>
            {read ? <Mail size={15} /> : <MailOpen size={15} />}
          </ActionIcon>
        </Tooltip>
      </div>
      <div className={classes.body}>
        {isOneWork ? (
          <Thread item={item} />
        ) : (
          <>
            {entries.filter(isNoRepeat).map((entry) => (
              <EntryCard key={entry.number} entry={entry} isOneOfMany={others > 0} />
            ))}
            {count > entries.length && <p className={classes.muted}>And {count - entries.length} more.</p>}
          </>
        )}
      </div>
    </section>
  );
}
