import { ToolError } from '@tutti/wording';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';

/** Trimmed text of at most `max` characters, and of a kind that both databases can store. */
export function text(max: number) {
  return z
    .string()
    .trim()
    .max(max)
    .refine((value) => !/[\0\p{Surrogate}]/u.test(value), 'contains a NUL or half of a character; remove it');
}

/** A name, title or category. */
export const Label = text(200).min(1);

/** A description, comment or note. */
export const Prose = text(20_000);

/** A list that may also come as one string. Blank items are dropped. */
export function listOf(item: z.ZodString, split: (joined: string) => string[]) {
  return z
    .union([z.array(z.string()), Prose], 'must be a list of texts, or one text')
    .transform((given) => (typeof given === 'string' ? split(given) : given).filter((entry) => entry.trim()))
    .pipe(z.array(item).max(50));
}

const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+(?:\[[ x]\]\s+)?/i;

/** A list of short texts, or one text with an item on each line. */
export const Lines = listOf(text(2_000), (joined) =>
  joined.split('\n').map((line) => line.replace(BULLET, '')),
);

export const ProjectName = Label.describe(
  "The project's name, in any letter case, or its id. Needed only when it cannot be inferred.",
);

export const UserId = Label.describe("A person's id, as list-people gives it.");

export const Day = z.iso
  .date('must be a real date, written YYYY-MM-DD')
  .refine((day) => day >= '1970' && day < '2200', {
    error: 'must lie between the years 1970 and 2199',
    when: ({ issues }) => issues.length === 0,
  });

export const Instant = z.iso
  .datetime({ offset: true, error: 'must be a time with an offset, such as 2026-03-09T08:00:00+01:00' })
  .transform((instant) => new Date(instant));

export const TimeZone = Label.transform((name, context) => {
  try {
    return Temporal.Now.zonedDateTimeISO(name).timeZoneId;
  } catch {
    context.addIssue('must be an IANA time zone, such as Europe/Berlin');
    return z.NEVER;
  }
}).describe('An IANA time zone, such as Europe/Berlin.');

export const Currency = z
  .string()
  .trim()
  .toUpperCase()
  .refine(
    (code) => Intl.supportedValuesOf('currency').includes(code),
    'must be an ISO 4217 code, such as EUR',
  )
  .describe('An ISO 4217 code, such as EUR.');

/** An id such as `TASK-40`, which may be given as `task-40`, `"40"` or `40`. Other text is left as it is. */
export function idOf(kind: string) {
  const ownForm = new RegExp(`^(?:${kind}-)?0*(\\d+)$`, 'i');
  return z
    .union([Label, z.int().positive()], `must be an id such as ${kind}-1`)
    .transform((given) => String(given).replace(ownForm, `${kind}-$1`))
    .describe(`An id such as ${kind}-1.`);
}

export const ExpectedVersion = z
  .int()
  .positive()
  .optional()
  .describe('The version that you last saw. The update is refused if someone has changed it since.');

export function checkVersion(thing: { id: string; version: number }, expected: number | undefined): void {
  if (expected === undefined || expected === thing.version) return;
  throw new ToolError(
    'conflict',
    `${thing.id} has changed: it is at version ${thing.version}, not expectedVersion ${expected}. Read it again, then retry.`,
    { reason: 'Someone else has just changed this. Look at their change, then try again.' },
  );
}

/** A call's arguments, or its result. */
export const Result = z.record(z.string(), z.unknown());
export type Result = z.infer<typeof Result>;

export const IdempotencyKey = text(200)
  .min(1)
  .describe('Any unique text. Repeating a call with the same key gives the first answer, and acts once.');
