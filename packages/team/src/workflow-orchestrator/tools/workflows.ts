import { isDeepStrictEqual } from 'node:util';
import {
  checkVersion,
  defineTool,
  ExpectedVersion,
  NextCursor,
  pageThrough,
  paging,
  ToolError,
  withChanges,
} from '@tutti/core';
import { z } from 'zod';
import { checkDefinition } from '../checks.ts';
import { checkConditionValues } from '../condition-values.ts';
import type { Context } from '../context.ts';
import { type Definition, definitionFields, ShownDefinition } from '../definition.ts';
import { lapseApprovals } from '../lapsing.ts';
import {
  fromNow,
  liveWorkflows,
  ownWorkflow,
  present,
  restorableWorkflows,
  saveWorkflow,
  toWorkflow,
  WorkflowId,
  WorkflowSummary,
  workflowsKnownTo,
} from '../workflows.ts';

const MOST_WORKFLOWS = 500;

const which = { workflowId: WorkflowId, expectedVersion: ExpectedVersion };

export const createWorkflow = defineTool({
  name: 'create-workflow',
  description:
    'Create a workflow: steps that run with your rights when an event matches, on a schedule, or by hand. It is checked as it is saved, and only later events set it off. list-workflow-recipes has examples.',
  effect: 'adds',
  secrets: ['steps'],
  input: z.strictObject({ ...definitionFields, active: z.boolean().default(true) }),
  output: WorkflowSummary,
  async run({ active, ...given }, ctx: Context) {
    const definition = await checked(ctx, given, ctx.caller.actor.id);
    await checkConditionValues(definition, ctx.catalog);
    return ctx.write(async (tx) => {
      if ((await liveWorkflows(tx.db).select('id').execute()).length >= MOST_WORKFLOWS) {
        throw new ToolError(
          'too_large',
          `There are ${MOST_WORKFLOWS} workflows, which is the most. Delete one first.`,
        );
      }
      const { id: author } = await tx.people.resolve();
      const blank = {
        ...(await tx.nextId('WORKFLOW')),
        author,
        keyId: ctx.caller.keyId ?? null,
        stoppedReason: null,
        deleted: false,
        version: 0,
      };
      return present(
        await saveWorkflow(tx, await fromNow(tx, { ...blank, definition, active }), 'workflow:created'),
        ctx.caller,
      );
    });
  },
});

const { name, description, triggerEvent, triggerConditions, schedule, steps } = definitionFields;

export const updateWorkflow = defineTool({
  name: 'update-workflow',
  description:
    'Edit a workflow; what you leave out stays, and null removes. Runs under way keep the steps that they began with.',
  effect: 'changes',
  secrets: ['steps'],
  input: z.strictObject({
    ...which,
    name: name.optional(),
    description,
    triggerEvent: triggerEvent.nullable(),
    triggerConditions: triggerConditions.nullable(),
    schedule: schedule.nullable(),
    steps: steps.optional(),
  }),
  output: WorkflowSummary,
  async run(
    { workflowId, expectedVersion, triggerEvent, triggerConditions, schedule, ...changes },
    ctx: Context,
  ) {
    const read = await ownWorkflow(ctx.db, ctx.caller, workflowId);
    const old = read.definition;
    const kept = <Value>(given: Value | null | undefined, current: Value | undefined) =>
      given === null ? undefined : (given ?? current);
    const edited = {
      ...withChanges(old, changes),
      triggerEvent: kept(triggerEvent, old.triggerEvent),
      triggerConditions: kept(triggerConditions, old.triggerConditions),
      schedule: kept(schedule, old.schedule),
    };
    const definition = await checked(ctx, edited, read.author);
    // One that was saved before values were checked can still be renamed.
    if (triggerEvent || triggerConditions || changes.steps)
      await checkConditionValues(definition, ctx.catalog);

    return ctx.write(async (tx) => {
      const workflow = await ownWorkflow(tx.db, ctx.caller, workflowId);
      checkVersion(workflow, expectedVersion ?? read.version);
      if (isDeepStrictEqual(JSON.parse(JSON.stringify(definition)), old))
        return present(workflow, ctx.caller);
      return present(
        await saveWorkflow(tx, await fromNow(tx, { ...workflow, definition }), 'workflow:updated'),
        ctx.caller,
      );
    });
  },
});

