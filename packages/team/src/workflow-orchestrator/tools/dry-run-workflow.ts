import { type Caller, dayOf, defineTool, ToolError } from '@tutti/core';
import { z } from 'zod';
import { checkDefinition } from '../checks.ts';
import { checkConditionValues } from '../condition-values.ts';
import { pathOf, unmet } from '../conditions.ts';
import type { Context } from '../context.ts';
import { continuesAfterFallback, definitionFields, type Step, titleOf } from '../definition.ts';
import { dataOf } from '../run.ts';
import { fill, fillText, placeholdersIn } from '../templates.ts';
import { triggerData, triggeringEvents } from '../triggers.ts';
import { ownWorkflow, WorkflowId } from '../workflows.ts';

const Forecast = z.object({
  path: z.string(),
  title: z.string(),
  verdict: z.enum(['would-run', 'would-wait', 'holds', 'not-met', 'would-fail', 'depends', 'not-reached']),
  arguments: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("Those that need an earlier step's result keep their placeholder."),
  detail: z.string().optional(),
});
type Forecast = Omit<z.infer<typeof Forecast>, 'path' | 'title'>;

export const dryRunWorkflow = defineTool({
  name: 'dry-run-workflow',
  description:
    'Show what a workflow, saved or not, would do for a past event or a payload. It changes nothing: each call to a team server is tried and rolled back, and any other is only checked.',
  effect: 'reads',
  role: 'member',
  secrets: ['workflow'],
  input: z.strictObject({
    workflowId: WorkflowId.optional(),
    workflow: z
      .strictObject(definitionFields)
      .optional()
      .describe('An unsaved one, as create-workflow takes it.'),
    eventSeq: z.int().positive().optional().describe("A past event's seq."),
    payload: z.record(z.string(), z.unknown()).default({}).describe('Used when there is no eventSeq.'),
  }),
  output: z.object({
    wouldStart: z.boolean(),
    whyNot: z.string().optional(),
    steps: z.array(Forecast),
  }),
  async run({ workflowId, workflow, eventSeq, payload }, ctx: Context) {
    const saved = workflowId === undefined ? undefined : await ownWorkflow(ctx.db, ctx.caller, workflowId);
    const definition = workflow ?? saved?.definition;
    if (!definition) throw new ToolError('invalid_argument', 'workflowId, workflow: give one of these.');
    await checkDefinition(definition, ctx);
    await checkConditionValues(definition, ctx.catalog);

    const event = eventSeq === undefined ? undefined : await ctx.history.event(eventSeq, 'eventSeq');
    const { name, triggerEvent, triggerConditions = {}, steps: plan } = definition;
    const date = dayOf(ctx.now, await ctx.people.timeZone());
    const data = dataOf({
      id: 'RUN-0',
      name,
      date,
      plan,
      steps: [],
      at: null,
      ...(event ? triggerData(event) : { payload }),
    });

    const failing = event ? unmet(triggerConditions, data) : [];
    const isOtherEvent = event && !(triggerEvent && triggeringEvents(triggerEvent).includes(event.name));
    const whyNot =
      (isOtherEvent && `${event.name} is not its trigger.`) ||
      (failing.length > 0 && `Not met: ${failing.join(', ')}.`) ||
      undefined;

    const { author, keyId } = saved ?? { author: ctx.caller.actor.id, keyId: ctx.caller.keyId };
    const runsAs = await ctx.people.asCaller({ id: author, via: 'workflow' }, keyId);
    if (!runsAs)
      throw new ToolError('conflict', 'Its author, or the key that made it, has no access any more.');
    const caller = { ...runsAs, impliedProjectId: event?.projectId };

    const steps = [];
    let hasActed = false;
    let isReached = whyNot === undefined;
    for (const [index, step] of plan.entries()) {
      const forecast: Forecast = isReached
        ? await foresee(ctx, step, { data, caller, hasActed })
        : { verdict: 'not-reached' };
      steps.push({ path: String(index), title: titleOf(step), ...forecast });
      hasActed ||= forecast.arguments !== undefined;
      const fallsBack = forecast.verdict === 'not-met' || forecast.verdict === 'would-fail';
      if (fallsBack && !(step.fallback?.length && continuesAfterFallback(step))) isReached = false;
    }
    return { wouldStart: whyNot === undefined, whyNot, steps };
  },
});

const isLater = (path: string) => path.startsWith('steps.');
const dependsOnResults = (template: unknown) => placeholdersIn(template).some(isLater);

interface Situation {
  data: unknown;
  /** Whose rights the run would have. */
  caller: Caller;
  /** Whether an earlier step would have called a tool, whose effect a rehearsal cannot see. */
  hasActed: boolean;
}

async function foresee(ctx: Context, step: Step, { data, caller, hasActed }: Situation): Promise<Forecast> {
  const { type, server = '', tool = '', conditions = {}, message = '' } = step;
  try {
    if (type === 'approval')
      return { verdict: 'would-wait', detail: dependsOnResults(message) ? message : fillText(message, data) };
    if (type === 'condition') {
      const failing = unmet(conditions, data);
      const known = failing.filter((field) => !isLater(pathOf(field)));
      if (known.length > 0) return { verdict: 'not-met', detail: `Not met: ${known.join(', ')}.` };
      return { verdict: Object.keys(conditions).map(pathOf).some(isLater) ? 'depends' : 'holds' };
    }

    const given = Object.entries(step.arguments ?? {});
    const open = given.filter(([, value]) => dependsOnResults(value)).map(([, value]) => value);
    const filled = given.map(([argument, value]): [string, unknown] => [
      argument,
      open.includes(value) ? value : fill(value, data),
    ]);
    const args = Object.fromEntries(filled.filter(([, value]) => value !== undefined));
    await ctx.catalog.check(server, tool, args, dependsOnResults);
    const refusal = await refusalOf(ctx.rehearse({ server, tool, args, caller }));
    // A placeholder that is still open is no fault, and leaves only the project and the rights to judge.
    const isAboutProject = refusal?.field === 'projectName' && !dependsOnResults(args.projectName);
    if (!refusal || (open.length > 0 && !isAboutProject && refusal.code !== 'forbidden'))
      return { verdict: 'would-run', arguments: args };
    const mayChange = hasActed && (refusal.code === 'not_found' || refusal.code === 'conflict');
    if (!mayChange) throw refusal;
    return {
      verdict: 'depends',
      arguments: args,
      detail: `Unless an earlier step changes that: ${refusal.message}`,
    };
  } catch (error) {
    if (error instanceof ToolError) return { verdict: 'would-fail', detail: error.message };
    throw error;
  }
}

async function refusalOf(call: Promise<unknown>): Promise<ToolError | undefined> {
  try {
    await call;
    return undefined;
  } catch (error) {
    if (error instanceof ToolError) return error;
    throw error;
  }
}
