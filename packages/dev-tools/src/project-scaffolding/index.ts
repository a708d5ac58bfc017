import { defineServer } from '@tutti/core';
import { listTemplates, scaffoldComponent, scaffoldProject } from './tools.ts';

export const projectScaffolding = defineServer({
  name: 'project-scaffolding',
  description: 'Starts a project or a component from a template.',
  group: 'dev',
  tools: [listTemplates, scaffoldProject, scaffoldComponent],
});
