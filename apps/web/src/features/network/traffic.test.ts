import { expect, it } from 'vitest';
import { countOf, withSpans } from './traffic.ts';

const ada = { id: 'ada', via: 'web' };
const agent = { id: 'ada', via: 'mcp', client: 'Claude Code' };
const booking = {
  kind: 'reaction',
  origin: 'time-tracking',
  server: 'project-economics',
  name: 'time:entry-logged',
};
const logging = { kind: 'call', origin: null, server: 'time-tracking', name: 'log-time' };
const span = (seq, what, actor = ada) => ({ seq, ...what, actor, startedAt: `2026-03-09T08:00:${seq}Z` });

it('counts only the spans that the server had not counted', () => {
  const known = { spanSeq: 11, traffic: [{ ...booking, count: 5, lastAt: '' }], actors: [] };
  const once = withSpans(known, [span(11, booking), span(12, booking), span(13, logging)]);
  const twice = withSpans(once, [span(12, booking)]);
  expect(countOf(twice, booking)).toBe(6);
  expect(countOf(twice, { kind: 'call' })).toBe(1);
});

it("counts an agent's calls on one node, whichever door and run they come by", () => {
  const coder = { id: 'ada', key: 'Coder', agent: 'KEY-1' };
  const spans = [
    span(10, logging, { ...coder, via: 'api' }),
    span(11, logging, { ...coder, via: 'mcp', run: 'AGENT-RUN-2' }),
  ];
  const { actors } = withSpans({ spanSeq: 0, traffic: [], actors: [] }, spans);
  expect(actors.map(({ calls }) => calls)).toEqual([{ 'time-tracking': 2 }]);
});

it('tells a person from their agent, and does not take a reaction for acting', () => {
  const spans = [span(10, logging), span(11, logging, agent), span(12, booking)];
  const { actors } = withSpans({ spanSeq: 0, traffic: [], actors: [] }, spans);
  expect(actors.map(({ actor, servers }) => [actor, servers])).toEqual([
    [agent, ['time-tracking']],
    [ada, ['time-tracking']],
  ]);
});
