import { defineTool, fitting, NextCursor, pageToFit, paging } from '@tutti/core';
import { Path } from '@tutti/workbench';
import { z } from 'zod';
import { Issue, Notes, Service } from '../results.ts';
import { inWorker } from '../worker.ts';

export const parseCompose = defineTool({
  name: 'parse-compose',
  description:
    "Read and check a Compose file, with anchors, merges and extends resolved. An override file, or a folder, is merged as Compose would. Variables take their defaults: neither .env nor the shell's are read.",
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ filePath: Path, ...paging(25) }),
  output: z.object({
    files: z.array(z.string()).describe('Those that were merged, in order.'),
    services: z.array(z.string()),
    serviceCount: z.int(),
    valid: z.boolean(),
    validationIssues: z.array(Issue).describe('What makes Compose refuse the file, or fail to start it.'),
    warnings: z.array(Issue).describe('What works, but is risky.'),
    details: z.array(Service).describe('A page of the services, with short and long forms made alike.'),
    networks: z.array(z.string()),
    volumes: z.array(z.string()),
    variables: z.array(z.object({ name: z.string(), hasDefault: z.boolean() })),
    notes: Notes,
    nextCursor: NextCursor,
  }),
  async run({ filePath, ...page }, ctx) {
    const { services, faults, risks, ...file } = await inWorker(ctx, 'readCompose', {
      path: filePath,
      field: 'filePath',
    });
    if (file.drawsOnOtherFiles) ctx.degrade('The files that this one includes or extends were not read.');
    if (file.isPart)
      ctx.degrade(
        'The file that this one overrides is not beside it, so images and references were not checked.',
      );
    const [validationIssues, warnings] = [fitting(faults, 8_000), fitting(risks, 5_000)];
    const leftOut = faults.length + risks.length - validationIssues.length - warnings.length;
    if (leftOut > 0) ctx.degrade(`${leftOut} more issues and warnings are left out.`);
    const { items, nextCursor } = pageToFit(services, page);
    return {
      ...file,
      notes: fitting(file.notes, 4_000),
      services: services.map(({ name }) => name),
      serviceCount: services.length,
      valid: faults.length === 0,
      validationIssues,
      warnings,
      details: items,
      nextCursor,
    };
  },
});

export const analyzeDockerfile = defineTool({
  name: 'analyze-dockerfile',
  description:
    'Check a Dockerfile, stage by stage, for secrets in the image, running as root, unpinned images and steps that defeat the cache.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ filePath: Path, ...paging(100) }),
  output: z.object({
    issues: z.array(Issue),
    total: z.int(),
    stages: z.array(z.object({ name: z.string().nullable(), image: z.string() })),
    nextCursor: NextCursor,
  }),
  async run({ filePath, ...page }, ctx) {
    const { issues, stages } = await inWorker(ctx, 'analyzeDockerfile', { filePath });
    const { items, nextCursor } = pageToFit(issues, page);
    return { issues: items, total: issues.length, stages, nextCursor };
  },
});
