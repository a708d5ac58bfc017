import { defineSettings, type Linkable } from '@tutti/core';
import { z } from 'zod';

export const RepoName = z
  .string()
  .regex(/^[\w-]+\/(?!\.+$)[\w.-]+$/, 'must be owner/name, such as acme/shop');

export const settings = defineSettings({
  github: z
    .strictObject({
      repositories: z
        .array(z.strictObject({ repo: RepoName, projectName: z.string().optional() }))
        .default([]),
      pollSeconds: z.number().min(1).max(86_400).optional(),
    })
    .prefault({}),
});

export const linkable: Linkable = {
  kind: 'repository',
  list: async ({ host }) =>
    settings.of(host).github.repositories.map(({ repo, projectName }) => ({
      name: repo.toLowerCase(),
      ...(projectName && { title: `${repo}, which the config links to ${projectName}` }),
    })),
};
