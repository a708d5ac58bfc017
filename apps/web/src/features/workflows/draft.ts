import { z } from 'zod';

// A workflow as it is being edited. Fields may hold anything until the server has checked them.

export const Conditions = z.record(z.string(), z.unknown());
export type Conditions = z.infer<typeof Conditions>;

const SimpleStep = z.looseObject({
  type: z.enum(['tool', 'condition', 'approval']).default('tool'),
  name: z.string().optional(),
  server: z.string().optional(),
  tool: z.string().optional(),
  conditions: Conditions.optional(),
  message: z.string().optional(),
  approver: z.string().optional(),
  timeoutSeconds: z.number().optional(),
  retries: z.number().optional(),
  retryDelaySeconds: z.number().optional(),
});
const Step = SimpleStep.extend({
  fallback: z.array(SimpleStep).optional(),
  afterFallback: z.string().optional(),
});
export type Step = z.infer<typeof Step>;

export const Draft = z.object({
  name: z.string().optional(),
  description: z.string().optional(),
  triggerEvent: z.string().optional(),
  triggerConditions: Conditions.optional(),
  schedule: z.object({ cron: z.string(), timeZone: z.string().optional() }).optional(),
  steps: z.array(Step).default([]),
});
export type Draft = z.infer<typeof Draft>;

/** A step's index, and perhaps an index into its fallback. Empty for the trigger. */
export type Place = readonly number[];

export function stepAt({ steps }: Draft, [main = -1, inFallback]: Place): Step | undefined {
  return inFallback === undefined ? steps[main] : steps[main]?.fallback?.[inFallback];
}

/** The place that a refusal's field, such as `steps[2].fallback[0]`, lies in. */
export function placeOf(field: string): Place {
  const [, ...indexes] = /^steps\[(\d+)\](?:\.fallback\[(\d+)\])?/.exec(field) ?? [];
  return indexes.filter(Boolean).map(Number);
}

/** The place so many steps further along the same path. */
export function placeAfter(place: Place, steps = 1): Place {
  return [...place.slice(0, -1), (place.at(-1) ?? -1) + steps];
}

export function replaced(draft: Draft, place: Place, step: Step): Draft {
  return withPath(draft, place, (steps, index) => steps.with(index, step));
}

export function inserted(draft: Draft, place: Place, step: Step): Draft {
  return rearranged(draft, place, (steps, index) => steps.toSpliced(index, 0, step));
}

export function removed(draft: Draft, place: Place): Draft {
  return rearranged(draft, place, (steps, index) => steps.toSpliced(index, 1));
}

export function moved(draft: Draft, place: Place, by: number): Draft {
  return rearranged(draft, place, (steps, index) =>
    steps.toSpliced(index, 1).toSpliced(index + by, 0, ...steps.slice(index, index + 1)),
  );
}

type Change = (steps: readonly Step[], index: number) => Step[];

/** Changes the path that a place lies on: the main one, or a fallback. */
function withPath(draft: Draft, [main = 0, inFallback]: Place, change: Change): Draft {
  const owner = draft.steps[main];
  if (inFallback === undefined || !owner) return { ...draft, steps: change(draft.steps, main) };
  const fallback = change(owner.fallback ?? [], inFallback);
  const changes = fallback.length > 0 ? { fallback } : { fallback: undefined, afterFallback: undefined };
  return { ...draft, steps: draft.steps.with(main, { ...owner, ...changes }) };
}

/** In a workflow's JSON: the number in a placeholder, or in a condition's field. */
const STEP_NUMBER = /(?<=\{\{\s*steps\.)\d+|(?<=[{,]"steps\.)\d+(?=[^"]*":)/g;

/** Steps refer to each other by number, so each reference follows its step. Saving refuses one that has lost it. */
function rearranged(draft: Draft, place: Place, change: Change): Draft {
  const next = withPath(draft, place, change);
  if (place.length > 1) return next;
  const json = JSON.stringify(next).replaceAll(STEP_NUMBER, (number) => {
    const step = draft.steps[Number(number)];
    if (!step) return number;
    return next.steps.includes(step) ? String(next.steps.indexOf(step)) : 'removed';
  });
  return Draft.parse(JSON.parse(json));
}
