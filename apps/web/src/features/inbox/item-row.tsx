import { VisuallyHidden } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { useEffect, useRef } from 'react';
import { formatAge, formatInstant } from '../../ui/index.ts';
import { gistOf } from '../writing/gist.ts';
import classes from './inbox.module.css';
import { type Item, iconOf, summaryOf, titleOf } from './items.ts';

export function ItemRow({ item, isOpen }: { item: Item; isOpen: boolean }) {
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (isOpen) link.current?.focus();
  }, [isOpen]);
  const { id, read, at, snoozedUntil, count, others, entries } = item;
  const Icon = iconOf(item);
  const text = others === 0 && entries[0]?.text;
  return (
    <li>
      <Link
        ref={link}
        from="/inbox"
        search={(search) => ({ ...search, item: id })}
        className={classes.row}
        data-unread={!read || undefined}
        data-open={isOpen || undefined}
      >
        <span className={classes.kind}>
          <Icon size={15} />
        </span>
        <b>
          {!read && <VisuallyHidden>Unread: </VisuallyHidden>}
          {titleOf(item)}
        </b>
        <time dateTime={at} title={formatInstant(at)}>
          {snoozedUntil ? `Until ${formatInstant(snoozedUntil)}` : formatAge(at)}
        </time>
        <small>
          {summaryOf(item)}
          {others === 0 && count > 1 && ` (+${count - 1})`}
          {text && <bdi>: {gistOf(text)}</bdi>}
        </small>
      </Link>
    </li>
  );
}
