import { expect, it } from 'vitest';
import { callsBehind, chainsOf } from './chain.ts';

const span = (id, seq, parentId = null, eventId = null) => ({ id, seq, parentId, eventId, startedAt: '' });
const event = (id, spanId, causeId = null) => ({ id, spanId, causeId });
const outline = (links) => Object.fromEntries(links.map(({ id, effects }) => [id, outline(effects)]));

const events = [event('entry-logged', 'log-time'), event('budget-alert', 'booking', 'entry-logged')];

it('hangs calls and events under their span, and reactions under their event', () => {
  const spans = [
    span('get-task', 1, 'log-time'),
    span('log-time', 2),
    span('booking', 3, 'log-time', 'entry-logged'),
  ];
  expect(outline(chainsOf({ spans, events }))).toEqual({
    'log-time': { 'get-task': {}, 'entry-logged': { booking: { 'budget-alert': {} } } },
  });
});

it('still links events whose spans are not to be seen', () => {
  expect(outline(chainsOf({ spans: [], events }))).toEqual({ 'entry-logged': { 'budget-alert': {} } });
});

it('finds, in a trace that two calls share, the one that led to an event', () => {
  const spans = [span('first', 1), span('log-time', 2), span('booking', 3, 'log-time', 'entry-logged')];
  const chains = chainsOf({ spans, events: events.map((each, index) => ({ ...each, seq: index + 1 })) });

  expect(callsBehind(chains, 2).map(({ id }) => id)).toEqual(['log-time']);
  expect(callsBehind(chains, undefined)).toHaveLength(2);
});
