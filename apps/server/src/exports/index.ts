// What `import … from 'tutti'` gives a plugin. These names are public: docs/plugins.md describes them.
export {
  type Caller,
  checkUnchanged,
  defineAskingReaction,
  defineCall,
  defineObjection,
  definePrompt,
  defineReaction,
  defineResource,
  defineServer,
  defineSettings,
  defineTask,
  defineTool,
  defineUndo,
  defineWebhook,
  type EventBus,
  type EventHandler,
  LocalEventBus,
  type Migration,
  needsNoUndo,
  type PatternHandler,
  ProjectName,
  RedisEventBus,
  type Server,
  type ToolContext,
  ToolError,
  type Transaction,
} from '@tutti/core';
export {
  declareEvents,
  defineEvent,
  type Envelope,
  type EventName,
  type EventPayload,
  type Events,
} from '@tutti/events';
export { sql } from 'kysely';
export { z } from 'zod';
