import { listed, shortened, ToolError } from '@tutti/wording';
import { CATALOG } from './catalog.ts';
import { Description } from './description.ts';
import { candidatesFor, escaped } from './infer.ts';
import { asMeant, matchEach } from './pattern.ts';

/** Formats so particular that examples alone can ask for them. */
const TELLING = /^(email|URL|UUID|IPv\d|MAC|ISO|24-hour|hex)/;

const OR = String.raw`(?: address(?:es)?)?,? or (?:an? )?`;
const LIST = /(comma|semicolon|space)[ -]separated|separated by (?:an? )?(comma|semicolon|space)/;
const SEPARATORS: Record<string, string> = { comma: ', ?', semicolon: '; ?', space: ' ' };

interface Request {
  description?: string;
  examples: string[];
  counterExamples: string[];
  anchorStart: boolean;
  anchorEnd: boolean;
  flags: string;
}

interface Candidate {
  name: string;
  pattern: string;
  unusedWords: string[];
  ignoresCase?: boolean;
}

/** A pattern for each format that a description names, after one for all of them if it offers a choice. */
function askedFor(description: string): Candidate[] {
  const singles = CATALOG.flatMap((format) => {
    const said = new Description(description);
    const named = said.take(format.asked)?.[0];
    return named === undefined
      ? []
      : { format, named, ...qualified(format.name, format.pattern(said, named), said) };
  });
  const choices = singles.filter(({ named }) =>
    singles.some((other) =>
      new RegExp(
        `${escaped(named)}${OR}${escaped(other.named)}|${escaped(other.named)}${OR}${escaped(named)}`,
        'i',
      ).test(description),
    ),
  );
  if (choices.length < 2) return singles;

  // What qualifies the choice qualifies each of its formats.
  const each = choices.map(({ format, named }) => {
    const said = new Description(description);
    for (const words of [...choices.map((choice) => choice.format.asked), /or/, /either/]) said.take(words);
    return qualified(format.name, format.pattern(said, named), said);
  });
  const either = {
    name: listed(
      each.map(({ name }) => name),
      'or',
    ),
    pattern: `(?:${each.map(({ pattern }) => pattern).join('|')})`,
    unusedWords: [...new Set(each.flatMap(({ unusedWords }) => unusedWords))],
    ignoresCase: each.some(({ ignoresCase }) => ignoresCase),
  };
  return [either, ...singles];
}

/** Applies the words that go with any format. */
function qualified(name: string, given: string, said: Description): Candidate {
  let pattern = given;
  const ignoresCase = Boolean(
    said.take(
      /case[ -]insensitive|(?:any|either|ignoring) case|(?:upper|lower)(?: ?case)? or (?:upper|lower) ?case/,
    ),
  );
  if (said.take(/lower[ -]?case/) ?? said.refuses(/upper[ -]?case|capital/))
    pattern = `(?!\\S*[A-Z])${pattern}`;
  else if (said.take(/upper[ -]?case/) ?? said.refuses(/lower[ -]?case/)) pattern = `(?!\\S*[a-z])${pattern}`;
  const [, before, after] = said.take(LIST) ?? [];
  const separator = SEPARATORS[before ?? after ?? ''];
  if (separator) {
    said.take(/list/);
    pattern = `${pattern}(?:${separator}${pattern})*`;
  }
  return { name, pattern, ignoresCase, unusedWords: said.unused() };
}

export function buildRegex({
  description = '',
  examples,
  counterExamples,
  anchorStart,
  anchorEnd,
  flags,
}: Request) {
  const asked = askedFor(description);
  if (asked.length === 0 && examples.length === 0) {
    const names = CATALOG.map(({ name }) => name).join(', ');
    throw new ToolError(
      'invalid_argument',
      `Give examples, or a description that names one of these formats: ${names}.`,
    );
  }
  const isWhole = (pattern: string) =>
    matchEach({ pattern: `^(?:${pattern})$`, flags: '' }, examples).every(({ length }) => length > 0);
  const inferred = examples.length > 0 ? candidatesFor(examples) : [];
  const unread = new Description(description).unused();
  const candidates: Candidate[] = [
    ...asked,
    ...CATALOG.filter(({ name }) => examples.length > 0 && TELLING.test(name))
      .map((format) => ({
        name: format.name,
        pattern: format.pattern(new Description(''), ''),
        unusedWords: unread,
      }))
      .filter(({ pattern }) => isWhole(pattern)),
    ...inferred.map((pattern, index) => ({
      pattern,
      name: index === inferred.length - 1 ? 'a list of the examples' : 'the examples',
      unusedWords: unread,
    })),
  ];

  let wrong: string[] = [];
  for (const { name, pattern, unusedWords, ignoresCase } of candidates) {
    const built = asMeant({
      pattern: `${anchorStart ? '^' : ''}${pattern}${anchorEnd ? '$' : ''}`,
      flags: ignoresCase && !flags.includes('i') ? `${flags}i` : flags,
    });
    const texts = [...examples, ...counterExamples];
    const matches = matchEach(built, texts);
    wrong = texts.filter((_, index) => Boolean(matches[index]?.length) !== index < examples.length);
    if (wrong.length === 0)
      return {
        ...built,
        basis: name,
        unusedWords,
        notes:
          unusedWords.length > 0
            ? [
                `The pattern is for ${name}, and does not heed "${unusedWords.join(' ')}". Show what that means in examples and counterExamples.`,
              ]
            : [],
        examplesMatched: examples.length,
        counterExamplesRejected: counterExamples.length,
      };
  }
  const quoted = listed(wrong.map((text) => JSON.stringify(shortened(text, 40))));
  throw new ToolError(
    'invalid_argument',
    `No pattern was found that fits the examples and rejects ${quoted}. Add examples, or anchor it.`,
  );
}
