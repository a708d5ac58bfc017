import { type Catalog, didYouMean, listed, type People, ToolError } from '@tutti/core';
import { eventNames, catalog as events } from '@tutti/events';
import { pathOf, ROOTS } from './conditions.ts';
import type { Definition, SimpleStep } from './definition.ts';
import { placeholdersIn } from './templates.ts';
import { nextRunOf, triggeringEvents } from './triggers.ts';

const LARGEST_BYTES = 200_000;

const FIELDS = {
  event: ['name', 'seq', 'at', 'projectId', 'actor'],
  run: ['id', 'date', 'workflow'],
  error: ['message'],
};

const OWN_FIELDS = {
  tool: ['server', 'tool', 'arguments', 'retries', 'retryDelaySeconds', 'timeoutSeconds'],
  condition: ['conditions'],
  approval: ['message', 'approver', 'timeoutSeconds'],
};

/** The fields that exist at each root. Undefined where they cannot be known. */
interface Scope {
  payload: string[] | undefined;
  /** Of each earlier step's result. */
  results: (string[] | undefined)[];
  inFallback: boolean;
}

/** Refuses a workflow that could not run, naming the step at fault. `catalog` has its author's rights. */
export async function checkDefinition(
  definition: Definition,
  { catalog, people }: { catalog: Catalog; people: People },
): Promise<void> {
  if (JSON.stringify(definition).length > LARGEST_BYTES)
    throw new ToolError('too_large', 'steps: a workflow may have 200 kB in all.');
  const scope: Scope = { payload: checkTrigger(definition), results: [], inFallback: false };

  async function checkStep(step: SimpleStep, where: string, inScope: Scope): Promise<string[] | undefined> {
    try {
      const stray = Object.values(OWN_FIELDS)
        .flat()
        .find((field) => field in step && !OWN_FIELDS[step.type].includes(field));
      if (stray)
        throw fault(`${stray} has no meaning in a step of the type ${step.type}. Remove it, or set type.`);
      for (const path of [
        ...placeholdersIn([step.arguments, step.message]),
        ...Object.keys(step.conditions ?? {}).map(pathOf),
      ]) {
        checkPath(path, inScope);
      }
      if (step.type === 'condition' && !step.conditions) throw fault('conditions: is required.');
      if (step.approver) step.approver = (await people.resolve(step.approver, 'approver')).id;
      if (step.type !== 'tool') return step.type === 'approval' ? ['decidedBy', 'note'] : [];

      if (!step.server || !step.tool) throw fault('give its server and its tool.');
      await catalog.check(
        step.server,
        step.tool,
        step.arguments ?? {},
        (value) => placeholdersIn(value).length > 0,
      );
      const fields = Object.keys((await catalog.find(step.server, step.tool))?.outputSchema.properties ?? {});
      return fields.length > 0 ? fields : undefined;
    } catch (error) {
      throw error instanceof ToolError
        ? new ToolError(
            error.code === 'forbidden' ? error.code : 'invalid_argument',
            `${where}: ${error.message}`,
            { reason: error.field ? `${error.field}: ${error.reason}` : error.reason },
          )
        : error;
    }
  }

  for (const [index, step] of definition.steps.entries()) {
    const fields = await checkStep(step, `steps[${index}]`, scope);
    for (const [inner, other] of (step.fallback ?? []).entries()) {
      await checkStep(other, `steps[${index}].fallback[${inner}]`, { ...scope, inFallback: true });
    }
    // With a fallback, the result may be another tool's.
    scope.results.push(step.fallback?.length ? undefined : fields);
  }
}

/** Gives the payload's fields. A run by hand or by schedule may have any. */
function checkTrigger({ triggerEvent, triggerConditions, schedule }: Definition): string[] | undefined {
  if (schedule && triggerEvent) throw fault('triggerEvent, schedule: give one of these, not both.');
  if (schedule && nextRunOf({ schedule }, new Date()) === null)
    throw fault('schedule.cron: that time never comes.');
  if (triggerEvent === undefined) {
    if (triggerConditions && Object.keys(triggerConditions).length > 0)
      throw fault('triggerConditions: these need a triggerEvent.');
    return undefined;
  }

  const names = triggeringEvents(triggerEvent);
  if (names.length === 0)
    throw fault(`triggerEvent: no event matches "${triggerEvent}".${didYouMean(triggerEvent, eventNames)}`);
  const payload = [...new Set(names.flatMap((name) => Object.keys(events[name].payload.shape)))];
  for (const field of Object.keys(triggerConditions ?? {})) {
    try {
      checkPath(pathOf(field), { payload, results: [], inFallback: false });
    } catch (error) {
      throw error instanceof ToolError ? fault(`triggerConditions: ${error.message}`) : error;
    }
  }
  return payload;
}

function checkPath(path: string, { payload, results, inFallback }: Scope): void {
  const [root = '', first, second, third] = path.split('.');
  const among = (name: string | undefined, known: readonly string[] | undefined, owner: string) => {
    if (name === undefined || known === undefined || known.includes(name)) return;
    const hint = didYouMean(name, known) || (known.length > 0 ? ` It has ${listed(known)}.` : '');
    throw fault(`{{${path}}}: ${owner} has no "${name}".${hint}`);
  };

  among(root, ROOTS, 'a run');
  if (root === 'payload') among(first, payload, "the trigger's payload");
  else if (root === 'event' || root === 'run' || root === 'error') among(first, FIELDS[root], root);
  if (root === 'error' && !inFallback) throw fault(`{{${path}}}: only a fallback has an error.`);
  if (root !== 'steps') return;

  if (!/^\d+$/.test(first ?? '') || Number(first) >= results.length) {
    throw fault(`{{${path}}}: that is not an earlier step. Steps count from 0.`);
  }
  among(second, ['result'], 'a step');
  among(third, results[Number(first)], `the result of steps[${first}]`);
}

const fault = (message: string) => new ToolError('invalid_argument', message);
