import { defineUndo, needsNoUndo, ToolError } from '@tutti/core';
import type { Envelope } from '@tutti/events';
import type { publishes, Tx, timesheetChanges } from '../context.ts';
import type { Tables } from '../migrations.ts';
import { approvalOf, requireApproval } from './setting.ts';
import { changePart, checkMayApprove, partsOf } from './weeks.ts';

type Reader = Pick<Tx, 'db'>;
type Change = Envelope<(typeof timesheetChanges)[number]>;

const partOf = async ({ payload }: Change, { db }: Reader) =>
  (await partsOf(db, payload)).find(({ projectId }) => projectId === (payload.projectId ?? ''));

const ofWeek = {
  thing: ({ payload: { userId, week, projectId } }: Change) =>
    `${userId}'s week of ${week}${projectId ? ` in ${projectId}` : ''}`,
  describe: ({ name, payload }: Change) =>
    `${name.replace('time:timesheet-', '').replace('withdrawn', 'withdrew')} ${payload.name}'s week of ${payload.week}`,
  version: async (event: Change, tx: Reader) => (await partOf(event, tx))?.version,
  async run(event: Change, tx: Tx) {
    const { before, userId } = event.payload;
    const part = await partOf(event, tx);
    if (!part || !before) return 'nothing';
    if (before.status === 'approved') {
      await checkMayApprove(tx, userId);
      if (before.revision !== part.revision)
        throw new ToolError('conflict', 'Its time has been edited since it was approved.');
    }
    return changePart(tx, part, before);
  },
};

const submission = defineUndo<Change['name'], Tables, (typeof publishes)[number]>({
  ...ofWeek,
  name: 'undo-timesheet',
  on: ['time:timesheet-submitted', 'time:timesheet-withdrawn'],
});

const review = defineUndo<Change['name'], Tables, (typeof publishes)[number]>({
  ...ofWeek,
  name: 'undo-timesheet-review',
  role: 'admin',
  on: ['time:timesheet-approved', 'time:timesheet-returned'],
});

const setting = defineUndo({
  name: 'undo-timesheet-approval',
  role: 'admin',
  on: ['time:approval-set'],
  thing: () => 'Approval of timesheets',
  describe: ({ payload }) => `turned approval of timesheets ${payload.after ? 'on' : 'off'}`,
  version: async (_event, { db }: Reader) => (await approvalOf(db)).version,
  async run({ payload }, tx: Tx) {
    if (!tx.projects.includes(null))
      throw new ToolError('forbidden', 'Only an admin of all projects can change it.');
    await requireApproval(tx, payload.before?.since ?? null);
  },
});

export const approvalUndo = [submission, review, setting, needsNoUndo(['time:timesheets-missing'])];
