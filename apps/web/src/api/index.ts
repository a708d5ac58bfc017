export { ApiError, hasCode } from './errors.ts';
export { useLiveEvents, useLiveSpans, useStreamStatus } from './live.ts';
export { useToolMutation } from './mutations.ts';
export { apiQuery, usePagedTool, useTool, wholeListQuery } from './queries.ts';
export { readAnyTool, readTool, type ToolInput, type ToolOutput } from './tools.ts';
export { useUnsent, useUnsentText } from './unsent.ts';
export {
  useIsAdmin,
  useIsFullAdmin,
  useIsMember,
  useIsRunning,
  useMe,
  usePeople,
  usePersonName,
  useProject,
  useProjects,
  useServers,
} from './workspace.ts';
export { callTool } from './writes.ts';
