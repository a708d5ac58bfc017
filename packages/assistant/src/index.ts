export { Assistant, type AssistantStatus } from './assistant.ts';
export { assistantMigrations } from './migrations.ts';
export { AssistantSettings } from './settings.ts';
export type { Conversation, Entry, Step, Update } from './transcript.ts';
export type { Audience } from './turn.ts';
