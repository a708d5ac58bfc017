import { defineTool, isFullAdmin, NextCursor, pageToFit, paging, ToolError } from '@tutti/core';
import { Path } from '@tutti/workbench';
import { z } from 'zod';
import { workers } from '../shared/workers.ts';
import { settings } from './settings.ts';

const inWorker = workers.functionsOf<typeof import('./in-worker.ts')>('environment-manager');

const Keys = z.array(z.string());
const Problems = z.array(z.object({ line: z.int(), message: z.string() }));
const MOST_PROBLEMS = 20;

export const listEnvironments = defineTool({
  name: 'list-environments',
  description: 'List the .env files in a folder, ignored ones too, with how many variables each sets.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ directory: Path, recursive: z.boolean().default(false), ...paging(100) }),
  output: z.object({
    environments: z.array(
      z.object({
        filePath: z.string(),
        isTemplate: z.boolean(),
        variableCount: z.int().nullable(),
        problem: z.string().optional().describe('Why it was not read.'),
      }),
    ),
    total: z.int(),
    nextCursor: NextCursor,
  }),
  async run({ directory, recursive, ...page }, ctx) {
    const found = await inWorker(ctx, 'list', { directory, recursive });
    const { items, nextCursor } = pageToFit(found, page);
    return { environments: items, total: found.length, nextCursor };
  },
});

export const getEnvVars = defineTool({
  name: 'get-env-vars',
  description:
    'Read a .env file as dotenv does. A value is masked if its name or its look suggests a secret; in a URL, only the password is.',
  effect: 'reads',
  role: 'member',
  secrets: ['variables'],
  input: z.strictObject({
    filePath: Path,
    filter: z.string().max(200).default('').describe('Only keys that hold this text, in any letter case.'),
    showSecrets: z
      .boolean()
      .default(false)
      .describe("Needs an admin, and the config's env.allowShowSecrets."),
    ...paging(200),
  }),
  output: z.object({
    variables: z.array(
      z.object({ key: z.string(), value: z.string(), isSecret: z.boolean(), line: z.int() }),
    ),
    total: z.int(),
    problems: Problems,
    nextCursor: NextCursor,
  }),
  async run({ filePath, filter, showSecrets, ...page }, ctx) {
    if (showSecrets && !(isFullAdmin(ctx.caller) && settings.of(ctx.host).env.allowShowSecrets)) {
      throw new ToolError(
        'forbidden',
        'showSecrets: needs an admin, and "env": { "allowShowSecrets": true } in the config.',
      );
    }
    const { variables, problems } = await inWorker(ctx, 'variables', { filePath, showSecrets });
    const wanted = variables.filter(({ key }) => key.toLowerCase().includes(filter.toLowerCase()));
    const { items, nextCursor } = pageToFit(wanted, page);
    return { variables: items, total: wanted.length, problems: problems.slice(0, MOST_PROBLEMS), nextCursor };
  },
});

export const compareEnvironments = defineTool({
  name: 'compare-environments',
  description: 'Compare two .env files. Secrets are compared by their real values, and shown masked.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ filePathA: Path, filePathB: Path, ...paging(200) }),
  output: z.object({
    identical: z.boolean(),
    onlyInA: Keys,
    onlyInB: Keys,
    different: z.array(z.object({ key: z.string(), valueA: z.string(), valueB: z.string() })),
    differentCount: z.int(),
    sameCount: z.int(),
    sharedSecrets: Keys.describe('Secrets that are the same in both.'),
    nextCursor: NextCursor,
  }),
  async run({ filePathA, filePathB, ...page }, ctx) {
    const { different, ...rest } = await inWorker(ctx, 'compare', { filePathA, filePathB });
    const { items, nextCursor } = pageToFit(different, page);
    const identical = different.length + rest.onlyInA.length + rest.onlyInB.length === 0;
    return { ...rest, identical, different: items, differentCount: different.length, nextCursor };
  },
});

export const validateEnv = defineTool({
  name: 'validate-env',
  description:
    'Check a .env file against its template, such as .env.example. It is valid if no key is missing.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    envFilePath: Path,
    templateFilePath: Path,
    strict: z
      .boolean()
      .default(false)
      .describe('Extra, empty and unfilled keys, and problems, also make it invalid.'),
  }),
  output: z.object({
    valid: z.boolean(),
    missing: Keys,
    empty: Keys,
    unfilled: Keys.describe('Still a placeholder, such as "changeme".'),
    extra: Keys,
    problems: Problems,
  }),
  async run(input, ctx) {
    const result = await inWorker(ctx, 'validate', input);
    return { ...result, problems: result.problems.slice(0, MOST_PROBLEMS) };
  },
});

export const generateEnvTemplate = defineTool({
  name: 'generate-env-template',
  description: 'Make a .env.example from a .env file: the same keys and comments, without any secret.',
  effect: 'adds',
  secrets: ['template'],
  input: z.strictObject({
    sourceFilePath: Path,
    outputFilePath: Path.optional().describe('Also write it there, which needs an admin.'),
    preserveDefaults: z.boolean().default(false).describe('Keep the values that do not look secret.'),
    overwrite: z.boolean().default(false),
  }),
  output: z.object({ template: z.string(), variableCount: z.int(), writtenTo: z.string().nullable() }),
  async run(input, ctx) {
    if (input.outputFilePath !== undefined && !isFullAdmin(ctx.caller)) {
      throw new ToolError(
        'forbidden',
        'outputFilePath: writing a file needs an admin. Leave it out to get the text.',
      );
    }
    return inWorker(ctx, 'template', input);
  },
});
