import { expressApi } from './templates/express-api.ts';
import { mcpServer } from './templates/mcp-server.ts';
import { nodeTypescript } from './templates/node-typescript.ts';
import { reactApp } from './templates/react-app.ts';
import { type Files, json, type Template } from './templates/template.ts';

export const TEMPLATE_NAMES = ['node-typescript', 'express-api', 'react-app', 'mcp-server'] as const;

export const TEMPLATES: Record<(typeof TEMPLATE_NAMES)[number], Template> = {
  'node-typescript': nodeTypescript,
  'express-api': expressApi,
  'react-app': reactApp,
  'mcp-server': mcpServer,
};

export function projectFiles(
  template: Template,
  name: string,
  about: { description?: string; author?: string; license?: string } = {},
): Files {
  const { scripts, dependencies, devDependencies } = template;
  const sorted = Object.fromEntries(Object.entries(devDependencies).toSorted(([a], [b]) => (a < b ? -1 : 1)));
  const commands = Object.keys(scripts).map((script) => `npm run ${script}`);
  return {
    'package.json': json({
      name,
      version: '0.1.0',
      ...about,
      private: true,
      type: 'module',
      engines: { node: '>=20.19' },
      scripts,
      dependencies,
      devDependencies: sorted,
    }),
    'README.md': `# ${name}\n\n${about.description ?? template.description}\n\n\`\`\`sh\nnpm install\n${commands.join('\n')}\n\`\`\`\n`,
    '.gitignore': 'node_modules/\ndist/\ncoverage/\n.env\n',
    ...template.files(name),
  };
}
