import { formsOf, mayBegin, placedWords } from './words.ts';

const LENGTH = 160;
const LEAD = 30;

type Highlight = { start: number; end: number };

/** Where a text has the words that were looked for, and which of them each place is. */
export function highlightsIn(text: string, sought: readonly string[]) {
  const tests = sought.map((word) => ({ word, forms: formsOf(word) }));
  return [...placedWords(text)].flatMap(({ word: written, start, end }) => {
    const which = tests.findIndex(
      ({ word, forms }) => forms.includes(written) || (mayBegin(word) && written.startsWith(word)),
    );
    return which === -1 ? [] : { start, end, which };
  });
}

/** The stretch of a text that has most of the words, on one line. Undefined if it has none. */
export function excerptOf(
  whole: string,
  sought: readonly string[],
): { excerpt: string; highlights: Highlight[] } | undefined {
  const text = whole.replaceAll(/\s+/g, ' ').trim();
  const places = highlightsIn(text, sought).slice(0, 200);
  const variety = ({ start }: Highlight) =>
    new Set(
      places
        .filter((near) => near.start >= start && near.end <= start + LENGTH - LEAD)
        .map(({ which }) => which),
    ).size;
  const varieties = places.map(variety);
  const best = places[varieties.indexOf(Math.max(...varieties))];
  if (!best) return undefined;

  // It is cut between words, and so never within a character.
  const words = [...placedWords(text)];
  const from = best.start <= LEAD ? 0 : (words.find(({ start }) => start >= best.start - LEAD) ?? best).start;
  const last = words.findLast(({ end }) => end <= from + LENGTH);
  const to =
    text.length <= from + LENGTH ? text.length : Math.max(last?.end ?? 0, Math.min(best.end, from + LENGTH));
  const opening = from > 0 ? '…' : '';
  const shift = opening.length - from;
  return {
    excerpt: `${opening}${text.slice(from, to)}${to < text.length ? '…' : ''}`,
    highlights: places
      .filter(({ start }) => start >= from && start < to)
      .map(({ start, end }) => ({ start: start + shift, end: Math.min(end, to) + shift })),
  };
}
