import { EventPattern, Label, Prose, TimeZone, text, UserId } from '@tutti/core';
import { z } from 'zod';

const Value = z.union([text(2_000), z.number(), z.boolean(), z.null()]);
const Bound = z.union([z.number(), text(200)]);

const Comparison = z.strictObject({
  eq: Value.optional(),
  ne: Value.optional(),
  gt: Bound.optional(),
  gte: Bound.optional(),
  lt: Bound.optional(),
  lte: Bound.optional(),
  in: z.array(Value).max(200).optional(),
  contains: Value.optional(),
  exists: z.boolean().optional(),
});
export type Comparison = z.infer<typeof Comparison>;

export const Conditions = z
  .record(
    Label,
    z.union(
      [Value, Comparison.refine((tests) => Object.keys(tests).length > 0)],
      'must be a value, or an object with eq, ne, gt, gte, lt, lte, in, contains or exists',
    ),
  )
  .describe('All must hold. Each is {field: value}, or a comparison such as {field: {gte: 80}}.');
export type Conditions = z.infer<typeof Conditions>;

const stepFields = {
  type: z.enum(['tool', 'condition', 'approval']).default('tool'),
  name: Label.optional(),
  server: Label.optional().describe('For a tool.'),
  tool: Label.optional(),
  arguments: z
    .record(z.string(), z.unknown())
    .optional()
    .describe(
      '{{payload.project}} and {{steps.0.result.id}} are filled in. A value that is one placeholder keeps its type.',
    ),
  conditions: Conditions.optional().describe('For a condition: unless they all hold, the run ends here.'),
  message: Prose.optional().describe(
    'For an approval: what the person is asked. Placeholders are filled in.',
  ),
  approver: UserId.optional().describe("By default the workflow's author. An admin may always decide."),
  timeoutSeconds: z
    .number()
    .min(0.1)
    .max(2_592_000)
    .optional()
    .describe('By default 60 for a tool, and a week for an approval.'),
  retries: z.int().min(0).max(10).optional(),
  retryDelaySeconds: z
    .number()
    .min(0)
    .max(3_600)
    .optional()
    .describe('Before the first retry; it doubles each time. By default 1.'),
};

/** A step of a fallback path, which has none of its own. */
export const SimpleStep = z.strictObject(stepFields);
export type SimpleStep = z.infer<typeof SimpleStep>;

export const Step = z.strictObject({
  ...stepFields,
  fallback: z
    .array(SimpleStep)
    .max(10)
    .optional()
    .describe('Runs if the step fails, its condition does not hold, or it is declined.'),
  afterFallback: z
    .enum(['continue', 'end'])
    .optional()
    .describe("By default a tool's fallback continues the run, and any other ends it."),
});
export type Step = z.infer<typeof Step>;

export const Schedule = z.strictObject({
  cron: Label.describe('Minute, hour, day of month, month and weekday, such as "0 9 * * MON-FRI".'),
  timeZone: TimeZone.optional().describe("By default the author's."),
});

export const definitionFields = {
  name: Label,
  description: Prose.optional(),
  triggerEvent: EventPattern.optional().describe(
    "An event's name or a glob. With neither this nor a schedule, it runs only by hand.",
  ),
  triggerConditions: Conditions.optional().describe(
    "On the event's payload. Each is {field: value}, or {field: {gte: 80}}.",
  ),
  schedule: Schedule.optional(),
  steps: z.array(Step).min(1).max(50),
};

export const Definition = z.object(definitionFields);
export type Definition = z.infer<typeof Definition>;

/** The same, as results show it: a stored zone needs no more checking. */
export const ShownDefinition = Definition.extend({
  schedule: z.object({ cron: z.string(), timeZone: z.string().optional() }).optional(),
});

/** `2` is the third step, and `2.0` the first of its fallback. */
export function stepAt(steps: readonly Step[], path: string): Step | undefined {
  const [main = -1, inFallback] = path.split('.').map(Number);
  return inFallback === undefined ? steps[main] : steps[main]?.fallback?.[inFallback];
}

/** Whether the run goes on to the next step once this one's fallback has done its work. */
export function continuesAfterFallback({ type, afterFallback }: Step): boolean {
  return afterFallback === undefined ? type === 'tool' : afterFallback === 'continue';
}

export function titleOf({ name, type, tool }: SimpleStep): string {
  return name ?? (type === 'tool' ? (tool ?? type) : type);
}
