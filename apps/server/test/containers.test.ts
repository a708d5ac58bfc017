import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTestHarness } from '@tutti/testing';
import { expect, it } from 'vitest';
import { root } from '../../../scripts/run.js';
import { servers } from '../src/setup/servers.ts';

// No Docker engine is needed: Tutti's own docker-compose server reads the files.
const open = () =>
  createTestHarness({
    servers: servers.filter(({ name }) => name === 'docker-compose'),
    host: { roots: [join(root, '.')] },
  });

it('ships a Dockerfile with no error or warning', async () => {
  await using tutti = await open();

  const { issues } = await tutti.call('analyze-dockerfile', { filePath: 'Dockerfile' });

  // It gives up a cached layer, in order to install just as `npm run test:install` does.
  expect(issues).toMatchObject([{ severity: 'info', rule: 'cache-order' }]);
});

it('ships a valid Compose file, with the nodes that its nginx names and one port, on loopback', async () => {
  await using tutti = await open();
  const balancer = await readFile(join(root, 'docs/nginx-cluster.conf'), 'utf8');

  const compose = await tutti.call('parse-compose', { filePath: 'compose.yaml' });

  expect(compose).toMatchObject({ valid: true, validationIssues: [], warnings: [] });
  const nodes = compose.details.filter(({ build }) => build === '.').map(({ name }) => name);
  expect(nodes).toEqual([...new Set(balancer.match(/[\w-]+(?=:4870)/g))]);
  expect(compose.details.flatMap(({ ports }) => ports)).toMatchObject([
    { hostIp: '127.0.0.1', published: 4870, target: Number(/listen (\d+);/.exec(balancer)[1]) },
  ]);
});
