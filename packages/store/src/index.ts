export { backUp } from './backup/back-up.ts';
export { restore } from './backup/restore.ts';
export type { Layout } from './backup/tables.ts';
export { batches, groupBy } from './batches.ts';
export { concealing } from './concealment.ts';
export type { Database } from './engines/engine.ts';
export type { StoreLocation } from './engines/location.ts';
export { certificateAdviceOn, codeOf, messageOf, StorageError } from './errors.ts';
export { advanceCounter } from './log/counters.ts';
export { countEvents, type EventQuery, eventsHead, readEventPage, readEvents } from './log/event-log.ts';
export { fitting, PAGE_BYTES, type Page } from './log/page.ts';
export {
  readSpanPage,
  readSpans,
  readTimings,
  readTraceIds,
  readTraffic,
  type SpanDraft,
  type SpanQuery,
  spansHead,
  sweepSpans,
} from './log/span-log.ts';
export { projectsOfEvents, RestoredVersions, takenBackAmong, tracesWithUndoing } from './log/undo-log.ts';
export { PLUGIN_OWNER } from './migrations.ts';
export { type Given, insertRows, prepared } from './prepared.ts';
export { Pump } from './pump.ts';
export { type Migration, required, type Schema } from './schema.ts';
export { Pace } from './sharing/pace.ts';
export { NOBODY, turnOf } from './sharing/presence.ts';
export { Slots } from './sharing/slots.ts';
export { Store } from './store.ts';
export type { Term, TextQuery } from './text-index/dialect.ts';
export { type IndexEntry, TextIndex } from './text-index/text-index.ts';
export { gathered } from './writing/gathered.ts';
export type { WriteScope } from './writing/write-scope.ts';
