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
export * from './declare/arguments/paging.ts';
export * from './declare/arguments/schemas.ts';
export { parseArguments } from './declare/arguments/validate.ts';
/** @public */
export type { EventBus, EventHandler, PatternHandler } from './declare/event-bus.ts';
export { LocalEventBus } from './bus/local-event-bus.ts';
export { EventPattern, eventsMatching } from './bus/patterns.ts';
/** @public */
export { RedisEventBus } from './bus/redis-event-bus.ts';
export * from './calendar.ts';
export { defineCall } from './declare/call.ts';
export type { Host, NoTables, Progress, ToolContext, Transaction } from './declare/context.ts';
export { describeTool, jsonSchemaOf, type ServerDescription } from './registry/describe.ts';
export type { Linkable } from './declare/linkable.ts';
export { definePrompt, type Prompt, type Read } from './declare/prompt.ts';
export { defineAskingReaction, defineCatchAll, defineReaction } from './declare/reaction.ts';
export { defineResource } from './declare/resource.ts';
export { type ApiOf, defineServer, type Server } from './declare/server.ts';
export { defineSettings } from './declare/settings.ts';
export { defineTool, type Tool } from './declare/tool.ts';
export { type Delivery, defineTask, defineWebhook } from './declare/unattended.ts';
export { AlreadyUndone, checkUnchanged, defineObjection, defineUndo, needsNoUndo } from './declare/undo.ts';
export { Catalog } from './context/catalog.ts';
export { newTraceId, OpenSpan } from './trace/open-span.ts';
export { type Registry } from './registry/registry.ts';
export { type Outcome, Result } from './declare/request.ts';
export { HIDDEN, isSecretName, withoutSecrets } from './trace/secrets.ts';
export { traceIdIn } from './trace/traceparent.ts';
export { openTransaction } from './context/transaction.ts';
export { layoutOf } from './layout.ts';
export type { Log } from './log.ts';
export { qualified } from './registry/describe-outside.ts';
export type {
  Channel,
  OutsideServer,
  OutsideServers,
  OutsideStatus,
  Party,
  Question,
} from './declare/outside-server.ts';
export { OutsideToolError } from './dispatch/outside-tool.ts';
export { Suite } from './suite.ts';
export type { CoreTables } from './tables.ts';
export { runTasks } from './loops/run-tasks.ts';
export { systemContext } from './context/system-context.ts';
export { UndoItem } from './undo/report.ts';
export { MOST_TRACES } from './undo/selection.ts';
export { howMuchIsTakenBack } from './undo/taken-back.ts';
