import { createTestFolder } from '@tutti/testing';
import { expect, it, vi } from 'vitest';
import { peers, startGateway, TOY } from './peers/index.ts';
import { startTutti } from './tutti-process.ts';

it('edits a pasted server, and keeps its secrets without showing them', async () => {
  await using tutti = await startTutti({ args: ['--allow-exec'] });
  const gateway = (tool, args) => tutti.call('gateway', tool, args);
  const args = [TOY, '--api-key', 'planted-1', 'postgres://me:planted-2@db/shop?token=planted-3&ssl=1'];
  const toy = { ...peers.toy, args, env: { A: 'planted-4', B: 'planted-5', C: '${HOME}' } };
  await gateway('add-outside-servers', { config: JSON.stringify({ toy }) });

  const { config, version } = await gateway('get-outside-server', { name: 'toy' });
  const shown = JSON.parse(config);
  const edit = (changes) => ({
    name: 'toy',
    config: JSON.stringify({ ...shown, ...changes }),
    expectedVersion: version,
  });
  const changed = edit({
    args: shown.args.toSpliced(1, 0, '--new'),
    env: { RENAMED: shown.env.A, B: 'other' },
  });

  expect(config).not.toContain('planted');
  expect(shown.env.C).toBe('${HOME}');
  expect((await gateway('preview-outside-server-update', changed)).runs).toMatch(
    /--new --api-key "\[hidden 1\]"/,
  );
  await expect(gateway('update-outside-server', edit({ cwd: '[hidden 9]' }))).rejects.toThrow(
    'stands for nothing',
  );
  await expect(gateway('update-outside-server', edit({ command: undefined }))).rejects.toThrow(
    'needs a "command"',
  );
  await gateway('update-outside-server', changed);
  await vi.waitFor(
    async () =>
      expect(await tutti.call('toy', 'about')).toMatchObject({
        args: ['--new', ...args.slice(1)],
        env: { RENAMED: 'planted-4', B: 'other' },
      }),
    15_000,
  );
  await expect(gateway('update-outside-server', changed)).rejects.toThrow(
    'Someone has changed toy meanwhile',
  );
  expect(JSON.stringify(await tutti.get('/api/traces'))).not.toContain('planted');
});

it("reads the servers that Claude Code keeps by project, and leaves other projects' off", async () => {
  await using shop = await createTestFolder();
  const projects = {
    [process.cwd()]: { mcpServers: { db: peers.toy, paused: peers.toy }, disabledMcpServers: ['paused'] },
    [shop.path]: { mcpServers: { local: { command: 'server.js' } }, allowedTools: [] },
    '/gone/blog': { mcpServers: { db: peers.toy } },
    '/gone/empty': {},
  };
  await using tutti = await startGateway({ numStartups: 3, projects });

  expect((await tutti.call('gateway', 'list-outside-servers')).servers).toMatchObject([
    { name: 'db', enabled: true },
    { name: 'paused', enabled: false },
    { name: 'local', enabled: false },
    { name: 'db-blog', enabled: false },
  ]);
  expect(await tutti.call('db', 'about')).toHaveProperty('pid');
  await expect(tutti.call('gateway', 'get-outside-server', { name: 'db' })).rejects.toThrow(
    'Change it there',
  );
  await expect(
    tutti.call('gateway', 'update-outside-server', { name: 'db', config: '{}', expectedVersion: '' }),
  ).rejects.toThrow('--allow-exec');
});
