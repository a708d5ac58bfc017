import { type Caller, idOf, isFullAdmin, listed, owns, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Db, Tx } from './context.ts';
import { Definition, ShownDefinition } from './definition.ts';
import type { Tables } from './migrations.ts';
import { nextRunOf } from './triggers.ts';

type Row = Tables['workflow_workflows'];

export interface Workflow extends Omit<Row, 'definition' | 'triggerEvent' | 'active' | 'deleted'> {
  definition: Definition;
  active: boolean;
  deleted: boolean;
}

export const WorkflowId = idOf('WORKFLOW');

export const WorkflowSummary = ShownDefinition.omit({ steps: true, triggerConditions: true }).extend({
  id: z.string(),
  author: z.string(),
  editable: z.boolean().describe('Whether you may see its steps, change it and run it.'),
  active: z.boolean(),
  stepCount: z.int(),
  nextRunAt: z.string().nullable(),
  stoppedReason: z.string().nullable().describe('Why Tutti turned it off.'),
  version: z.int(),
});

export function present({ definition, ...workflow }: Workflow, caller: Caller) {
  return {
    ...workflow,
    ...definition,
    stepCount: definition.steps.length,
    editable: isOwn(caller, workflow),
  };
}

export function toWorkflow({ triggerEvent: _, ...row }: Row): Workflow {
  return {
    ...row,
    definition: Definition.parse(JSON.parse(row.definition)),
    active: row.active === 1,
    deleted: row.deleted === 1,
  };
}

export function liveWorkflows(db: Db) {
  return db.selectFrom('workflow_workflows').where('deleted', '=', 0).orderBy('number');
}

type Authored = Pick<Row, 'author' | 'keyId'>;

/** It runs with its author's rights, so whoever edits it must have at least those. No agent has all of a person's. */
export function isOwn(caller: Caller, { author, keyId }: Authored): boolean {
  return owns(caller, { id: author, keyId }) || (isFullAdmin(caller) && !caller.actor.agent);
}

/** A workflow belongs to no project, so someone who is limited to projects knows only of their own. */
const knowsOf = (caller: Caller, workflow: Authored) => caller.projects === null || isOwn(caller, workflow);

export async function workflowsKnownTo(db: Db, caller: Caller): Promise<Row[]> {
  return (await liveWorkflows(db).selectAll().execute()).filter((row) => knowsOf(caller, row));
}

export async function restorableWorkflows(db: Db, caller: Caller): Promise<Row[]> {
  const deleted = db.selectFrom('workflow_workflows').selectAll().where('deleted', '=', 1).orderBy('number');
  return (await deleted.execute()).filter((row) => isOwn(caller, row));
}

/** Only its author and admins may see a workflow's steps, change it, or set it off by hand. */
export async function ownWorkflow(
  db: Db,
  caller: Caller,
  id: string,
  { deleted = false } = {},
): Promise<Workflow> {
  const row = await db.selectFrom('workflow_workflows').selectAll().where('id', '=', id).executeTakeFirst();
  if (row?.deleted !== Number(deleted) || !knowsOf(caller, row)) {
    const known = (await workflowsKnownTo(db, caller)).map((other) => other.id);
    const hint = known.length > 0 && !deleted ? ` There are ${listed(known)}.` : '';
    throw new ToolError('not_found', `workflowId: no ${deleted ? 'deleted ' : ''}workflow ${id}.${hint}`);
  }
  if (isOwn(caller, row)) return toWorkflow(row);
  throw new ToolError(
    'forbidden',
    `${id} is ${row.author}'s. Only its author or an admin may do this${caller.keyId ? ', and a key only to what it made' : ''}.`,
  );
}

/** From now on: no event from before, and no scheduled time that has passed, sets it off. */
export async function fromNow(tx: Tx, workflow: Omit<Workflow, 'sinceSeq' | 'nextRunAt'>): Promise<Workflow> {
  const isLive = workflow.active && !workflow.deleted;
  return {
    ...workflow,
    sinceSeq: await tx.history.head(),
    nextRunAt: isLive ? nextRunOf(workflow.definition, tx.now) : null,
  };
}

export async function saveWorkflow(
  tx: Tx,
  wanted: Workflow,
  event: `workflow:${'created' | 'updated' | 'deleted' | 'restored'}`,
): Promise<Workflow> {
  const workflow = { ...wanted, version: wanted.version + 1 };
  const { definition } = workflow;
  const row = {
    ...workflow,
    definition: JSON.stringify(definition),
    triggerEvent: definition.triggerEvent ?? null,
    active: Number(workflow.active),
    deleted: Number(workflow.deleted),
  };
  await tx.db
    .insertInto('workflow_workflows')
    .values(row)
    .onConflict((old) => old.column('id').doUpdateSet(row))
    .execute();
  tx.publish(event, { workflowId: workflow.id, name: definition.name });
  return workflow;
}
