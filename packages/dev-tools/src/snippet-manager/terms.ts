import { stemmer } from 'stemmer';

const LONGEST_TERM = 40;
const MOST_QUERY_WORDS = 12;
const FILLERS = new Set(['a', 'an', 'the', 'with', 'of', 'to', 'in', 'for', 'and', 'how']);

interface Searchable {
  title: string;
  tags: readonly string[];
  description: string;
  language: string;
  code: string;
}

/** Each word of a snippet, as written and as its stem, with the summed weight of the parts that it is in. */
export function termsOf({ title, tags, description, language, code }: Searchable): Map<string, number> {
  const parts = [
    [title, 8],
    [tags.join(' '), 4],
    [`${description} ${language}`, 2],
    [code, 1],
  ] as const;
  const weights = new Map<string, number>();
  for (const [text, weight] of parts) {
    // `fetchWithRetry` is found whole, and by each of its words.
    const words = new Set([
      ...wordsIn(text),
      ...wordsIn(text.replaceAll(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')),
    ]);
    for (const term of new Set([...words].flatMap((word) => [word, stemmer(word)]))) {
      weights.set(term, (weights.get(term) ?? 0) + weight);
    }
  }
  return weights;
}

export function queryWords(keyword: string): { word: string; stem: string }[] {
  const words = [...new Set(wordsIn(keyword))];
  const telling = words.filter((word) => !FILLERS.has(word));
  return (telling.length > 0 ? telling : words)
    .slice(0, MOST_QUERY_WORDS)
    .map((word) => ({ word, stem: stemmer(word) }));
}

/** Without accents or capitals. In scripts that have no blanks, each character is a word. */
function wordsIn(text: string): string[] {
  const plain = text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const spaced = plain.replaceAll(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, ' $& ');
  return (spaced.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    Array.from(word).slice(0, LONGEST_TERM).join(''),
  );
}
