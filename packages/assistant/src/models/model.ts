import { ToolError } from '@tutti/core';
import type { PlainSchema } from '../plain-schema.ts';

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote them, which may be anything. */
  arguments: unknown;
  /** Gemini's seal on the thought behind it, without which it refuses to go on. */
  signature?: string | undefined;
}

export type Message =
  | { role: 'system' | 'user'; content: string }
  | { role: 'assistant'; content: string; calls: ToolCall[]; reasoning?: string | undefined }
  | { role: 'tool'; content: string; call: ToolCall };

export interface OfferedTool {
  name: string;
  description: string;
  parameters: PlainSchema;
}

export interface Model {
  name: string;
  canCallTools: boolean;
  /** The most that it can take, where that is known. */
  contextTokens?: number | undefined;
}

export interface ChatRequest {
  model: string;
  contextTokens: number;
  messages: readonly Message[];
  tools: readonly OfferedTool[];
  signal: AbortSignal;
}

/** Empty text is a sign of life. `reasoning` is not shown, and goes back to the model with its reply. */
export type Part =
  { text: string } | { reasoning: string } | { call: Omit<ToolCall, 'id'> & { id?: string } };

/** Where models run. Every error that it throws says what to do. */
export interface Provider {
  models(): Promise<Model[]>;
  chat(request: ChatRequest): AsyncIterable<Part>;
  /** What to do when there is no model, or none that calls tools. */
  readonly howToGetOne: string;
}

export const LISTING_PATIENCE_MS = 10_000;

export function cutShort(reason: string): ToolError {
  return new ToolError('unavailable', `The reply was cut short: ${reason}. Say "go on" for the rest.`);
}

export const AT_LENGTH_LIMIT = 'the model reached its length limit';
