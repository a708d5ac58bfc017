import { defineServer } from '@tutti/core';
import { analyzeDockerfile, parseCompose } from './tools/analyses.ts';
import { generateCompose } from './tools/generate-compose.ts';
import { listServices } from './tools/list-services.ts';

export const dockerCompose = defineServer({
  name: 'docker-compose',
  description: 'Checks Compose files and Dockerfiles, writes Compose files, and shows which services run.',
  group: 'dev',
  tools: [parseCompose, analyzeDockerfile, listServices, generateCompose],
});
