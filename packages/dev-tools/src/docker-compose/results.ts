import { z } from 'zod';

export const Issue = z.object({
  file: z.string(),
  line: z.int(),
  severity: z.enum(['error', 'warning', 'info']),
  rule: z.string(),
  message: z.string(),
});
export type Issue = z.infer<typeof Issue>;

export const Notes = z.array(z.string()).describe('What was not read, and what is missing for that.');

export const Port = z.object({
  hostIp: z.string().nullable(),
  published: z.int().nullable().describe("The host's port; of a range, the first."),
  publishedUpTo: z.int().optional().describe('Docker takes any free host port up to this one.'),
  target: z.int(),
  count: z.int().describe('More than 1 for a range.'),
  protocol: z.string(),
});
export type Port = z.infer<typeof Port>;

export const Mount = z.object({
  type: z.string(),
  source: z.string().nullable(),
  target: z.string(),
  readOnly: z.boolean(),
});
export type Mount = z.infer<typeof Mount>;

export const Service = z.object({
  name: z.string(),
  image: z.string().nullable(),
  build: z.string().nullable().describe('The build context.'),
  ports: z.array(Port),
  volumes: z.array(Mount),
  environment: z.record(z.string(), z.string().nullable()).describe('Secrets are masked.'),
  dependsOn: z.array(z.string()),
  networks: z.array(z.string()),
  profiles: z.array(z.string()),
  restart: z.string().nullable(),
});
export type Service = z.infer<typeof Service>;
