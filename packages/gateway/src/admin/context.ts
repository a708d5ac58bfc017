import { Label, type ToolContext, ToolError } from '@tutti/core';
import type { Tables } from '../tables.ts';

export const publishes = [
  'gateway:server-added',
  'gateway:server-updated',
  'gateway:server-removed',
  'gateway:server-toggled',
  'gateway:restart-requested',
  'gateway:server-changed',
] as const;

export type Context = ToolContext<Tables, (typeof publishes)[number]>;

export const Name = Label.describe("The outside server's name.");

/**
 * An entry runs any command, or sends any variable to any address. A person in the dashboard has
 * been shown it first. An agent, which text in a task could talk into anything, has not.
 */
export function checkSeenByPerson({ caller, host }: Context): void {
  if (caller.actor.via === 'web' || host.allowExec) return;
  throw new ToolError(
    'forbidden',
    'This can run any command, so it is done in Settings, or with Tutti started with --allow-exec.',
  );
}
