import { createTestFolder } from '@tutti/testing';
import { expect, it } from 'vitest';
import { startPostgres } from '../../../../scripts/postgres.js';
import { runTutti } from '../tutti-process.ts';

it('refuses a certificate that it cannot check, and names two ways out that work', async () => {
  await using postgres = await startPostgres({ tls: true });
  await using folder = await createTestFolder();
  const open = (query: string) =>
    runTutti(['call', 'workspace', 'list-people', '--data', folder.path], {
      env: { TUTTI_DATABASE_URL: `${postgres.url}?${query}` },
    });

  expect(await open('sslmode=require')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/sslrootcert=FILE.*sslmode=no-verify/),
  });
  expect(await open('sslmode=no-verify')).toMatchObject({ code: 0 });
  expect(await open(`sslmode=require&sslrootcert=${postgres.certificate}`)).toMatchObject({ code: 0 });
});
