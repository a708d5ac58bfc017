import { counted } from './sentences.ts';

export type ErrorCode =
  | 'invalid_argument'
  | 'unauthenticated'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  /** It waits for a person's decision, and has not taken effect. */
  | 'held'
  | 'too_large'
  | 'too_many_requests'
  /** An outside tool said that it failed. */
  | 'tool_failed'
  /** The connection broke, and whether the call took effect is not known. */
  | 'interrupted'
  | 'timeout'
  | 'cancelled'
  | 'unavailable'
  | 'internal';

interface Wording extends ErrorOptions {
  /** What to do about it through the API. It ends the message, and a page leaves it out. */
  advice?: string;
  /** What a page says, where the message itself speaks of tools or arguments. */
  reason?: string;
}

/** `title: `, `steps[0].tool: ` or `startDate, endDate: `. */
const FIELDS = /^([a-z][A-Za-z]*(?:\[\d+\]|\.\w+)*)(?:, \w+)*: /;

/**
 * A refusal that the caller gets word for word. Say what was wrong, and what to do. If an argument
 * is at fault, begin with its name and a colon.
 */
export class ToolError extends Error {
  override readonly name = 'ToolError';
  readonly code: ErrorCode;
  /** The argument at fault, for a form to mark. */
  readonly field: string | undefined;
  /** The message for a person at a page, who knows of no tools or arguments. */
  readonly reason: string;

  constructor(code: ErrorCode, message: string, { advice, reason, ...options }: Wording = {}) {
    super(advice ? `${message} ${advice}` : message, options);
    this.code = code;
    this.field = FIELDS.exec(message)?.[1];
    this.reason = reason ?? message.replace(FIELDS, '');
  }
}

export class TooManyRequests extends ToolError {
  readonly retryAfterSeconds: number;

  constructor(reason: string, waitMs: number) {
    const seconds = Math.ceil(waitMs / 1_000);
    const wait = seconds > 90 ? counted(Math.ceil(seconds / 60), 'minute') : counted(seconds, 'second');
    super('too_many_requests', `${reason} Try again in ${wait}.`);
    this.retryAfterSeconds = seconds;
  }
}
