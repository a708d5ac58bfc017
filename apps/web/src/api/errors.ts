import { z } from 'zod';

export const Refusal = z.object({
  code: z.string(),
  message: z.string(),
  field: z.string().optional(),
  reason: z.string().optional(),
});

/** A refusal by the server, or `offline` when no answer came. Its message is in a person's words. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: string;
  /** The argument at fault. */
  readonly field: string | undefined;
  /** What is wrong, to follow the field's label. */
  readonly reason: string;
  readonly traceId: string | null;

  constructor(refusal: z.infer<typeof Refusal>, traceId: string | null = null) {
    const { code, field, reason = refusal.message } = refusal;
    // "must not be empty" needs its subject, which "there is no such sprint" has.
    super(capitalised(field && code === 'invalid_argument' ? `${inWords(field)}: ${reason}` : reason));
    this.code = code;
    this.field = field;
    this.reason = reason;
    this.traceId = traceId;
  }
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

/** `dueDate` is "due date", and `steps[0].tool` is "steps 1 › tool". */
export function inWords(field: string): string {
  return field
    .replaceAll(/\[(\d+)\]/g, (_, index: string) => ` ${Number(index) + 1}`)
    .replaceAll('.', ' › ')
    .replaceAll(/Id\b/g, '')
    .replaceAll(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** A name such as `time-tracking` keeps its spelling. */
function capitalised(sentence: string): string {
  return sentence.replace(/^[a-z](?=[a-z]*[ :,])/, (letter) => letter.toUpperCase());
}
