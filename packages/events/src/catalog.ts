import { z } from 'zod';
import { agentEvents } from './catalog/agent.ts';
import { codeEvents } from './catalog/code.ts';
import { economicsEvents } from './catalog/economics.ts';
import { filterEvents } from './catalog/filters.ts';
import { gatewayEvents } from './catalog/gateway.ts';
import { githubEvents } from './catalog/github.ts';
import { importEvents } from './catalog/import.ts';
import { inboxEvents } from './catalog/inbox.ts';
import { operationsEvents } from './catalog/operations.ts';
import { retroEvents } from './catalog/retro.ts';
import { scrumEvents } from './catalog/scrum.ts';
import { standupEvents } from './catalog/standup.ts';
import { timeEvents } from './catalog/time.ts';
import { webhookEvents } from './catalog/webhook.ts';
import { workflowEvents } from './catalog/workflow.ts';
import { workspaceEvents } from './catalog/workspace.ts';
import { defineEvent, type EventDefinition } from './define-event.ts';

const builtIn = {
  ...workspaceEvents,
  ...scrumEvents,
  ...filterEvents,
  ...timeEvents,
  ...economicsEvents,
  ...retroEvents,
  ...standupEvents,
  ...codeEvents,
  ...operationsEvents,
  ...githubEvents,
  ...workflowEvents,
  ...webhookEvents,
  ...importEvents,
  ...gatewayEvents,
  ...agentEvents,
  ...inboxEvents,
};

type BuiltInEvents = typeof builtIn;

/** Every event that a server may publish, by name. It is an interface so that a server can add its own. */
export interface Events extends BuiltInEvents {}
/** Whoever adds an event's type to `Events` has added its definition here, with `declareEvents`. */
export const catalog = z.custom<Events>().parse(builtIn);

export type EventName = keyof Events;
export type EventPayload<E extends EventName> = z.infer<Events[E]['payload']>;

export const EVENT_NAME = /^[a-z][a-z\d-]*:[a-z][a-z\d-]*$/;

export function isEventName(name: string): name is EventName {
  return Object.hasOwn(catalog, name);
}

const names = Object.keys(catalog).filter(isEventName);
export const eventNames: readonly EventName[] = names;

/**
 * Adds a server's own events to this process's catalog. Call it as the server loads, before anything subscribes.
 * @public
 */
export function declareEvents<Added extends Record<string, EventDefinition>>(events: Added): Added {
  for (const name of Object.keys(events)) {
    if (!EVENT_NAME.test(name))
      throw new Error(`the event "${name}" needs a name such as "rework:task-returned".`);
    if (isEventName(name)) throw new Error(`an event is named ${name} already. Rename yours.`);
  }
  Object.assign(catalog, events);
  names.push(...Object.keys(events).filter(isEventName));
  return events;
}

const UNDECLARED = defineEvent("A plugin's event.", {}, { role: 'admin' });

/** For an event from the log, whose plugin may be gone. No one knows then what it holds, so it is for admins. */
export function definitionOf(name: string): EventDefinition {
  return isEventName(name) ? catalog[name] : UNDECLARED;
}
