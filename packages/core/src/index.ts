export { batches, type Given, insertRows, type Migration, prepared, required } from '@tutti/store';
export type { Access } from './access/access.ts';
export { type KeyRow, rightsOf } from './access/callers.ts';
export { Sealed, SecretBox } from './access/secret-box.ts';
export { type AccessTables, accessTables } from './access/tables.ts';
export { digestOf, newToken } from './access/tokens.ts';
export * from './arguments/paging.ts';
export * from './arguments/schemas.ts';
export { parseArguments } from './arguments/validate.ts';
/** @public */
export type { EventBus, EventHandler, PatternHandler } from './bus/event-bus.ts';
export { LocalEventBus } from './bus/local-event-bus.ts';
export { EventPattern, eventsMatching } from './bus/patterns.ts';
/** @public */
export { RedisEventBus } from './bus/redis-event-bus.ts';
export * from './calendar.ts';
export { defineCall } from './declare/call.ts';
export type { Host, NoTables, Progress, ToolContext, Transaction } from './declare/context.ts';
export type { ServerDescription } from './declare/describe.ts';
export type { Linkable } from './declare/linkable.ts';
export { definePrompt } from './declare/prompt.ts';
export { defineAskingReaction, defineCatchAll, defineReaction } from './declare/reaction.ts';
export { defineResource } from './declare/resource.ts';
export { type ApiOf, defineServer, type Server } from './declare/server.ts';
export { defineSettings } from './declare/settings.ts';
export { defineTool, type Tool } from './declare/tool.ts';
export { type Delivery, defineTask, defineWebhook } from './declare/unattended.ts';
export { AlreadyUndone, checkUnchanged, defineObjection, defineUndo, needsNoUndo } from './declare/undo.ts';
export { withoutDeletedWords } from './deleted-words.ts';
export { checkUnlocked, firstOpenDay, isLocked } from './directory/lock.ts';
export type { People } from './directory/people.ts';
export { findPerson } from './directory/person-rows.ts';
export { type Projects, readProjects } from './directory/projects.ts';
export { type Changes, keyOf, withChanges } from './directory/records.ts';
export { Catalog } from './dispatch/catalog.ts';
export { newTraceId, OpenSpan, SYSTEM } from './dispatch/open-span.ts';
export { type Outcome, Result } from './dispatch/request.ts';
export { HIDDEN, isSecretName, withoutSecrets } from './dispatch/secrets.ts';
export { traceIdIn } from './dispatch/traceparent.ts';
export { openTransaction } from './dispatch/write.ts';
export { type ErrorCode, ToolError } from './errors.ts';
export { layoutOf } from './layout.ts';
export type { Log } from './log.ts';
export { findTools } from './mcp/discovery.ts';
export type { McpDoor } from './mcp/door.ts';
export { endpointFor } from './mcp/endpoint.ts';
export { createMcpServer, createMcpSession } from './mcp/mcp-server.ts';
export { watchDoor } from './mcp/notices.ts';
export { thoseUp } from './mcp/passthrough.ts';
export { qualified } from './outside/describe.ts';
export type {
  Channel,
  OutsideServer,
  OutsideServers,
  OutsideStatus,
  Party,
  Question,
} from './outside/outside-server.ts';
export { Pump } from './pump.ts';
export {
  type Caller,
  hasRole,
  identityOf,
  isFullAdmin,
  linkedNames,
  mayCall,
  mayUse,
  owns,
  seesProject,
  seesServer,
} from './rights.ts';
export { Suite } from './suite.ts';
export { type CoreTables, OWNER } from './tables.ts';
export { runTasks } from './tasks/run-tasks.ts';
export { systemContext } from './tasks/system.ts';
export { UndoItem } from './undo/report.ts';
export { MOST_TRACES } from './undo/selection.ts';
export { howMuchIsTakenBack } from './undo/taken-back.ts';
export {
  readVisibleEvents,
  readVisibleSpans,
  readVisibleTraceIds,
  visibleEvents,
  visibleSpans,
} from './visibility.ts';
export { counted, didYouMean, listed, shortened } from './wording.ts';
