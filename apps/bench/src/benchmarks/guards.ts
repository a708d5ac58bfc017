import { z } from 'zod';
import { post, timedCalls } from '../load.ts';
import { compare, timed } from '../measure.ts';
import { type RunningTutti, startTutti } from '../tutti.ts';

const CALLS = 3_000;
const IN_FLIGHT = 32;

/** What the guards cost `log-time`. The baseline has agent-runs off, and with it the only guard that concerns that tool. */
export default async function guards(): Promise<void> {
  await using unguarded = await startTutti({ args: ['--without', 'agent-runs'] });
  await using guarded = await startTutti();
  for (const tutti of [unguarded, guarded]) {
    await tutti.call('project-economics', 'set-rate', { hourlyRate: 60, kind: 'agent' });
    await tutti.call('scrum-board', 'create-task', { title: 'Task' });
  }

  for (const kind of ['person', 'agent']) {
    const rounds = {
      'without agent-runs': await logging(unguarded, kind),
      'with its guard': await logging(guarded, kind),
    };
    for (const warmUp of Object.values(rounds)) await warmUp();
    await compare(`log-time with a key of kind ${kind}, ${IN_FLIGHT} in flight`, 'calls/s', rounds);
  }
}

async function logging(tutti: RunningTutti, kind: string) {
  const made: unknown = await tutti.call('workspace', 'create-api-key', { name: kind, kind });
  const headers = { Authorization: `Bearer ${z.object({ key: z.string() }).parse(made).key}` };
  const entry = { taskId: 'TASK-1', durationMinutes: 1, workedBy: 'agent' };
  return async () => {
    const ms = await timed(async () => {
      await timedCalls(CALLS, IN_FLIGHT, () =>
        post(`${tutti.url}/api/tools/time-tracking/log-time`, entry, headers),
      );
      // This waits until all of it is priced.
      await tutti.call('project-economics', 'get-budget-status');
    });
    return (1_000 * CALLS) / ms;
  };
}
