import { type InfiniteData, type QueryKey, useMutation } from '@tanstack/react-query';
import { type Toast, toast, toastError } from '../ui/messages/toast.tsx';
import { refresher } from './freshness.ts';
import { stream } from './live-stream.ts';
import { toolKey } from './queries.ts';
import { queryClient } from './query-client.ts';
import { mayOutdate } from './scope.ts';
import type { ServerName, ToolInput, ToolName, ToolOutput } from './tools.ts';
import { callTool } from './writes.ts';

/** Changes to cached answers that show a write before the server has taken it. */
class Preview {
  readonly #before: [QueryKey, unknown][] = [];

  /** Changes every cached answer, or page, of a tool. */
  update<S extends ServerName, T extends ToolName<S>>(
    server: S,
    tool: T,
    change: (answer: ToolOutput<S, T>) => ToolOutput<S, T>,
  ): void {
    this.#change<ToolOutput<S, T>>(toolKey(server, tool, 'once'), change);
    this.#change<InfiniteData<ToolOutput<S, T>>>(toolKey(server, tool, 'pages'), (data) => ({
      ...data,
      pages: data.pages.map(change),
    }));
  }

  rollBack(): void {
    for (const [key, data] of this.#before.toReversed()) queryClient.setQueryData(key, data);
  }

  #change<Data>(queryKey: QueryKey, change: (data: Data) => Data): void {
    for (const [key, data] of queryClient.getQueriesData<Data>({ queryKey })) {
      if (data === undefined) continue;
      void queryClient.cancelQueries({ queryKey: key, exact: true });
      this.#before.push([key, data]);
      queryClient.setQueryData(key, change(data));
      refresher.outdate(key);
    }
  }
}

export type Cache = Pick<Preview, 'update'>;

interface WriteOptions<Input, Output> {
  /** Shows the change at once. It is rolled back if the server refuses. */
  optimistic?: (args: Input, cache: Cache) => void;
  /** What to say when it worked, and how to undo it. */
  toast?: (result: Output, args: Input) => Toast | string;
  /** Runs even if the component has gone by then. */
  onSuccess?: (result: Output, args: Input) => void;
  /** For a form that shows `error` itself. Otherwise a refusal is a toast. */
  inlineError?: boolean;
  /** For what is meant again with the same arguments. Each call waits for the last, so as not to pass for its retry. */
  inTurn?: boolean;
}

export function useToolMutation<S extends ServerName, T extends ToolName<S>>(
  server: S,
  tool: T,
  options: WriteOptions<ToolInput<S, T>, ToolOutput<S, T>> = {},
) {
  return useMutation({
    meta: { optimistic: options.optimistic !== undefined },
    scope: options.inTurn ? { id: tool } : undefined,
    mutationFn: (args: ToolInput<S, T>) => callTool(server, tool, args),
    onMutate(args) {
      const preview = new Preview();
      options.optimistic?.(args, preview);
      return preview;
    },
    onSuccess(result, args) {
      if (options.toast) toast(options.toast(result, args));
      options.onSuccess?.(result, args);
    },
    onError(error, _args, preview) {
      preview?.rollBack();
      if (!options.inlineError) toastError(error);
    },
    // Not every write publishes. While the stream is down, no event tells what else one has changed.
    onSettled: (_result, _error, args) =>
      refresher.outdate(toolKey(server), (query) => stream.status !== 'live' || mayOutdate([args], query)),
  });
}
