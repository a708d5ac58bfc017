import { expect, it } from 'vitest';
import { visibleEvents, visibleSpans } from './visibility.ts';

const caller = (role, projects = null) => ({ actor: { id: 'ada', via: 'web' }, role, projects });

const alert = (projectId) => ({
  seq: 1,
  id: projectId,
  name: 'economics:budget-alert',
  payload: { projectId, threshold: 80, remaining: 190 },
  at: '2026-03-02T09:00:00.000Z',
  source: 'project-economics',
  projectId,
  actor: { id: 'bob', via: 'web' },
  traceId: 'trace',
  spanId: 'span',
  causeId: null,
});

it("shows a caller only their projects' events, and amounts only to an admin", () => {
  const events = [alert('PROJECT-1'), alert('PROJECT-2')];

  expect(visibleEvents(caller('admin'), events)).toEqual(events);
  expect(visibleEvents(caller('member', ['PROJECT-2']), events).map(({ payload }) => payload)).toEqual([
    { projectId: 'PROJECT-2', threshold: 80 },
  ]);
});

it("shows a call's arguments to its caller and to admins", () => {
  const call = (id) => ({ kind: 'call', actor: { id }, projectId: null, error: null, arguments: { by: id } });
  const seenBy = (role) =>
    visibleSpans(caller(role), [call('ada'), call('bob')]).map((span) => span.arguments);

  expect(seenBy('member')).toEqual([{ by: 'ada' }, null]);
  expect(seenBy('admin')).toEqual([{ by: 'ada' }, { by: 'bob' }]);
});
