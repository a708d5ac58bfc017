import type { GatewayApi } from '@tutti/gateway';
import type { SuiteApi as ServersApi } from '@tutti/server/api';
import { answerOf, type Sending, send } from './http.ts';

type SuiteApi = ServersApi & GatewayApi;

export type ServerName = keyof SuiteApi;
export type ToolName<S extends ServerName> = keyof SuiteApi[S] & string;
export type ToolInput<S extends ServerName, T extends ToolName<S>> = SuiteApi[S][T] extends {
  input: infer Input;
}
  ? Input
  : never;
export type ToolOutput<S extends ServerName, T extends ToolName<S>> = SuiteApi[S][T] extends {
  output: infer Output;
}
  ? Output
  : never;

export function postTool(server: string, tool: string, args: unknown, options: Sending): Promise<Response> {
  const path = `/api/tools/${encodeURIComponent(server)}/${encodeURIComponent(tool)}`;
  return send(path, { ...options, method: 'POST', body: args });
}

/** A read that leaves no event or span, so that one refresh never causes another. */
export async function readAnyTool<Output = unknown>(
  server: string,
  tool: string,
  args: unknown,
  signal?: AbortSignal,
): Promise<Output> {
  return answerOf(await postTool(server, tool, args, { signal, headers: { 'X-Tutti-Background': '1' } }));
}

/** The same, with the types of the tool's declaration. */
export function readTool<S extends ServerName, T extends ToolName<S>>(
  server: S,
  tool: T,
  args: ToolInput<S, T>,
  signal?: AbortSignal,
): Promise<ToolOutput<S, T>> {
  return readAnyTool(server, tool, args, signal);
}
