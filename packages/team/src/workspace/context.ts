import type { AccessTables, CoreTables, ToolContext } from '@tutti/core';

export const publishes = [
  'workspace:project-created',
  'workspace:project-updated',
  'workspace:client-created',
  'workspace:client-updated',
  'workspace:import-taken-back',
  'workspace:link-added',
  'workspace:link-removed',
  'workspace:person-added',
  'workspace:person-updated',
  'workspace:person-invited',
  'workspace:password-set',
  'workspace:signed-out',
  'workspace:key-created',
  'workspace:key-revoked',
  'workspace:key-converted',
  'workspace:handle-changed',
  'workspace:event-parked',
  'workspace:retry-requested',
  'workspace:event-dismissed',
  'workspace:event-recovered',
  'workspace:job-failed',
  'workspace:job-retried',
  'workspace:job-dismissed',
] as const;

export type Context = ToolContext<
  AccessTables & Pick<CoreTables, 'parked_events' | 'jobs'>,
  (typeof publishes)[number]
>;
