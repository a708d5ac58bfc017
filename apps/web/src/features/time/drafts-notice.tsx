import { formatCount, Notice } from '../../ui/index.ts';

/** Warns of time that a period's figures lack. `children` say what follows from that. */
export function DraftsNotice({ count, children }: { count: number | undefined; children: string }) {
  if (!count) return null;
  return (
    <Notice tone="warning">
      This period has {formatCount(count, 'unconfirmed draft')}, {children}. Each person finds theirs on the
      Time page.
    </Notice>
  );
}
