// What every start needs, without the assistant itself.
export { assistantMigrations } from './migrations.ts';
export { AssistantSettings } from './settings.ts';
