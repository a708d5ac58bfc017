import { z } from 'zod';
import { change, defineEvent } from '../define-event.ts';

export const RunStatus = z.enum(['working', 'waiting', 'finished', 'stopped', 'lost']);
export type RunStatus = z.infer<typeof RunStatus>;

export const LimitPeriod = z.enum(['run', 'day', 'month']);
export type LimitPeriod = z.infer<typeof LimitPeriod>;

export const ReviewDecision = z.enum(['accept', 'send-back', 'take-back']);
export type ReviewDecision = z.infer<typeof ReviewDecision>;

export const AgentSettings = z.object({
  approvalFor: z
    .array(z.string())
    .describe('The tools that it may use only with approval, each as SERVER/TOOL or SERVER/*.'),
  flatSubscription: z.boolean().describe('Its list price counts toward limits, and is not spend.'),
});
export type AgentSettings = z.infer<typeof AgentSettings>;

const PerMillion = z.number().min(0).max(1_000_000);
export const ModelPrice = z.object({
  input: PerMillion,
  cachedInput: PerMillion,
  cacheWrite: PerMillion,
  output: PerMillion,
});
export type ModelPrice = z.infer<typeof ModelPrice>;

const run = {
  runId: z.string(),
  keyId: z.string(),
  agent: z.string().describe("The key's name."),
  userId: z.string().describe("The key's person."),
  projectId: z.string().optional(),
  taskId: z.string().optional().describe('The task that it holds, or held last.'),
};
const hold = { ...run, projectId: z.string(), taskId: z.string() };
const limit = {
  keyId: z.string().optional(),
  userId: z.string().optional(),
  projectId: z.string().optional(),
  period: LimitPeriod,
};
const Micros = z.int().describe('Millionths of a dollar.');

/** Amounts are for admins and the key's person, and so is all of a run that has no project. */
const personal = { personal: true };

export const agentEvents = {
  'agent:run-started': defineEvent('An agent began a run.', run, personal),
  'agent:run-waiting': defineEvent(
    'A run is waiting for an answer, or for its next prompt.',
    { ...run, on: z.enum(['answer', 'prompt']) },
    personal,
  ),
  'agent:run-resumed': defineEvent('A run is working again.', { ...run, was: RunStatus }, personal),
  'agent:run-finished': defineEvent(
    'A run ended.',
    { ...run, summary: z.string().nullable(), needsReview: z.boolean() },
    personal,
  ),
  'agent:run-stopped': defineEvent(
    'A run was stopped, by a person or at a limit.',
    { ...run, reason: z.string() },
    personal,
  ),
  'agent:run-lost': defineEvent('A run gave no sign of life for as long as its lease.', run, personal),
  'agent:run-reviewed': defineEvent(
    'A person judged a run, or took that back.',
    { ...run, ...change(z.object({ decision: ReviewDecision, note: z.string() })) },
    personal,
  ),
  'agent:progress-reported': defineEvent(
    'An agent said how it is getting on.',
    { ...run, text: z.string() },
    personal,
  ),

  'agent:task-taken': defineEvent('A run took a task.', hold, personal),
  'agent:task-released': defineEvent(
    'A run no longer holds a task.',
    {
      ...hold,
      startedAt: z.string(),
      workedSeconds: z.int().describe('How long it held the task, less its waiting.'),
    },
    personal,
  ),
  'agent:task-abandoned': defineEvent(
    'A run has ended with its task in hand, which goes back to To do.',
    { ...hold, earlierAssignee: z.string().nullable(), reason: z.string() },
    personal,
  ),
  'agent:task-wanted': defineEvent(
    'A lost run came back, and wants its task again if that is free.',
    hold,
    personal,
  ),

  'agent:question-asked': defineEvent(
    'An agent asked a person something, or needs their approval.',
    { ...run, questionId: z.string(), askedOf: z.string(), question: z.string(), isApproval: z.boolean() },
    personal,
  ),
  'agent:question-answered': defineEvent(
    "An agent's question was answered.",
    { ...run, questionId: z.string(), answer: z.string() },
    personal,
  ),

  'agent:usage-recorded': defineEvent(
    'A run used a model.',
    { ...run, requests: z.int(), micros: Micros },
    { ...personal, adminFields: ['micros'] },
  ),
  'agent:usage-booked': defineEvent(
    "A run's usage on one task and day has a new total.",
    {
      ...hold,
      date: z.string().describe("In the project's time zone."),
      version: z.int(),
      listMicros: Micros,
      spendMicros: Micros.describe('The part that is no flat subscription, in millionths of a dollar.'),
      unpricedRequests: z.int(),
    },
    { ...personal, adminFields: ['listMicros', 'spendMicros'] },
  ),

  'agent:limit-set': defineEvent(
    "A limit on agents' cost was set or lifted.",
    { ...limit, ...change(z.object({ micros: Micros })) },
    { ...personal, adminFields: ['before', 'after'] },
  ),
  'agent:limit-warned': defineEvent(
    'A run has brought a limit to 80%.',
    { ...run, period: LimitPeriod, of: z.enum(['key', 'project']), spentMicros: Micros, limitMicros: Micros },
    { ...personal, adminFields: ['spentMicros', 'limitMicros'] },
  ),
  'agent:settings-changed': defineEvent(
    "An agent's rules or subscription changed.",
    { keyId: z.string(), userId: z.string(), version: z.int(), before: AgentSettings, after: AgentSettings },
    personal,
  ),
  'agent:price-set': defineEvent(
    "A model's price was set or removed.",
    { model: z.string(), ...change(ModelPrice) },
    { role: 'admin' },
  ),
};
