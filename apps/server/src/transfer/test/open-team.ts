import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { createTestHarness } from '@tutti/testing';
import { readImport } from '@tutti/transfer';
import { servers } from '../../setup/servers.ts';
import { openExport } from '../export.ts';
import { importBatch } from '../import.ts';

const SAMPLES = new URL('../../../../../packages/transfer/src/test/samples/', import.meta.url);

export const sample = (name: string) => readFileSync(new URL(name, SAMPLES), 'utf8');

const involved = servers.filter(({ name }) =>
  /^(workspace|scrum|time|project-economics|agile|retro|standup|workflow)/.test(name),
);

/** The team's servers, with files going in and out as the owner or as the person in `by`. */
export async function openTeam(options = {}) {
  const tutti = await createTestHarness({ servers: involved, now: '2026-05-04T09:00:00Z', ...options });
  const transfer = async (id = 'owner') => ({
    suite: tutti.suite,
    caller: await tutti.suite.callerFor({ id, via: 'api' }),
  });
  return {
    ...tutti,
    async bring(content, { by, signal, onProgress, map, ...choices } = {}) {
      const { batch } = await readImport({ bytes: Buffer.from(content), map });
      return importBatch({ ...(await transfer(by)), signal, onProgress }, batch, choices);
    },
    async take(what, { by, type = 'csv', ...filter } = {}) {
      return buffer((await openExport(await transfer(by), { what, type }, filter)).parts);
    },
  };
}
