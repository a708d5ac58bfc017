export { Assistant, type AssistantStatus } from './assistant.ts';
export type { AssistantSettings } from './settings.ts';
export type { Conversation, Entry, Step, Update } from './transcript.ts';
export type { Audience } from './turn.ts';
