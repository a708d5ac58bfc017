import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runTutti, startTutti } from './tutti-process.ts';

it("ends sessions that began with a password when passwords are turned off, and not the link's", async () => {
  await using tutti = await startTutti({ env: { TUTTI_OIDC_CLIENT_SECRET: 'a-client-secret' } });
  async function cookieFrom(method, path, body) {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(`${tutti.url}/api/session${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return response.headers.getSetCookie()[0].split(';')[0];
  }
  const [, token] = /#\w+=(\S+)/.exec((await runTutti(['invite', ...tutti.flags])).stdout);
  const cookies = [
    await cookieFrom('PUT', '/invitation', { token, password: 'correct horse battery' }),
    await cookieFrom('POST', '', { token: tutti.token }),
  ];
  const statuses = () =>
    Promise.all(
      cookies.map(async (cookie) => (await fetch(`${tutti.url}/api/me`, { headers: { cookie } })).status),
    );
  expect(await statuses()).toEqual([200, 200]);

  const oidc = { issuer: 'http://localhost:1', clientId: 'tutti', passwords: false };
  await writeFile(join(tutti.dataDir, 'config.jsonc'), JSON.stringify({ oidc }));
  await tutti.kill();
  await tutti.restart();

  expect(await statuses()).toEqual([401, 200]);
});
