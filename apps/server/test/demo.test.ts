import { readdir } from 'node:fs/promises';
import { createTestFolder } from '@tutti/testing';
import { expect, it, vi } from 'vitest';
import { startTutti } from './tutti-process.ts';

it('plays a team with a past, and agents that ask, finish and hit a cap, and leaves nothing behind', {
  timeout: 120_000,
}, async () => {
  await using scratch = await createTestFolder();
  await using tutti = await startTutti({ args: ['--demo'], env: { TMPDIR: scratch.path } });

  const { sprints } = await tutti.call('agile-metrics', 'calculate-velocity');
  expect(sprints).toHaveLength(5);
  const { forecast } = await tutti.call('agile-metrics', 'forecast-completion');
  expect(new Set([forecast.p50Date, forecast.p85Date, forecast.p95Date]).size).toBe(3);
  expect((await tutti.call('agent-runs', 'count-runs')).accepted).toBeGreaterThan(10);
  await vi.waitFor(
    async () => {
      for (const filter of [{ status: 'waiting' }, { status: 'stopped' }, { needsReview: true }])
        expect((await tutti.call('agent-runs', 'list-runs', filter)).runs).not.toEqual([]);
      const check = (await tutti.call('workflow-orchestrator', 'list-workflow-runs')).runs.at(-1);
      expect(check.outcome).toBe('completed');
    },
    { timeout: 90_000, interval: 1_000 },
  );
  expect(await tutti.call('workspace', 'list-parked-events')).toMatchObject({ parked: [] });

  expect(await readdir(scratch.path)).toHaveLength(1);
  await tutti.kill('SIGINT');
  expect(await readdir(scratch.path)).toEqual([]);
  expect(await readdir(tutti.dataDir)).toEqual([]);
});
