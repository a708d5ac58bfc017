import type { IncomingHttpHeaders } from 'node:http';
import type { Access, Caller, SecretBox } from '@tutti/identity';
import type { Store } from '@tutti/store';
import type { z } from 'zod';
import type { Result } from './arguments/schemas.ts';
import type { Host } from './context.ts';
import type { EventBus } from './event-bus.ts';
import type { Log } from './log.ts';
import type { Catalog } from './lookups.ts';
import type { CallRequest, Outcome } from './request.ts';
import type { Tool } from './tool.ts';

/** The suite from the inside, for a server that makes calls on people's behalf, as workflows do. */
export interface RunningSuite {
  readonly store: Store;
  readonly access: Access;
  readonly bus: EventBus;
  readonly log: Log;
  readonly secrets: SecretBox;
  readonly clock: () => Date;
  /** When this process opened the workspace. */
  readonly startedAt: Date;
  catalogFor(caller: Caller): Catalog;
  call(request: CallRequest): Promise<Outcome>;
}

/** What a server has of the world when no person is calling. */
export interface SystemContext {
  readonly host: Host;
  readonly signal: AbortSignal;
  readonly suite: RunningSuite;
  /**
   * Runs a tool of this server through the dispatcher, as `system`, and throws its refusals. The tool
   * need not be among the server's `tools`, and then no one else can call it.
   */
  readonly call: <Input extends z.ZodObject>(
    tool: Tool<string, Input>,
    args: z.input<Input>,
  ) => Promise<Result>;
}

/** Work that `serve` repeats. Of several processes on one workspace, one at a time runs it. */
export interface Task {
  readonly name: string;
  /** The pause between two runs, or undefined while there is nothing to do. */
  readonly everyMs: (host: Host) => number | undefined;
  /** A throw is logged, and the next run comes as usual. The signal aborts if the lease is lost. */
  readonly run: (system: SystemContext) => Promise<void>;
}

export function defineTask(task: Task): Task {
  return task;
}

export interface Delivery {
  readonly headers: IncomingHttpHeaders;
  /** The bytes as they were sent, which is what a signature covers. */
  readonly body: Buffer;
}

/** `POST /api/hooks/NAME`. It needs no token, so `receive` must prove who sent the delivery. */
export interface Webhook {
  readonly name: string;
  /** While it is off, the endpoint does not exist and no body is read. */
  readonly isOn: (host: Host) => boolean;
  readonly receive: (delivery: Delivery, system: SystemContext) => Promise<Result>;
}

export function defineWebhook(webhook: Webhook): Webhook {
  return webhook;
}
