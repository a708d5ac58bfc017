import { once } from 'node:events';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { runTutti, startTutti } from './tutti-process.ts';

let tutti;
beforeAll(async () => {
  tutti = await startTutti();
});
afterAll(() => tutti.stop());

let people = 0;
const addPeople = (count) =>
  Promise.all(
    Array.from({ length: count }, () => tutti.call('workspace', 'add-person', { userId: `p${++people}` })),
  );
const head = async () => (await tutti.get('/api/events?limit=1')).head;
const range = (after, through) => Array.from({ length: through - after }, (_, index) => after + index + 1);

async function watch(query = '', headers = {}) {
  const socket = new WebSocket(`${tutti.url}/ws${query}`, {
    headers: { Authorization: `Bearer ${tutti.token}`, ...headers },
  });
  const heard = { events: [], spans: [] };
  socket.on('message', (data) => {
    const frame = JSON.parse(data);
    heard[frame.type]?.push(...frame[frame.type]);
  });
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  const hears = (seqs) => vi.waitFor(() => expect(heard.events.map(({ seq }) => seq)).toEqual(seqs), 15_000);
  return { socket, ...heard, hears };
}

it('sends events from now on, filtered by pattern, whichever process made them', async () => {
  await addPeople(1);
  const start = await head();
  const [all, projects] = await Promise.all([watch(), watch('?pattern=*:project-*')]);

  await addPeople(1);
  await runTutti(['call', 'workspace', 'create-project', '{"name": "Apollo"}', '--data', tutti.dataDir]);

  await all.hears([start + 1, start + 2]);
  await projects.hears([start + 2]);
  expect(projects.events[0].actor.via).toBe('cli');
});

it('resumes with no gap and no repeat while writes go on', async () => {
  await addPeople(600);

  const writing = addPeople(100);
  const watchers = await Promise.all([watch('?after=0'), watch('?after=300')]);
  await writing;

  await watchers[0].hears(range(0, await head()));
  await watchers[1].hears(range(300, await head()));
});

it('loses nothing for a watcher that stops reading, and does not hold up the others', async () => {
  const start = await head();
  const [slow, quick] = await Promise.all([watch(), watch()]);
  slow.socket.pause();

  // Each of these events carries the text twice: about 16 MB in all, far more than the sockets hold.
  const { id: taskId } = await tutti.call('scrum-board', 'create-task', { title: 'Long' });
  for (let n = 0; n < 400; n++) {
    await tutti.call('scrum-board', 'update-task', { taskId, description: `${n}`.padEnd(20_000, '.') });
  }

  await quick.hears(range(start, await head()));
  expect(slow.events).toEqual([]);
  slow.socket.resume();
  await slow.hears(range(start, await head()));
});

it('sends spans only to those who ask', async () => {
  const [plain, curious] = await Promise.all([watch(), watch('?spans=true')]);

  await addPeople(1);

  await vi.waitFor(
    () => expect(curious.spans.filter(({ kind }) => kind === 'call')).toMatchObject([{ name: 'add-person' }]),
    15_000,
  );
  await plain.hears([await head()]);
  expect(plain.spans).toEqual([]);
});

it.each([
  ['', { Authorization: 'Bearer wrong' }, 401],
  ['', { Origin: 'http://127.0.0.1:1' }, 403],
  ['', { Host: 'example.com' }, 403],
  ['?after=-1', {}, 400],
])('refuses "%s" with %j', async (query, headers, status) => {
  await expect(watch(query, headers)).rejects.toThrow(`Unexpected server response: ${status}`);
});
