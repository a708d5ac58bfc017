import type { ServerDescription } from '@tutti/core';
import { catalog, isEventName, possibleAt, triggerSchema } from '@tutti/events';
import type { Draft, Place, Step } from './draft.ts';

/** The payload's fields, where the trigger is one built-in event. */
export function payloadFields({ triggerEvent = '' }: Draft): string[] {
  return isEventName(triggerEvent) ? Object.keys(catalog[triggerEvent].payload.shape) : [];
}

/** What a step's placeholders and conditions can name: the payload, and the results before it. */
export function fieldsAt(draft: Draft, [main = 0]: Place, servers: readonly ServerDescription[]): string[] {
  const results = draft.steps.slice(0, main).flatMap((step, index) => {
    const tool = toolOf(step, servers);
    const fields =
      step.type === 'approval' ? ['decidedBy', 'note'] : Object.keys(tool?.outputSchema.properties ?? {});
    return fields.filter((field) => field !== 'degraded').map((field) => `steps.${index}.result.${field}`);
  });
  return [...payloadFields(draft).map((field) => `payload.${field}`), ...results, 'run.date'];
}

/** The values that a condition's field can have, where they can be listed. */
export function valuesIn({ triggerEvent = '', steps }: Draft, servers: readonly ServerDescription[]) {
  return (field: string): string[] => {
    const trigger = isEventName(triggerEvent) ? triggerSchema([triggerEvent]) : undefined;
    const results = steps.map(
      (step, index) => [index, { properties: { result: toolOf(step, servers)?.outputSchema } }] as const,
    );
    const run = { properties: { ...trigger, steps: { properties: Object.fromEntries(results) } } };
    return (possibleAt(run, field) ?? possibleAt(trigger?.payload, field))?.values.map(String) ?? [];
  };
}

function toolOf({ server, tool }: Step, servers: readonly ServerDescription[]) {
  return servers.find(({ name }) => name === server)?.tools.find(({ name }) => name === tool);
}
