import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { FLOOD, peers, startGateway, startToyOverHttp } from '../peers/index.ts';
import { SMALL_HEAP } from '../tutti-process.ts';

let tutti;
let remote;
beforeAll(async () => {
  remote = await startToyOverHttp('0', FLOOD);
  const mcpServers = {
    piped: peers.flood,
    json: { url: `${remote.url}/json` },
    events: { url: `${remote.url}/events` },
  };
  tutti = await startGateway({ mcpServers }, { env: SMALL_HEAP });
});
afterAll(() => Promise.all([tutti.stop(), remote.stop()]));

it('keeps the beginning of a line of 600 MB on stderr, and the lines after it', async () => {
  await tutti.call('piped', 'flood', { printed: 600 });

  await vi.waitFor(async () =>
    expect(await tutti.outputOf('piped')).toEqual(['x'.repeat(8_000), 'and that is all']),
  );
});

it.each(['piped', 'json', 'events'])(
  'fails only the call whose reply is too large or deep: %s',
  async (server) => {
    await expect(tutti.call(server, 'flood', { megabytes: 40 })).rejects.toThrow('32 MB is the most');
    await expect(tutti.call(server, 'flood', { depth: 50_000 })).rejects.toThrow(
      'nested 500 deep is the most',
    );

    expect((await tutti.call(server, 'flood', { megabytes: 2 })).text).toHaveLength(2 * 2 ** 20);
  },
);

it("holds an outside tool's arguments to the same limits as any other's", async () => {
  const deep = JSON.parse(`${'['.repeat(70)}${']'.repeat(70)}`);
  await expect(tutti.call('piped', 'flood', { deep })).rejects.toThrow('nested 64 deep');
});
