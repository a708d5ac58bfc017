import type { Term, TextQuery } from '@tutti/core';
import { z } from 'zod';
import { formsOf, mayBegin, wordsIn } from './words.ts';

export const Kind = z.enum(['epic', 'sprint', 'story', 'task', 'comment']);
export type Kind = z.infer<typeof Kind>;

/** What search knows of a thing. A comment has no title of its own. */
export interface Findable {
  id: string;
  kind: Kind;
  projectId: string;
  key: string | null;
  title: string;
  text: string;
}

// A term's first letter tells what it stands for, so that the index alone answers a whole query.
// These are stored: a change needs a migration that indexes everything again.

const joined = (words: readonly string[]) => words.slice(0, 8).join('·');
const inTitle = (word: string) => `t${word}`;
const anywhere = (word: string) => `a${word}`;
const named = (words: readonly string[]) => `n${joined(words)}`;
const titled = (words: readonly string[]) => `w${joined(words)}`;
const inProject = (projectId: string) => `p${joined(wordsIn(projectId))}`;
const ofKind = (kind: Kind) => `k${kind}`;

export function termsOf({ id, kind, projectId, key, title, text }: Findable): string[] {
  const [idWords, keyWords, titleWords] = [wordsIn(id), wordsIn(key ?? ''), wordsIn(title)];
  const names = [idWords, keyWords, kind === 'comment' ? [] : idWords.slice(1)];
  return [
    inProject(projectId),
    ofKind(kind),
    ...names.filter(({ length }) => length > 0).map(named),
    titled(titleWords),
    ...titleWords.map(inTitle),
    ...[...keyWords, ...titleWords, ...wordsIn(text)].map(anywhere),
  ];
}

const exactly = (texts: readonly string[]): Term[] => texts.map((text) => ({ text }));

/** The ways in which a thing can match some words, from the best down. */
export function waysToMatch(
  words: readonly string[],
  { projectIds, kinds }: { projectIds: readonly string[]; kinds: readonly Kind[] | undefined },
): TextQuery[] {
  const whole = (place: typeof inTitle) => words.map((word) => exactly(formsOf(word).map(place)));
  const begun = (place: typeof inTitle) =>
    words.map((word) =>
      formsOf(word).map((form) => ({ text: place(form), isPrefix: form === word && mayBegin(word) })),
    );
  const within = [exactly(projectIds.map(inProject)), ...(kinds ? [exactly(kinds.map(ofKind))] : [])];

  return [
    [exactly([named(words)])],
    [exactly([titled(words)])],
    // They are few, and a flood of newer tasks would hide them.
    [...whole(inTitle), exactly([ofKind('epic'), ofKind('sprint')])],
    whole(inTitle),
    begun(inTitle),
    whole(anywhere),
    begun(anywhere),
  ].map((query) => [...query, ...within]);
}
