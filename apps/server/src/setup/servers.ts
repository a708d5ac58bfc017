import type { ApiOf } from '@tutti/core';
import { devServers } from '@tutti/dev-tools';
import { teamServers } from '@tutti/team';

/** The built-in suite. */
export const servers = [...teamServers, ...devServers] as const;

/** Every tool's arguments and result, by server and name. */
export type SuiteApi = ApiOf<(typeof servers)[number]>;
