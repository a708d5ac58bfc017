import { defineServer } from '@tutti/core';
import { settings } from './settings.ts';
import {
  compareEnvironments,
  generateEnvTemplate,
  getEnvVars,
  listEnvironments,
  validateEnv,
} from './tools.ts';

export const environmentManager = defineServer({
  name: 'environment-manager',
  description: 'Reads, compares and checks .env files, with their secrets masked.',
  group: 'dev',
  settings,
  tools: [listEnvironments, getEnvVars, compareEnvironments, validateEnv, generateEnvTemplate],
});
