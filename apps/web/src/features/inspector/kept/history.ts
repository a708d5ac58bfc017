import { SECRET_NAME, withoutPasswords } from '@tutti/events';
import { z } from 'zod';
import { Arguments, readJson } from '../arguments/fields.ts';
import type { Offer } from '../offers.ts';
import { KINDS } from '../search.ts';

const MOST_KEPT = 50;
const LONGEST_ARGUMENTS = 20_000;

/** A call as the browser keeps it. Results are not kept. */
const KeptCall = z.object({
  id: z.string(),
  server: z.string(),
  kind: z.enum(KINDS).default('tool'),
  /** The name of the tool, resource, template or prompt. */
  tool: z.string(),
  args: Arguments,
  /** False if arguments were left out, so that it cannot be run again as it is. */
  whole: z.boolean(),
});
const PastCall = KeptCall.extend({ at: z.string(), ms: z.number(), failed: z.boolean() });
const SavedCall = KeptCall.extend({ title: z.string() });
export type KeptCall = z.infer<typeof KeptCall>;
export type PastCall = z.infer<typeof PastCall>;
export type SavedCall = z.infer<typeof SavedCall>;

function readerOf<Call>(call: z.ZodType<Call>) {
  return (stored: string | undefined): Call[] => {
    const json = readJson(stored ?? '');
    return z
      .array(call)
      .catch([])
      .parse(json.error === undefined ? json.value : []);
  };
}
export const readHistory = readerOf(PastCall);
export const readSaved = readerOf(SavedCall);

export function withCall(history: readonly PastCall[], call: PastCall): PastCall[] {
  return [call, ...history].slice(0, MOST_KEPT);
}

type Form = Pick<Offer, 'secrets' | 'inputSchema'>;

/** Leaves out the arguments that are declared secret, hold a URL's password, or have text under a telling name. */
export function withoutSecrets({ secrets }: Form, args: Arguments): Arguments {
  return Object.fromEntries(
    Object.entries(args).filter((entry) => !secrets.includes(entry[0]) && !holdsSecret(entry)),
  );
}

function holdsSecret([name, value]: [string, unknown]): boolean {
  if (typeof value === 'string') return SECRET_NAME.test(name) || withoutPasswords(value) !== value;
  if (Array.isArray(value)) return value.some((item: unknown) => holdsSecret([name, item]));
  return value instanceof Object && Object.entries(value).some(holdsSecret);
}

/** Leaves out secrets, and arguments that the tool does not take: one may be a misspelt secret. */
export function argumentsToKeep(form: Form, args: Arguments) {
  const kept = Object.entries(withoutSecrets(form, args)).filter(
    ([name, value]) =>
      Object.hasOwn(form.inputSchema.properties, name) && JSON.stringify(value).length <= LONGEST_ARGUMENTS,
  );
  return { args: Object.fromEntries(kept), whole: kept.length === Object.keys(args).length };
}
