import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { defineTool, Label, type ToolContext, ToolError, text } from '@tutti/core';
import { Confinement, Path } from '@tutti/workbench';
import { z } from 'zod';
import { COMPONENT_TYPES, componentFiles } from './components.ts';
import { projectFiles, TEMPLATE_NAMES, TEMPLATES } from './projects.ts';
import { writeNew } from './write.ts';

export const listTemplates = defineTool({
  name: 'list-templates',
  description: 'The templates of scaffold-project, with the files that each writes.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({}),
  output: z.object({
    templates: z.array(z.object({ name: z.string(), description: z.string(), files: z.array(z.string()) })),
  }),
  run: async () => ({
    templates: Object.entries(TEMPLATES).map(([name, template]) => ({
      name,
      description: template.description,
      files: Object.keys(projectFiles(template, name)),
    })),
  }),
});

export const scaffoldProject = defineTool({
  name: 'scaffold-project',
  description:
    'Write a new project into outputDir/projectName, ready to install, build and test. It installs nothing, overwrites nothing, and refuses a folder that has a package.json.',
  effect: 'adds',
  role: 'admin',
  input: z.strictObject({
    template: z.enum(TEMPLATE_NAMES),
    projectName: Label.regex(
      /^(@[a-z\d][a-z\d._-]*\/)?[a-z\d][a-z\d._-]*$/,
      'must be an npm package name in lower case, such as my-app',
    ),
    outputDir: Path.describe("The folder to make the project's folder in."),
    options: z
      .strictObject({
        description: text(500).optional(),
        author: Label.optional(),
        license: Label.optional(),
      })
      .optional(),
  }),
  output: z.object({ projectDir: z.string(), files: z.array(z.string()), nextSteps: z.array(z.string()) }),
  async run({ template, projectName, outputDir, options }, ctx: ToolContext) {
    const confinement = new Confinement(ctx.host);
    const parent = confinement.target(outputDir, { field: 'outputDir' });
    if (existsSync(join(parent, 'package.json'))) {
      throw new ToolError(
        'conflict',
        `outputDir: ${outputDir} already has a package.json. Choose a folder that is not a project, such as one inside it.`,
      );
    }
    const folder = join(parent, projectName.replace(/.*\//, ''));
    const files = await writeNew(
      confinement,
      folder,
      projectFiles(TEMPLATES[template], projectName, options),
    );
    return ctx.write(() => ({
      projectDir: confinement.shown(folder),
      files,
      nextSteps: ['npm install', 'npm test', 'npm run dev'],
    }));
  },
});

export const scaffoldComponent = defineTool({
  name: 'scaffold-component',
  description:
    'Write one new file: a React component or hook, a service, an Express controller or a model. The name user-card becomes UserCard. It overwrites nothing.',
  effect: 'adds',
  role: 'admin',
  input: z.strictObject({
    type: z.enum(COMPONENT_TYPES),
    name: Label.regex(
      /^\p{L}[\p{L}\d _.-]*$/u,
      'must start with a letter, and hold only letters, digits, spaces, dots, - and _',
    ),
    outputDir: Path,
    language: z.enum(['typescript', 'javascript']).default('typescript'),
  }),
  output: z.object({ name: z.string(), files: z.array(z.string()), code: z.string() }),
  async run(input, ctx: ToolContext) {
    const confinement = new Confinement(ctx.host);
    const { name, files } = componentFiles(input.type, input.name, input.language === 'typescript');
    const written = await writeNew(
      confinement,
      confinement.target(input.outputDir, { field: 'outputDir' }),
      files,
    );
    return ctx.write(() => ({ name, files: written, code: Object.values(files).join('') }));
  },
});
