import { listed, shortened, ToolError } from '@tutti/wording';
import { CATALOG } from './catalog.ts';
import { candidatesFor } from './infer.ts';
import { asMeant, matchEach } from './pattern.ts';

/** Formats so particular that examples alone can ask for them. */
const TELLING = /^(email|URL|UUID|IPv\d|MAC|ISO|24-hour|hex)/;

interface Request {
  description?: string;
  examples: string[];
  counterExamples: string[];
  anchorStart: boolean;
  anchorEnd: boolean;
  flags: string;
}

export function buildRegex({
  description = '',
  examples,
  counterExamples,
  anchorStart,
  anchorEnd,
  flags,
}: Request) {
  const asked = CATALOG.filter((format) => format.asked.test(description.trim().toLowerCase()));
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
  const candidates = [
    ...asked,
    ...CATALOG.filter(({ name, pattern }) => examples.length > 0 && TELLING.test(name) && isWhole(pattern)),
    ...inferred.map((pattern, index) => ({
      pattern,
      name: index === inferred.length - 1 ? 'a list of the examples' : 'the examples',
    })),
  ];

  let wrong: string[] = [];
  for (const { name, pattern } of candidates) {
    const built = asMeant({ pattern: `${anchorStart ? '^' : ''}${pattern}${anchorEnd ? '$' : ''}`, flags });
    const texts = [...examples, ...counterExamples];
    const matches = matchEach(built, texts);
    wrong = texts.filter((_, index) => Boolean(matches[index]?.length) !== index < examples.length);
    if (wrong.length === 0)
      return {
        ...built,
        basis: name,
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
