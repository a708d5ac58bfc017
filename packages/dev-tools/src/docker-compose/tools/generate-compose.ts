import { defineTool, Label } from '@tutti/core';
import { z } from 'zod';
import { inWorker } from '../worker.ts';

const Texts = z.array(z.string());
const Command = z.union([z.string(), Texts], 'must be text, or a list of texts');

const Wanted = z.strictObject({
  name: Label,
  image: z.string().optional(),
  build: z.string().optional().describe('The build context.'),
  command: Command.optional(),
  ports: z
    .array(z.union([z.string(), z.int()]))
    .optional()
    .describe('Such as "8080:80".'),
  environment: z
    .union(
      [z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])), Texts],
      'must be an object, or a list of KEY=value',
    )
    .optional()
    .describe('${NAME} stays a variable; any other $ is escaped.'),
  volumes: Texts.optional().describe('Such as "data:/var/lib/data". Named volumes are declared for you.'),
  dependsOn: Texts.optional(),
  depends_on: Texts.optional().describe("Compose's own spelling of dependsOn."),
  networks: Texts.optional(),
  restart: z.string().optional(),
  healthcheck: z
    .strictObject({
      test: Command,
      interval: z.string().optional(),
      timeout: z.string().optional(),
      retries: z.int().optional(),
    })
    .optional(),
});
export type Wanted = z.infer<typeof Wanted>;

export const generateCompose = defineTool({
  name: 'generate-compose',
  description:
    'Write the text of a Compose file for some services. What Compose would refuse is refused here.',
  effect: 'reads',
  role: 'member',
  secrets: ['services', 'yaml'],
  input: z.strictObject({ services: z.array(Wanted).min(1).max(200) }),
  output: z.object({ yaml: z.string() }),
  run: async ({ services }, ctx) => ({ yaml: await inWorker(ctx, 'composeFileOf', services) }),
});
