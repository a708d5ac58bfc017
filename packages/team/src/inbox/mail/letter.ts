import { counted, shortened } from '@tutti/core';
import type { Item } from '../showing.ts';

const oneLine = (text: string) => text.replaceAll(/[\s\p{Cc}]+/gu, ' ');

/** So that no one's words can pass for Tutti's. */
const quoted = (text: string) => text.replaceAll(/^/gm, '> ');

const titleOf = ({ title, others }: Item) => oneLine(others > 0 ? `${title}, and ${others} more` : title);

interface Contents {
  items: readonly [Item, ...Item[]];
  hasMore: boolean;
  /** The last entry that an earlier letter dealt with. */
  after: number;
  isDigest: boolean;
  /** The inbox's address. */
  link: string;
}

export function wordLetter({ items, hasMore, after, isDigest, link }: Contents) {
  const [first] = items;
  const news = `${hasMore ? 'Over ' : ''}${counted(items.length, 'new item')}`;
  const subject =
    items.length === 1 && !isDigest ? `${first.summary}: ${titleOf(first)}` : `${news} in your Tutti inbox`;

  const paragraphs = items.map((item) => {
    // An item that is back from a snooze has nothing newer.
    const entries = item.entries.filter(({ number }, index) => number > after || index === 0);
    const lines = entries.toReversed().flatMap(({ summary, title, text }) => {
      const line = oneLine(item.others > 0 ? `${summary}: ${title}` : summary);
      return text && item.others === 0 ? [line, quoted(text)] : line;
    });
    return [titleOf(item), ...lines, `${link}?item=${item.id}`].join('\n');
  });
  const ending = `${hasMore ? 'See the rest, or choose' : 'Choose'} when you get these e-mails: ${link}`;
  return { subject: shortened(oneLine(subject), 150), text: `${[...paragraphs, ending].join('\n\n')}\n` };
}