export const toggleWorkflow = defineTool({
  name: 'toggle-workflow',
  description:
    'Turn a workflow on or off. What happens while it is off never sets it off. Runs under way go on.',
  effect: 'changes',
  input: z.strictObject({ ...which, active: z.boolean() }),
  output: WorkflowSummary,
  async run({ workflowId, expectedVersion, active }, ctx: Context) {
    return ctx.write(async (tx) => {
      const workflow = await ownWorkflow(tx.db, ctx.caller, workflowId);
      checkVersion(workflow, expectedVersion);
      if (workflow.active === active) return present(workflow, ctx.caller);
      return present(
        await saveWorkflow(
          tx,
          await fromNow(tx, { ...workflow, active, stoppedReason: null }),
          'workflow:updated',
        ),
        ctx.caller,
      );
    });
  },
});

const setDeleted =
  (deleted: boolean) =>
  async ({ workflowId, expectedVersion }: z.output<z.ZodObject<typeof which>>, ctx: Context) =>
    ctx.write(async (tx) => {
      const workflow = await ownWorkflow(tx.db, ctx.caller, workflowId, { deleted: !deleted });
      checkVersion(workflow, expectedVersion);
      const event = deleted ? 'workflow:deleted' : 'workflow:restored';
      const saved = await saveWorkflow(tx, await fromNow(tx, { ...workflow, deleted }), event);
      await lapseApprovals(tx, { workflowId: saved.id });
      return present(saved, ctx.caller);
    });

export const deleteWorkflow = defineTool({
  name: 'delete-workflow',
  description:
    'Delete a workflow. Its runs are kept, their approvals lapse, and restore-workflow brings it back.',
  effect: 'deletes',
  input: z.strictObject(which),
  output: WorkflowSummary,
  run: setDeleted(true),
});

export const restoreWorkflow = defineTool({
  name: 'restore-workflow',
  description: 'Bring back a deleted workflow.',
  effect: 'changes',
  input: z.strictObject(which),
  output: WorkflowSummary,
  run: setDeleted(false),
});

export const listWorkflows = defineTool({
  name: 'list-workflows',
  description: "List everyone's workflows, oldest first, without their steps.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    active: z.boolean().optional(),
    deleted: z.boolean().default(false).describe('Only deleted ones that you may restore.'),
    ...paging(),
  }),
  output: z.object({ workflows: z.array(WorkflowSummary), nextCursor: NextCursor }),
  async run({ active, deleted, ...page }, ctx: Context) {
    const rows = await (deleted ? restorableWorkflows : workflowsKnownTo)(ctx.db, ctx.caller);
    const { items, nextCursor } = pageThrough(
      rows.filter((row) => active === undefined || row.active === Number(active)),
      page,
    );
    return { workflows: items.map((row) => present(toWorkflow(row), ctx.caller)), nextCursor };
  },
});

export const getWorkflow = defineTool({
  name: 'get-workflow',
  description: 'Show a workflow with its conditions and steps. For its author and admins.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ workflowId: WorkflowId }),
  output: WorkflowSummary.extend(ShownDefinition.shape),
  run: async ({ workflowId }, ctx: Context) =>
    present(await ownWorkflow(ctx.db, ctx.caller, workflowId), ctx.caller),
});

/** A schedule's zone is fixed as it is saved, so that its author's travels do not move it. */
async function checked(ctx: Context, given: Definition, author: string): Promise<Definition> {
  const { timeZone } = await ctx.people.get(author);
  const definition = { ...given, schedule: given.schedule && { timeZone, ...given.schedule } };
  await checkDefinition(definition, ctx);
  return definition;
}
