import { expect, it } from 'vitest';
import { signIn, startProtectedServer } from '../peers/protected.ts';
import { startCluster } from './cluster.ts';

it("refreshes an outside server's rotating token on one node, for all", async () => {
  using notes = await startProtectedServer();
  await using cluster = await startCluster({ config: { mcpServers: { notes: { url: notes.url } } } });
  const { nodes } = cluster;
  const readTogether = () => Promise.all([...nodes, ...nodes].map((node) => node.call('notes', 'read')));
  await signIn(nodes[0], 'notes');
  await expect.poll(readTogether).toHaveLength(6);

  for (const round of [1, 2, 3]) {
    notes.expireAccessTokens();
    expect(await readTogether()).toMatchObject(Array(6).fill({ account: 'mia' }));
    expect(notes.refreshes()).toBe(round);
  }
});
