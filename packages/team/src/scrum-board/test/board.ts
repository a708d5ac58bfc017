import { createTestHarness } from '@tutti/testing';
import { workspace } from '../../workspace/index.ts';
import { scrumBoard } from '../index.ts';

/** The harness's clock starts on the first of these days. */
export const THIS_SPRINT = { startDate: '2026-03-02', endDate: '2026-03-13' };
export const NEXT_SPRINT = { startDate: '2026-03-16', endDate: '2026-03-27' };

export const openEmpty = () => createTestHarness({ servers: [workspace, scrumBoard] });

/** Apollo, with Ada and Bo, an active SPRINT-1 and a planned SPRINT-2. */
export async function openBoard() {
  const tutti = await openEmpty();
  await tutti.call('create-project', { name: 'Apollo' });
  await tutti.call('add-person', { userId: 'ada', name: 'Ada Lovelace' });
  await tutti.call('add-person', { userId: 'bo' });
  await tutti.call('create-sprint', { name: 'One', ...THIS_SPRINT });
  await tutti.call('create-sprint', { name: 'Two', ...NEXT_SPRINT });
  return tutti;
}

export const titles = (items) => items.map(({ title }) => title);
