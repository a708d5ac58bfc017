import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { openSqliteFile } from '../../../packages/store/src/engines/sqlite-file.ts';
import { runTutti, startTutti } from './tutti-process.ts';

const ROWS = 20_000;
const file = (heading) => [heading, ...Array(ROWS).fill('2026-03-02,Shop,1')].join('\n');

it('keeps nothing of an import that is killed, and finishes a repricing that is', async () => {
  await using tutti = await startTutti();
  const bring = (body) => tutti.request('/api/imports', { method: 'POST', body });
  const rowsIn = (table) => {
    const database = openSqliteFile(join(tutti.dataDir, 'tutti.db'));
    const count = database.prepare(`select count(*) from ${table}`).pluck().get();
    database.close();
    return count;
  };

  for (const [heading, table] of [
    ['Date,Project,Amount', 'bulk_steps'],
    ['Date,Project,Hours', 'time_entries'],
  ]) {
    const lines = (await bring(file(heading))).body.pipeThrough(new TextDecoderStream()).getReader();
    while (!(await lines.read()).value.includes('"progress"'));
    await tutti.kill();
    expect(rowsIn(table)).toBeGreaterThan(0);
    await tutti.restart();

    expect((await tutti.call('workspace', 'list-projects')).projects).toEqual([]);
    await vi.waitFor(() => expect(rowsIn(table)).toBe(0), 20_000);
  }

  await (await bring(file('Date,Project,Hours'))).text();
  await tutti.call('project-economics', 'set-rate', { hourlyRate: 10 });
  await tutti.kill();

  const status = async () =>
    JSON.parse((await runTutti(['call', 'project-economics', 'get-budget-status', ...tutti.flags])).stdout);
  expect((await status()).degraded).toEqual([expect.stringContaining('being repriced')]);
  expect(await status()).toMatchObject({ totalSpent: 10 * ROWS, unpricedMinutes: 0 });
});
