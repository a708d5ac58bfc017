import type { ApiOf } from '@tutti/core';
import { gatewayServer } from './admin/index.ts';

export { serverSections } from './config/dialects.ts';
export { parseJsonc } from './config/jsonc.ts';
export { Gateway } from './gateway.ts';
export { migrations as gatewayMigrations } from './migrations.ts';
export { lockedServers, openConfig, sealConfig } from './sealing.ts';
export { gatewayServer };

export type GatewayApi = ApiOf<ReturnType<typeof gatewayServer>>;
