import {
  keepPreviousData,
  queryOptions,
  type SkipToken,
  skipToken,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import type { ApiAnswers } from '@tutti/server/api';
import { get, type Params } from './http.ts';
import { stream } from './live-stream.ts';
import { readTool, type ServerName, type ToolInput, type ToolName, type ToolOutput } from './tools.ts';

export function apiKey(...parts: [path: keyof ApiAnswers, params?: Params, shape?: string]) {
  return ['api', ...parts];
}

export function apiQuery<Path extends keyof ApiAnswers>(path: Path, params: Params = {}) {
  return queryOptions({
    queryKey: apiKey(path, params),
    async queryFn({ signal }) {
      await stream.settled();
      return get(path, params, signal);
    },
  });
}

/** Keys go from wide to narrow, so that a prefix names all of a server's or a tool's queries. */
export function toolKey(
  ...parts: [server?: string, tool?: string, shape?: 'once' | 'pages' | 'whole', args?: unknown]
) {
  return ['tool', ...parts];
}

interface ReadOptions {
  enabled?: boolean;
  /** Goes on showing the last answer while one for new arguments loads. */
  keepPrevious?: boolean;
  /** The names of the events that can outdate it, where those are far fewer than its server's. */
  changesOn?: RegExp;
}

/** A tool's answer, kept fresh by events. Pass `skipToken` while the arguments are not known. */
export function useTool<S extends ServerName, T extends ToolName<S>>(
  server: S,
  tool: T,
  args: ToolInput<S, T> | SkipToken,
  { enabled, keepPrevious, changesOn }: ReadOptions = {},
) {
  return useQuery<ToolOutput<S, T>>({
    meta: { changesOn },
    queryKey: toolKey(server, tool, 'once', args === skipToken ? null : args),
    queryFn: args === skipToken ? skipToken : ({ signal }) => readLive(server, tool, args, signal),
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

/** The same for a tool that lists: `data.pages` grows with `fetchNextPage`. */
export function usePagedTool<S extends ServerName, T extends ToolName<S>>(
  server: S,
  tool: T,
  args: ToolInput<S, T> & object,
  { enabled, keepPrevious }: Omit<ReadOptions, 'changesOn'> = {},
) {
  return useInfiniteQuery({
    queryKey: toolKey(server, tool, 'pages', args),
    queryFn: ({ pageParam, signal }) =>
      readLive(server, tool, { ...args, cursor: pageParam || undefined }, signal),
    initialPageParam: '',
    getNextPageParam: nextCursorOf,
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

/** Every page of a list that is needed whole. */
export function wholeListQuery<S extends ServerName, T extends ToolName<S>, Item>(
  server: S,
  tool: T,
  args: ToolInput<S, T> & object,
  itemsOf: (page: ToolOutput<S, T>) => readonly Item[],
) {
  return queryOptions({
    queryKey: toolKey(server, tool, 'whole', args),
    async queryFn({ signal }) {
      const items: Item[] = [];
      let cursor: string | undefined;
      do {
        const page = await readLive(server, tool, { ...args, limit: 1_000, cursor }, signal);
        items.push(...itemsOf(page));
        cursor = nextCursorOf(page);
      } while (cursor);
      return items;
    },
  });
}

async function readLive<S extends ServerName, T extends ToolName<S>>(
  server: S,
  tool: T,
  args: ToolInput<S, T>,
  signal: AbortSignal,
): Promise<ToolOutput<S, T>> {
  await stream.settled();
  return readTool(server, tool, args, signal);
}

function nextCursorOf(page: unknown): string | undefined {
  const cursor = page instanceof Object && 'nextCursor' in page && page.nextCursor;
  return typeof cursor === 'string' ? cursor : undefined;
}
