import { asMeant, matchEach, type Pattern } from './pattern.ts';

export { buildRegex } from './build.ts';
export { convertRegex } from './convert/convert.ts';
export { explainRegex } from './explain.ts';
export { optimizeRegex } from './optimize.ts';

const MOST_MATCHES = 50;

const clipped = (text: string) =>
  text.length > 300 ? `${text.slice(0, 299).replace(/\p{Surrogate}$/u, '')}…` : text;
const captured = (text: string | undefined) => (text === undefined ? null : clipped(text));

export function testRegex({ testStrings, ...given }: Pattern & { testStrings: string[] }) {
  const meant = asMeant(given);
  const results = matchEach(meant, testStrings, Infinity).map((matches, index) => ({
    input: clipped(testStrings[index] ?? ''),
    matched: matches.length > 0,
    matchCount: matches.length,
    matches: matches.slice(0, MOST_MATCHES).map((match) => ({
      text: clipped(match[0]),
      index: match.index,
      captures: match.slice(1).map(captured),
      groups:
        match.groups &&
        Object.fromEntries(Object.entries(match.groups).map(([name, text]) => [name, captured(text)])),
    })),
  }));
  return { ...meant, results };
}
