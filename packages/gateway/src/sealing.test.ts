import { SecretBox } from '@tutti/core';
import { expect, it } from 'vitest';
import { openConfig, sealConfig } from './sealing.ts';

it("encrypts the entries of Claude Code's projects for a backup", () => {
  const secrets = SecretBox.temporary();
  const config = JSON.stringify({
    projects: { '/shop': { mcpServers: { db: { env: { KEY: 'planted' } } } } },
  });

  const sealed = sealConfig(secrets, config);

  expect(sealed).not.toContain('planted');
  expect(openConfig(secrets, sealed)).toEqual({ text: config, locked: [] });
});
