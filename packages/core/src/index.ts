export {
  type Access,
  type AccessTables,
  accessTables,
  type Caller,
  type Changes,
  digestOf,
  findPerson,
  hasRole,
  identityOf,
  isFullAdmin,
  type KeyRow,
  linkedNames,
  mayCall,
  mayUse,
  newToken,
  OWNER,
  owns,
  type People,
  type Projects,
  readProjects,
  readVisibleEvents,
  readVisibleSpans,
  readVisibleTraceIds,
  rightsOf,
  Sealed,
  SecretBox,
  SYSTEM,
  seesProject,
  seesServer,
  visibleEvents,
  visibleSpans,
  withChanges,
  withoutDeletedWords,
} from '@tutti/identity';
export { batches, type Given, insertRows, type Migration, Pump, prepared, required } from '@tutti/store';
export {
  counted,
  didYouMean,
  type ErrorCode,
  keyOf,
  listed,
  shortened,
  ToolError,
  TooManyRequests,
} from '@tutti/wording';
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
export { describeTool, jsonSchemaOf, type ServerDescription } from './declare/describe.ts';
export type { Linkable } from './declare/linkable.ts';
export { definePrompt, type Prompt, type Read } from './declare/prompt.ts';
export { defineAskingReaction, defineCatchAll, defineReaction } from './declare/reaction.ts';
export { defineResource } from './declare/resource.ts';
export { type ApiOf, defineServer, type Server } from './declare/server.ts';
export { defineSettings } from './declare/settings.ts';
export { defineTool, type Tool } from './declare/tool.ts';
export { type Delivery, defineTask, defineWebhook } from './declare/unattended.ts';
export { AlreadyUndone, checkUnchanged, defineObjection, defineUndo, needsNoUndo } from './declare/undo.ts';
export { Catalog } from './dispatch/catalog.ts';
export { newTraceId, OpenSpan } from './dispatch/open-span.ts';
export { type Registry } from './dispatch/registry.ts';
export { type Outcome, Result } from './dispatch/request.ts';
export { HIDDEN, isSecretName, withoutSecrets } from './dispatch/secrets.ts';
export { traceIdIn } from './dispatch/traceparent.ts';
export { openTransaction } from './dispatch/write.ts';
export { layoutOf } from './layout.ts';
export type { Log } from './log.ts';
export { qualified } from './outside/describe.ts';
export type {
  Channel,
  OutsideServer,
  OutsideServers,
  OutsideStatus,
  Party,
  Question,
} from './outside/outside-server.ts';
export { OutsideToolError } from './outside/relay.ts';
export { Suite } from './suite.ts';
export type { CoreTables } from './tables.ts';
export { runTasks } from './tasks/run-tasks.ts';
export { systemContext } from './tasks/system.ts';
export { UndoItem } from './undo/report.ts';
export { MOST_TRACES } from './undo/selection.ts';
export { howMuchIsTakenBack } from './undo/taken-back.ts';
