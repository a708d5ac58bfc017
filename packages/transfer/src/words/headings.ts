import { wordOf } from '../read/text.ts';
import { spellingsIn } from './meanings.ts';
import { HEADINGS, JOINERS } from './table.ts';

/** No column's name is longer, and a cell that is tried as one can be. */
const LONGEST_NAME = 100;
const LONGEST_PHRASE = 4;
/** The only pieces of a compound that may be shorter than three letters. */
const SHORT_PIECES = ['id', 'to', 'at', 'by', 'nr'];
/** Words that only English exports use, and that mean just themselves. */
const PLAIN = 'acceptance account area billed by criteria effort full owner path remaining size team tutti';

const joiners = new Set(spellingsIn(JOINERS).map(wordOf));

/** A joiner at the end, as in "Time in", is a word of its own. */
function wordsIn(name: string): string[] {
  const words = name
    .normalize('NFKC')
    .split(/[^\p{L}\p{M}]+/u)
    .map(wordOf)
    .filter(Boolean);
  return words.filter((word, index) => index === words.length - 1 || !joiners.has(word));
}

const lexicon = new Map<string, string>([
  ...PLAIN.split(' ').map((word) => [word, word] as const),
  ...Object.entries(HEADINGS).flatMap(([meaning, entry]) =>
    [meaning, ...spellingsIn(entry)].map((spelling) => [wordsIn(spelling).join(''), meaning] as const),
  ),
]);

/** The meanings in "Vorgangsschlüssel" or "timespent". Undefined unless they cover all of it. */
function compound(word: string): string[] | undefined {
  if (word === '') return [];
  for (let length = word.length; length > 1; length--) {
    const [piece, rest] = [word.slice(0, length), word.slice(length)];
    const meaning = length > 2 || SHORT_PIECES.includes(piece) ? lexicon.get(piece) : undefined;
    if (meaning === undefined) continue;
    const others = compound(rest) ?? (rest.startsWith('s') ? compound(rest.slice(1)) : undefined);
    if (others) return [meaning, ...others];
  }
  return undefined;
}

/** What the words of a column's name mean, in English. One that is not known stands for itself. */
export function meaningsOf(column: string): string[] {
  const words = wordsIn(column.slice(0, LONGEST_NAME));
  const meanings: string[] = [];
  while (words.length > 0) {
    let count = Math.min(words.length, LONGEST_PHRASE);
    while (count > 1 && !lexicon.has(words.slice(0, count).join(''))) count--;
    const word = words.splice(0, count).join('');
    const whole = lexicon.get(word);
    meanings.push(...(whole === undefined ? (compound(word) ?? [word]) : [whole]));
  }
  return meanings.filter(Boolean);
}

/** The same for all the names of one column, in any language and order of words. */
export function nameOf(column: string): string {
  // Harvest's "Employee?" is a yes or no.
  if (/^employee\s*\?/i.test(column.normalize('NFKC'))) return '';
  return [...new Set(meaningsOf(column))].sort().join(' ');
}

export const namesIn = (list: string) => list.split(',').map(nameOf);
