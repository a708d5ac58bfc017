import { stemmer } from 'stemmer';
import { eng } from 'stopword';

/** Words that any complaint may use, whatever it is about. */
const FILLER = `again always almost anymore day days does doing done don't didn't doesn't can't won't isn't wasn't aren't
  enough ever every everyone far few first getting good bad hard its it's keep keeps kept last late less little long
  lot lots need needs never next not nobody often once one per point points quite really slow something sprint sprints start stop
  story stories task tasks team thing things time times took twice two three until use used wait waited waiting want week weeks when why will without work`;

const IGNORED = new Set([...eng, ...FILLER.split(/\s+/)]);

export interface Complaint {
  retroId: string;
  content: string;
}

export interface Theme {
  theme: string;
  retroIds: string[];
  complaints: Complaint[];
}

/**
 * What the team complains of in more than one retro, most widespread first. Cards are linked by the
 * stems of their words, and words that link the very same cards make one theme: "flaky tests".
 */
export function findThemes(complaints: readonly Complaint[]): Theme[] {
  const stems = new Map<string, { word: string; mentions: Set<number> }>();
  for (const [index, { content }] of complaints.entries()) {
    for (const word of wordsOf(content)) {
      const entry = stems.get(stemmer(word)) ?? { word, mentions: new Set() };
      stems.set(stemmer(word), entry);
      entry.mentions.add(index);
    }
  }

  const themes = new Map<string, Theme>();
  for (const { word, mentions } of stems.values()) {
    const mentioning = complaints.filter((_, index) => mentions.has(index));
    const retroIds = [...new Set(mentioning.map(({ retroId }) => retroId))];
    if (retroIds.length < 2) continue;
    const key = [...mentions].join();
    const shared = themes.get(key)?.theme;
    themes.set(key, { theme: shared ? `${shared} ${word}` : word, retroIds, complaints: mentioning });
  }

  // A theme whose cards all belong to a wider one says nothing new.
  const ranked = [...themes.values()].toSorted(
    (a, b) => b.retroIds.length - a.retroIds.length || b.complaints.length - a.complaints.length,
  );
  return ranked.filter(
    (theme, rank) =>
      !ranked.slice(0, rank).some((wider) => theme.complaints.every((one) => wider.complaints.includes(one))),
  );
}

function wordsOf(content: string): string[] {
  const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment(
    content.toLowerCase().replaceAll('’', "'"),
  );
  return [...segments]
    .filter(
      ({ segment, isWordLike }) =>
        isWordLike && segment.length > 1 && /\p{L}/u.test(segment) && !IGNORED.has(segment),
    )
    .map(({ segment }) => segment);
}
