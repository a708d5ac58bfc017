export {
  digitsOf,
  exactJson,
  markNumbers,
  NUMBER_MARK,
  unmarkNumbers,
  withDoubles,
} from '@tutti/events/numbers';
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
  mayChangeClientsView,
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
export {
  batches,
  type Given,
  gathered,
  groupBy,
  type IndexEntry,
  insertRows,
  type Migration,
  NOBODY,
  Pace,
  Pump,
  prepared,
  required,
  Slots,
  type Term,
  TextIndex,
  type TextQuery,
  turnOf,
} from '@tutti/store';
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
export { defineSteps, stepSweeper } from './bulk/steps.ts';
export { defineSweeper } from './bulk/sweeper.ts';
export { LocalEventBus } from './bus/local-event-bus.ts';
export { EventPattern, eventsMatching } from './bus/patterns.ts';
/** @public */
export { RedisEventBus } from './bus/redis-event-bus.ts';
export * from './calendar.ts';
export { systemContext } from './context/system-context.ts';
export { openTransaction } from './context/transaction.ts';
export * from './declare/arguments/paging.ts';
export * from './declare/arguments/schemas.ts';
export { parseArguments } from './declare/arguments/validate.ts';
export { defineBulkWork } from './declare/bulk-work.ts';
export { callTo, defineCall, dispatched } from './declare/call.ts';
export type { Asker, Host, NoTables, Progress, ToolContext, Transaction } from './declare/context.ts';
export { type Audience, type ServerDescription, type ServerStatus } from './declare/description.ts';
/** @public */
export type { EventBus, EventHandler, PatternHandler } from './declare/event-bus.ts';
export { FileContent, FileFacts, FileOffset, incomingFile, type StoredFile } from './declare/files.ts';
/** @public */
export { defineGuard, type GuardContext, type GuardedCall, type PendingEvent } from './declare/guard.ts';
export { isHistory } from './declare/history.ts';
/** @public */
export { defineJob, type JobContext } from './declare/job.ts';
export type { Linkable } from './declare/linkable.ts';
export type { Log } from './declare/log.ts';
export type { Catalog } from './declare/lookups.ts';
export type { Mail } from './declare/mail.ts';
export type {
  Channel,
  OutsideServer,
  OutsideServers,
  Party,
  Question,
} from './declare/outside-server.ts';
export { definePrompt, type Prompt, type Read } from './declare/prompt.ts';
export { defineAskingReaction, defineCatchAll, defineReaction, MOST_TOGETHER } from './declare/reaction.ts';
export { type Outcome } from './declare/request.ts';
export { defineResource, type Resource } from './declare/resource.ts';
export { RevertReport, UndoOutcome } from './declare/revert-report.ts';
export type { RunClues } from './declare/run-clues.ts';
export { type ApiOf, defineServer, type ExporterOf, type Server } from './declare/server.ts';
export { defineSettings } from './declare/settings.ts';
export { defineTool, type Tool } from './declare/tool.ts';
export { type Delivery, defineTask, defineWebhook, type RunningSuite } from './declare/unattended.ts';
export {
  AlreadyUndone,
  checkUnchanged,
  defineObjection,
  defineUndo,
  needsNoUndo,
  type OpenLot,
  PartlyUndone,
} from './declare/undo.ts';
export { defineView } from './declare/view.ts';
export { OutsideToolError } from './dispatch/outside-tool.ts';
export { sweepAnswers } from './dispatch/stored-answers.ts';
export { sweepFiles } from './files/discarding.ts';
export { JobRunner } from './jobs/job-runner.ts';
export { causeOf } from './jobs/outbox.ts';
export { layoutOf } from './layout.ts';
export { checkJson, type JsonLimits, REQUEST_LIMITS, tooLarge } from './limits/json.ts';
export { idIn, type Line, LineSplitter, refusalOf } from './limits/lines.ts';
export { LEASE_MS, Lease } from './loops/lease.ts';
export { runTasks } from './loops/run-tasks.ts';
export { linkTo } from './mail/links.ts';
export { smtpMail } from './mail/smtp.ts';
export { describeTool, jsonSchemaOf } from './registry/describe.ts';
export { qualified } from './registry/describe-outside.ts';
export { type Registry } from './registry/registry.ts';
export { Suite } from './suite.ts';
export type { CoreTables } from './tables.ts';
export { newTraceId, OpenSpan } from './trace/open-span.ts';
export { HIDDEN, isSecretName, withoutSecrets } from './trace/secrets.ts';
export { traceIdIn } from './trace/traceparent.ts';
export { MOST_TRACES } from './undo/selection.ts';
export { howMuchIsTakenBack } from './undo/taken-back.ts';
