import { defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { migrations } from './migrations.ts';
import { extractEndpoints, findUndocumented, generateOpenapi } from './tools.ts';

export const apiDocumentation = defineServer({
  name: 'api-documentation',
  description: "Finds an app's routes, writes OpenAPI for them, and finds missing or stale docs.",
  group: 'dev',
  publishes,
  migrations,
  tools: [extractEndpoints, generateOpenapi, findUndocumented],
});
