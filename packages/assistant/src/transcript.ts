import { z } from 'zod';

/** What the model thought before a reply. It is not shown, and only goes back to it. */
const Reasoning = z.string().optional();

const Said = z.object({
  type: z.enum(['person', 'assistant', 'notice']),
  text: z.string(),
  reasoning: Reasoning,
});

export const Step = z.object({
  type: z.literal('step'),
  id: z.string(),
  /** The steps that one reply of the model asked for share this. */
  replyId: z.string(),
  /** On a reply's first step. */
  reasoning: Reasoning,
  /** The model's own id for the call, and its seal on it, both of which it may demand back. */
  callId: z.string().optional(),
  signature: z.string().optional(),
  /** What the model called it. */
  name: z.string(),
  /** Null for `find-tools`, and for a tool that does not exist. */
  server: z.string().nullable(),
  tool: z.string(),
  /** With the tool's secret fields hidden. */
  arguments: z.unknown(),
  /** Where that hid any: what it runs with, for its person to see and approve. */
  wholeArguments: z.unknown().optional(),
  /** What it will do, in words, once it has waited for approval. */
  summary: z.string().optional(),
  state: z.enum(['queued', 'waiting', 'running', 'done', 'failed', 'declined']),
  /** What the model is told of it. */
  outcome: z.string().optional(),
});
export type Step = z.infer<typeof Step>;

export const Entry = z.union([Said, Step]);
export type Entry = z.infer<typeof Entry>;

export const Conversation = z.object({
  id: z.string(),
  title: z.string(),
  updatedAt: z.string(),
  model: z.string().nullable(),
  /** Of its latest message: all the steps that follow from one message share a trace. */
  traceId: z.string(),
  entries: z.array(Entry),
});
export type Conversation = z.infer<typeof Conversation>;

/** What a person sees as it happens. */
export type Update =
  | { type: 'begun'; conversation: Conversation }
  | { type: 'entry'; index: number; entry: Entry }
  /** More of an entry's text. */
  | { type: 'text'; index: number; text: string }
  /** The secret fields of a step's result. They are shown this once, and kept nowhere. */
  | { type: 'secret'; stepId: string; fields: Record<string, unknown> };

export const isStep = (entry: Entry): entry is Step => entry.type === 'step';
export const isUnfinished = ({ state }: Step) => ['queued', 'waiting', 'running'].includes(state);

export const argumentsOf = (step: Step) => step.wholeArguments ?? step.arguments;

/** The steps since the person last spoke. */
export function stepsOfTurn(entries: readonly Entry[]): Step[] {
  return entries.slice(entries.findLastIndex(({ type }) => type === 'person')).filter(isStep);
}
