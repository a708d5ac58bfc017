import { formatCount, formatDuration, formatMoney, formatNumber } from '../format.ts';
import type { EventPayload } from '../index.ts';
import { did, minor, news, onBehalf, type Sentences, type Thing } from './grammar.ts';

type Timed = EventPayload<'time:entry-logged' | 'time:timer-started'>;

function subject({ taskId, before, after, userId }: Timed): Thing {
  const name = taskId ?? (after ?? before)?.activity ?? 'their work';
  if (taskId?.startsWith('TASK-')) return { name, to: '/board', search: { task: taskId } };
  return {
    name,
    to: '/time',
    search: { person: userId, ...(after && 'date' in after && { date: after.date }) },
  };
}

const budget = (name: string): Thing => ({ name, to: '/budget' });

export const timeAndMoneySentences: Sentences = {
  'time:entry-logged'(p, ...who) {
    const whose = p.after?.workedBy === 'agent' ? ' of agent time' : '';
    return did(`logged ${formatDuration(p.minutes)}${whose} on`, subject(p), onBehalf(p.userId, ...who));
  },
  'time:entry-updated': (p) => did('corrected time on', subject(p)),
  'time:entry-deleted': (p) => did(`deleted ${formatDuration(p.minutes)} on`, subject(p)),
  'time:entry-restored': (p) => did(`restored ${formatDuration(p.minutes)} on`, subject(p)),
  'time:entries-imported': ({ count }) =>
    did('imported', {
      name: formatCount(count, 'time entry', 'time entries'),
      to: '/time',
      search: { totals: 'all' },
    }),
  'time:draft-created': (p, nameOf) =>
    p.after?.source === 'agent'
      ? did(`proposed ${formatDuration(p.minutes)} on`, subject(p), `for ${nameOf(p.userId)} to confirm`)
      : null,
  'time:draft-updated': (p) => did('edited a draft of time on', subject(p)),
  'time:draft-deleted': (p) => did('dismissed a draft of time on', subject(p)),
  'time:draft-restored': (p) => did('restored a draft of time on', subject(p)),
  'time:timer-started': (p, ...who) => did('started a timer on', subject(p), onBehalf(p.userId, ...who)),
  'time:timer-stopped': (p) => minor(did('stopped the timer on', subject(p))),
  'time:timesheet-generated': null,

  // Only admins are sent amounts, so a sentence must stand without them.
  'economics:budget-set': ({ after }) =>
    did(
      'changed',
      budget('the budget'),
      after ? `to ${formatMoney(after.totalBudget, after.currency)}` : undefined,
    ),
  'economics:rate-set': () => did('set', budget('an hourly rate')),
  'economics:rate-updated': () => did('corrected', budget('an hourly rate')),
  'economics:rate-deleted': () => did('deleted', budget('an hourly rate')),
  'economics:rate-restored': () => did('restored', budget('an hourly rate')),
  'economics:dollar-rate-set': ({ after }) => did(after ? 'set' : 'removed', budget('a dollar rate')),
  'economics:cost-logged': ({ category, after }) =>
    did(`logged ${after ? formatMoney(after.amount, after.currency) : 'a cost'} for`, budget(category)),
  'economics:cost-edited': ({ category }) => did('edited a cost for', budget(category)),
  'economics:cost-deleted': ({ category }) => did('deleted a cost for', budget(category)),
  'economics:cost-restored': ({ category }) => did('restored a cost for', budget(category)),
  'economics:cost-updated': null,
  'economics:sprint-costed': null,
  'economics:budget-alert': ({ threshold }) =>
    news(`The spend reached ${formatNumber(threshold)}% of`, budget('the budget')),
  'economics:alert-acknowledged': ({ threshold, after }) =>
    did(
      after?.acknowledgedBy ? 'acknowledged' : 'brought back',
      budget(`the ${formatNumber(threshold)}% alert`),
    ),
};
