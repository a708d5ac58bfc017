/** Scripts that put no spaces between words. Each of their characters counts as one. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]\p{M}*|(?:(?![${UNSPACED}])[\p{L}\p{N}]\p{M}*)+`, 'gu');

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };
const LONGEST_WORD = 40;

function fold(word: string): string {
  if (/^\w+$/.test(word)) return word.toLowerCase().slice(0, LONGEST_WORD);
  const bare = word
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, '')
    .replaceAll(/[ßæœøłđıς]/g, (letter) => PLAIN[letter] ?? letter);
  return Array.from(bare.normalize('NFC')).slice(0, LONGEST_WORD).join('');
}

/** A text's words, without letter case or accents, and where each stands in it. */
export function* placedWords(text: string) {
  for (const { 0: written, index: start } of text.matchAll(WORD)) {
    const word = fold(written);
    if (word) yield { word, start, end: start + written.length };
  }
}

export const wordsIn = (text: string) => Array.from(placedWords(text), ({ word }) => word);

/** From one number to the other in English. A form that is no word finds nothing, and so does no harm. */
const ENDINGS: [RegExp, string][] = [
  [/(?<=^.{2,}[^s\d])$|(?<=^[^s\d]{2})$/, 's'],
  [/(?<=^.+(?:[sxzo]|ch|sh))$/, 'es'],
  [/(?<=^.+[^aeiou])y$/, 'ies'],
  [/(?<=^.+[^s\d])s$/, ''],
  [/(?<=^.{2,}(?:[sxzo]|ch|sh))es$/, ''],
  [/(?<=^.{2,})ies$/, 'y'],
];

/** A word that someone looks for, with its singular or plural. */
export function formsOf(word: string): string[] {
  return [...new Set([word, ...ENDINGS.map(([ending, other]) => word.replace(ending, other))])];
}

/** One letter begins too many words to tell anything. */
export const mayBegin = (word: string) => word.length > 1;
