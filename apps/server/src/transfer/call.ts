import {
  type Caller,
  dispatched,
  type ExporterOf,
  type Progress,
  type Result,
  type Suite,
  type Tool,
} from '@tutti/core';
import type { Imported, teamServers } from '@tutti/team';
import type { z } from 'zod';

/** Who is moving data in or out, and how they hear of it or stop it. */
export interface Transfer {
  suite: Suite;
  caller: Caller;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

type Direction = 'importers' | 'exporters';
type Exporter<Kind extends string> = ExporterOf<(typeof teamServers)[number], Kind>;

/** The tool that moves a kind of row, with the server that declares it. */
export function transferOf(
  { registry }: Suite,
  direction: Direction,
  kind: string,
): { server: string; tool: Tool } {
  for (const server of registry.all) {
    const tool = server[direction]?.[kind];
    if (tool) return { server: server.name, tool };
  }
  throw new Error(`No server has ${kind} among its ${direction}.`);
}

export function callImporter(transfer: Transfer, kind: string, args: Result): Promise<Imported> {
  return call(transfer, transferOf(transfer.suite, 'importers', kind), args);
}

export function callExporter<Kind extends string>(
  transfer: Transfer & { background?: boolean },
  kind: Kind,
  args: Result,
): Promise<z.output<Exporter<Kind>['output']>> {
  return call(transfer, transferOf(transfer.suite, 'exporters', kind), args);
}

/** Goes through the dispatcher, and throws its refusal. */
async function call<Output>(
  { suite, ...request }: Transfer,
  { server, tool }: { server: string; tool: Tool },
  args: Result,
): Promise<Output> {
  const { name } = suite.registry.server(server);
  const outcome = await suite.call({ ...request, server: name, tool: tool.name, unlisted: tool, args });
  if (!outcome.ok) throw outcome.error;
  return dispatched<Output>().parse(outcome.result);
}

/** Marks a workspace's exports, so that it knows its own rows when they come back. */
export function tagOf(suite: Suite): string {
  return suite.store.workspaceId.slice(0, 8);
}
