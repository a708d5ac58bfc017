import { formatCount, formatDay, formatDuration, formatMoney, formatNumber } from '../format.ts';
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

const weekOf = ({ userId, week }: { userId: string; week: string }): Thing => ({
  name: `the week of ${formatDay(week)}`,
  to: '/time',
  search: { person: userId, date: week, projects: 'all' },
});

const budget = (name: string): Thing => ({ name, to: '/budget' });

const statement = ({ number, statementId }: { number: string; statementId: string }): Thing => ({
  name: number,
  to: '/billing',
  search: { statement: statementId },
});
const marked = ({ itemCount }: { itemCount: number }): Thing => ({
  name: formatCount(itemCount, 'item'),
  to: '/billing',
});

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
  'time:import-taken-back': ({ count }) =>
    did('took back', {
      name: formatCount(count, 'imported time entry', 'imported time entries'),
      to: '/time',
    }),
  'time:entries-removed': null,
  'scrum:import-finished': null,
  'time:import-finished': null,
  'economics:import-finished': null,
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
  'time:timesheet-submitted': (p, ...who) => did('submitted', weekOf(p), onBehalf(p.userId, ...who)),
  'time:timesheet-approved': (p, ...who) => did('approved', weekOf(p), onBehalf(p.userId, ...who)),
  'time:timesheet-returned': (p, nameOf) => did('sent', weekOf(p), `back to ${nameOf(p.userId)}`),
  'time:timesheet-withdrawn': (p, ...who) => did('withdrew', weekOf(p), onBehalf(p.userId, ...who)),
  'time:timesheets-missing': null,
  'time:approval-set': ({ after }) =>
    did(after ? 'turned on' : 'turned off', {
      name: 'approval of timesheets',
      to: '/time',
      search: { view: 'approvals' },
    }),
  'time:capacity-set': (p, ...who) =>
    did(
      'set',
      { name: 'weekly capacity', to: '/time', search: { view: 'capacity' } },
      onBehalf(p.userId, ...who),
    ),
  'time:days-off-set': (p, ...who) =>
    did(
      p.off ? 'added' : 'removed',
      {
        name: formatCount(p.dates.length, 'day off', 'days off'),
        to: '/time',
        search: { view: 'capacity', date: p.dates[0] ?? '' },
      },
      onBehalf(p.userId, ...who),
    ),

  // Only admins are sent amounts, so a sentence must stand without them.
  'economics:budget-set': ({ after }) =>
    did(
      'changed',
      budget('the budget'),
      after
        ? `to ${after.unit === 'hours' ? formatCount(after.totalBudget, 'hour') : formatMoney(after.totalBudget, after.currency)}${after.period === 'total' ? '' : ` a ${after.period}`}`
        : undefined,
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
  'economics:statement-issued': (p) => did('issued', statement(p), `for ${formatMoney(p.total, p.currency)}`),
  'economics:comment-added': (p) => did('commented on', statement(p)),
  'economics:comment-deleted': (p) => did('deleted a comment on', statement(p)),
  'economics:credit-note-issued': (p) =>
    did(`credited ${formatMoney(-p.total, p.currency)} of`, statement(p)),
  'economics:payment-recorded': (p) =>
    did(`recorded a payment of ${formatMoney(p.after?.amount ?? 0, p.currency)} for`, statement(p)),
  'economics:payment-deleted': (p) => did('deleted a payment of', statement(p)),
  'economics:work-marked': (p) =>
    did('marked', marked(p), p.as === 'written-off' ? 'as written off' : 'as billed elsewhere'),
  'economics:work-reopened': (p) => did('reopened', marked(p), 'for billing'),
  'economics:billing-details-set': () => did('changed', { name: 'the billing details', to: '/billing' }),
  'economics:report-saved': ({ name }) => did('saved the report', { name, to: '/reports' }),
  'economics:report-deleted': ({ name }) => did('deleted the report', { name, to: '/reports' }),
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
