import { defineTool, fitting, NextCursor, pageToFit, paging } from '@tutti/core';
import { Path } from '@tutti/workbench';
import { z } from 'zod';
import { containersOf } from '../engine.ts';
import { Notes, type Service } from '../results.ts';
import { inWorker } from '../worker.ts';

const ServiceState = z.object({
  name: z.string(),
  image: z.string().nullable(),
  state: z.string().describe('Such as running, exited or "not created"; "unknown" without an engine.'),
  ports: z.array(z.string()),
  container: z.string().optional(),
  status: z.string().optional(),
  health: z.string().optional(),
});
export type ServiceState = z.infer<typeof ServiceState>;

export const listServices = defineTool({
  name: 'list-services',
  description:
    "List a Compose project's services with their live state. Where no Docker engine answers, it lists those that the file declares, and says so.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({
    composePath: Path.default('.').describe('A Compose file, or its folder. By default the first root.'),
    ...paging(100),
  }),
  output: z.object({
    source: z.enum(['live', 'declared']),
    services: z.array(ServiceState),
    total: z.int(),
    notes: Notes,
    nextCursor: NextCursor,
  }),
  async run({ composePath, ...page }, ctx) {
    const file = await inWorker(ctx, 'readCompose', { path: composePath, field: 'composePath' });
    const { containers = [], failure } = await containersOf(file.real, ctx.signal);
    if (failure) ctx.degrade(`These are the declared services, not their live state: ${failure}.`);

    const idle = file.services.filter(({ name }) => !containers.some((container) => container.name === name));
    const all = [
      ...containers,
      ...idle.map((service) => declared(service, failure ? 'unknown' : 'not created')),
    ];
    const { items, nextCursor } = pageToFit(all, page);
    return {
      source: failure ? 'declared' : 'live',
      services: items,
      total: all.length,
      notes: fitting(file.notes, 4_000),
      nextCursor,
    } as const;
  },
});

function declared({ name, image, ports }: Service, state: string): ServiceState {
  const written = ports.map(
    ({ published, target, protocol }) => `${published ? `${published}:` : ''}${target}/${protocol}`,
  );
  return { name, image, state, ports: written };
}
