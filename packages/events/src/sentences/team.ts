import { formatCount, formatDay } from '../format.ts';
import { did, minor, news, onBehalf, type Sentences, type Thing } from './grammar.ts';

const retro = ({ retroId }: { retroId: string }, name = 'the retro'): Thing => ({
  name,
  to: '/retro',
  search: { retro: retroId },
});
const blocker = ({ text }: { text: string }): Thing => ({ name: text, to: '/standup' });
const project = ({ name }: { name: string }): Thing => ({ name, to: '/settings' });
const person = ({ name }: { name: string }): Thing => ({ name, to: '/settings', search: { tab: 'people' } });
const linked = ({ name }: { name: string }): Thing => ({ name, to: '/settings', search: { tab: 'links' } });
const key = ({ name }: { name: string }): Thing => ({ name, to: '/settings', search: { tab: 'agents' } });
const webhook = ({ name }: { name: string }): Thing => ({
  name,
  to: '/settings',
  search: { tab: 'webhooks' },
});
const parked = ({ eventName }: { eventName: string }): Thing => ({
  name: eventName,
  to: '/events',
  search: { pattern: eventName },
});

export const teamSentences: Sentences = {
  'retro:opened': (p) => news('A retro is open:', retro(p, p.title)),
  'retro:updated': (p) => did('changed the settings of', retro(p)),
  'retro:completed': (p) =>
    did('closed the retro', retro(p, p.title), `with ${formatCount(p.actionItems.length, 'action')}`),
  'retro:item-added': (p, ...who) =>
    did('added a card to', retro(p), p.after?.author ? onBehalf(p.after.author, ...who) : undefined),
  'retro:item-updated': (p) =>
    minor(did(p.before?.content === p.after?.content ? 'moved a card in' : 'reworded a card in', retro(p))),
  'retro:item-deleted': (p) => did('deleted a card from', retro(p)),
  'retro:item-restored': (p) => did('restored a card to', retro(p)),
  'retro:item-voted': (p) => minor(news('A vote changed in', retro(p))),
  'retro:action-item-created': (p) => did('noted the action', retro(p, p.item)),
  'retro:action-item-deleted': (p) => did('removed the action', retro(p, p.item)),
  'retro:action-item-restored': (p) => did('restored the action', retro(p, p.item)),

  'standup:report-generated': ({ date, before, userId }, ...who) =>
    did(
      before ? 'updated' : 'shared',
      { name: 'a standup', to: '/standup', search: { date } },
      onBehalf(userId, ...who),
    ),
  'standup:blocker-raised': (p) => news('New blocker:', blocker(p)),
  'standup:blocker-cleared': (p) => minor(did('resolved the blocker', blocker(p))),

  'webhook:created': (p) => did('added the webhook', webhook(p)),
  'webhook:updated': (p) => did('changed the webhook', webhook(p)),
  'webhook:deleted': (p) => did('deleted the webhook', webhook(p)),
  'webhook:restored': (p) => did('restored the webhook', webhook(p)),
  'webhook:failing': (p) => news('The webhook', webhook(p), 'is failing'),
  'webhook:recovered': (p) => news('The webhook', webhook(p), 'works again'),

  'inbox:item-arrived': null,
  'inbox:item-settled': null,
  'inbox:items-marked': null,
  'inbox:item-snoozed': null,
  'inbox:following-changed': null,
  'inbox:mail-chosen': null,

  'workspace:client-created': ({ name }) => minor(did('added the client', { name, to: '/billing' })),
  'workspace:client-updated': ({ name }) => did('updated the client', { name, to: '/billing' }),
  'workspace:project-created': (p) => minor(did('created the project', project(p))),
  'workspace:project-updated': ({ before, after, ...p }) => {
    if (before?.lockedUntil === after?.lockedUntil) return minor(did('updated the project', project(p)));
    if (!after?.lockedUntil) return did('lifted the lock on', project(p));
    return did('locked', project(p), `up to ${formatDay(after.lockedUntil)}`);
  },
  'workspace:link-added': (p) => minor(did(`linked the ${p.kind}`, linked(p), 'to the project')),
  'workspace:link-removed': (p) => minor(did(`unlinked the ${p.kind}`, linked(p), 'from the project')),
  'workspace:import-taken-back': null,
  'workspace:person-added': (p) => did('added', person(p), 'to the team'),
  'workspace:person-updated': (p) => did('updated the details of', person(p)),
  'workspace:person-invited': (p, nameOf) => did('invited', person({ name: nameOf(p.userId) })),
  'workspace:password-set': null,
  'workspace:signed-out': null,
  'workspace:key-created': (p, ...who) => did('created the key', key(p), onBehalf(p.userId, ...who)),
  'workspace:handle-changed': (p) => did('changed the handle of', key(p), `to @${p.handle}`),
  'workspace:key-converted': (p) =>
    did('made', key(p), p.kind === 'agent' ? "an agent's key" : "a person's key"),
  'workspace:key-revoked': (p) => did('revoked the key', key(p)),
  'workspace:event-parked': (p) => news(`${p.server} failed to react to`, parked(p)),
  'workspace:retry-requested': (p) => did(`asked ${p.server} to retry`, parked(p)),
  'workspace:job-failed': (p) => news(`${p.server} gave up on`, parked({ eventName: p.job })),
  'workspace:event-recovered': (p) => news(`${p.server} caught up on`, parked(p)),
};
