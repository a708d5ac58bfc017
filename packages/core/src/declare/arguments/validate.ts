import { didYouMean, listed, ToolError } from '@tutti/wording';
import { z } from 'zod';

const MOST_PROBLEMS = 10;
const AN_ARGUMENT = 'an argument of this tool';

/** Parses arguments, or refuses them with a sentence for each field at fault. It never quotes a value. */
export function parseArguments<Input extends z.ZodObject>(
  input: Input,
  args: unknown,
  { noun = AN_ARGUMENT } = {},
): z.output<Input> {
  const parsed = input.safeParse(args, { error: complaint });
  if (parsed.success) return parsed.data;

  throw refusal(input, parsed.error.issues, noun);
}

/** The same check for arguments of which some are not known yet: it passes over what is wrong with those. */
export function checkKnownArguments(
  input: z.ZodObject,
  args: unknown,
  isOpen: (value: unknown) => boolean,
): void {
  const valueAt = (path: readonly PropertyKey[]) =>
    path.reduce<unknown>(
      (value, key) => (typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined),
      args,
    );
  const issues = (input.safeParse(args, { error: complaint }).error?.issues ?? []).filter(
    ({ code, path }) => code === 'unrecognized_keys' || !isOpen(valueAt(path)),
  );
  if (issues.length > 0) throw refusal(input, issues, AN_ARGUMENT);
}

function refusal(input: z.ZodObject, issues: readonly z.core.$ZodIssue[], noun: string): ToolError {
  const problems = issues.slice(0, MOST_PROBLEMS).flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') return unknownFields(issue, Object.keys(input.shape), noun);
    return `${z.core.toDotPath(issue.path) || 'arguments'}: ${issue.message.replace(/\.$/, '')}.`;
  });
  const [first = '', ...others] = problems.slice(0, MOST_PROBLEMS);
  return new ToolError('invalid_argument', first, { advice: others.join(' ') });
}

function unknownFields(
  { path, keys }: z.core.$ZodIssueUnrecognizedKeys,
  known: string[],
  noun: string,
): string[] {
  const takes = known.length > 0 ? ` The known ones are ${known.join(', ')}.` : ' There are none.';
  return keys
    .slice(0, MOST_PROBLEMS)
    .map((key) =>
      path.length > 0
        ? `${z.core.toDotPath([...path, key.slice(0, 100)])}: is not a known field; remove it.`
        : `${key.slice(0, 100)}: is not ${noun}.${didYouMean(key.slice(0, 100), known) || takes}`,
    );
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

const UNITS: Record<string, string> = { string: ' characters', array: ' items' };

/** What to say where a schema has no message of its own. */
const complaint: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'invalid_type': {
      const kind = KINDS[issue.expected] ?? issue.expected;
      if (issue.input === undefined) return `is required; give ${kind}`;
      return issue.input === null ? `must be ${kind}, not null` : `must be ${kind}`;
    }
    case 'invalid_value':
      return `must be ${listed(issue.values.map(String), 'or')}`;
    case 'too_small': {
      const unit = UNITS[issue.origin];
      if (unit === undefined) return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
      return issue.minimum === 1 ? 'must not be empty' : `must have at least ${issue.minimum}${unit}`;
    }
    case 'too_big': {
      const unit = UNITS[issue.origin];
      if (unit === undefined) return `must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
      return `must have at most ${issue.maximum}${unit}`;
    }
    default:
      return undefined;
  }
};
