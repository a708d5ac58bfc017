import type { Envelope } from '@tutti/events';
import { everyone, person } from './audiences.ts';
import { type Kind, onEach } from './kind.ts';

type Week = { userId: string; week: string };

const idOf = ({ userId, week }: Week) => `${week} ${userId}`;

const weekOf = (week: Week, whose: string) => ({
  type: 'timesheet',
  id: idOf(week),
  title: `${whose} week of ${week.week}`,
  path: `/time?person=${encodeURIComponent(week.userId)}&date=${week.week}&projects=all`,
});

const partOf = ({ payload }: { payload: Envelope<'time:timesheet-submitted'>['payload'] }) => ({
  about: idOf(payload),
  topic: payload.projectId ?? 'no project',
});

export const timesheet: Kind = {
  name: 'timesheet',
  tells: {
    'time:timesheet-submitted': (event) => ({
      to: everyone('admin'),
      about: weekOf(event.payload, `${event.payload.name}'s`),
      says: 'asks for approval',
      topic: partOf(event).topic,
      needs: { role: 'admin', personal: false },
    }),
  },
  ends: onEach(['time:timesheet-approved', 'time:timesheet-returned', 'time:timesheet-withdrawn'], partOf),
};

export const timesheetReturned: Kind = {
  name: 'timesheet-returned',
  tells: {
    'time:timesheet-returned': (event) => ({
      to: person(event.payload.userId),
      about: weekOf(event.payload, 'Your'),
      says: 'sent it back',
      text: event.payload.after?.note,
      topic: partOf(event).topic,
    }),
  },
  ends: onEach(['time:timesheet-submitted', 'time:timesheet-approved'], partOf),
};

export const timesheetMissing: Kind = {
  name: 'timesheet-missing',
  tells: {
    'time:timesheets-missing': ({ payload: { userId, weeks } }) =>
      weeks.map((week) => ({
        to: person(userId),
        about: weekOf({ userId, week }, 'Your'),
        says: 'It is not submitted yet',
        topic: 'missing',
        isImpersonal: true,
      })),
  },
  ends: {
    'time:timesheet-submitted': ({ payload }) => ({ about: idOf(payload) }),
    'time:approval-set': ({ payload }) => !payload.after && { topic: 'missing' },
  },
};
