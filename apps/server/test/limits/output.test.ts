import { once } from 'node:events';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { SMALL_HEAP, startTutti } from '../tutti-process.ts';

const EDITS = 50;
const TRACE = 'a'.repeat(32);
const MB = 2 ** 20;
/** What stands around the items of a page or a frame. */
const WRAPPING = 2_000;
const description = 'd'.repeat(20_000);

let tutti;
let viewer;
beforeAll(async () => {
  tutti = await startTutti({ env: SMALL_HEAP });
  await tutti.call('workspace', 'create-project', { name: 'Apollo' });
  const links = Array.from({ length: 50 }, (_, n) => `https://example.com/${n}/${'l'.repeat(1_900)}`);
  await tutti.call('scrum-board', 'create-task', { title: 'Long', description, links });
  for (let edit = 0; edit < EDITS; edit++) {
    const body = JSON.stringify({ taskId: 1, title: `Edit ${edit}` });
    const headers = { traceparent: `00-${TRACE}-${'b'.repeat(16)}-01` };
    await (
      await tutti.request('/api/tools/scrum-board/update-task', { method: 'POST', body, headers })
    ).text();
  }
  viewer = (await tutti.call('workspace', 'create-api-key', { name: 'Viewer', role: 'viewer' })).key;
});
afterAll(() => tutti.stop());

const titles = (events) => events.map(({ payload }) => payload.after.title);
const ALL = Array.from({ length: EDITS }, (_, edit) => `Edit ${edit}`);

it.each([
  ['an admin', false],
  ['an admin', true],
  ['a viewer', false],
  ['a viewer', true],
])('pages whole events by their bytes for %s, with latest=%s', async (who, latest) => {
  const headers = who === 'a viewer' ? { Authorization: `Bearer ${viewer}` } : {};
  const read = async (rest) => {
    const path = `/api/events?pattern=scrum:task-edited&limit=1000&latest=${latest}&${rest}`;
    const text = await (await tutti.request(path, { headers })).text();
    expect(text.length).toBeLessThan(8 * MB + WRAPPING);
    return JSON.parse(text);
  };
  const first = await read('');
  const second = await read(latest ? `before=${first.events[0].seq}` : `after=${first.events.at(-1).seq}`);

  expect([first.hasMore, second.hasMore]).toEqual([true, false]);
  expect(titles((latest ? [second, first] : [first, second]).flatMap(({ events }) => events))).toEqual(ALL);
  expect(first.events[0].payload).toMatchObject({ before: { description }, after: { description } });
});

it('cuts a long trace and says so, and abridges the events in the list of traces', async () => {
  const trace = await tutti.get(`/api/traces/${TRACE}`);
  expect(trace.hasMore).toBe(true);
  expect(JSON.stringify(trace.events).length).toBeLessThan(8 * MB + WRAPPING);

  const { traces } = await tutti.get('/api/traces?tool=update-task');
  expect(traces[0].events[0].payload.after).toMatchObject({
    title: 'Edit 0',
    description: `${'d'.repeat(200)}…`,
  });
});

it.each([
  { light: false, largest: MB + WRAPPING, sent: description },
  { light: true, largest: MB / 8, sent: `${'d'.repeat(200)}…` },
])('replays every event in small frames, with light=$light', async ({ light, largest, sent }) => {
  const socket = new WebSocket(`${tutti.url}/ws?after=0&pattern=scrum:task-edited&light=${light}`, {
    headers: { Authorization: `Bearer ${tutti.token}` },
  });
  onTestFinished(() => socket.terminate());
  const frames = [];
  socket.on('message', (data) => frames.push({ bytes: data.length, events: JSON.parse(data).events ?? [] }));
  await once(socket, 'open');

  await vi.waitFor(() => expect(titles(frames.flatMap(({ events }) => events))).toEqual(ALL), 10_000);
  expect(Math.max(...frames.map(({ bytes }) => bytes))).toBeLessThan(largest);
  expect(frames[1].events[0].payload.after.description).toBe(sent);
});

it("refuses a caller's stream past the limit, and no one else's", async () => {
  const open = (token) => {
    const socket = new WebSocket(`${tutti.url}/ws`, { headers: { Authorization: `Bearer ${token}` } });
    onTestFinished(() => socket.terminate());
    return once(socket, 'open');
  };
  for (let count = 0; count < 500; count++) await open(viewer);

  await expect(open(viewer)).rejects.toThrow('429');
  await open(tutti.token);
});
