import { z } from 'zod';

/** The only attributes that are read. The others may hold prompts, commands and the contents of files. */
export const Attribute = z.enum([
  'event.name',
  'event.kind',
  'event.timestamp',
  'event.sequence',
  'session.id',
  'conversation.id',
  'request_id',
  'prompt_id',
  'duration_ms',
  'model',
  'cost_usd',
  'cost_usd_micros',
  'input_tokens',
  'output_tokens',
  'cache_read_tokens',
  'cache_creation_tokens',
  'input_token_count',
  'output_token_count',
  'cached_token_count',
  'cache_write_token_count',
  'cached_content_token_count',
  'thoughts_token_count',
  'tool_token_count',
]);
export type Attribute = z.infer<typeof Attribute>;

const READ = new Set<unknown>(Attribute.options);
export const isRead = (key: unknown): key is Attribute => READ.has(key);

/** Each is a text, since clients send one and the same number as an integer, a double or a string. */
export type Attributes = Partial<Record<Attribute, string>>;

export interface LogRecord {
  /** With those of its resource. */
  attributes: Attributes;
  /** Where a client may name the event, if no attribute does: its `eventName`, or else its body. */
  name: string;
  /** In nanoseconds since 1970, or 0. */
  time: string;
  observedTime: string;
}

/** Of a batch. A collector's is 8,192 records by default, with some 30 attributes each. */
export const BATCH_LIMITS = { megabytes: 10, deepest: 100, mostValues: 1_000_000, mostRecords: 50_000 };
