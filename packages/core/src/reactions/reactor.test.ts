import { EventEmitter, once } from 'node:events';
import { createTestDatabase, createTestHarness } from '@tutti/testing';
import { describe, expect, it, vi } from 'vitest';
import { bell, tally } from '../test/toy-servers.ts';
import { backoffMs } from './parking.ts';

const names = (count) => Array.from({ length: count }, (_, n) => `ring-${n}`);

describe('a server', () => {
  it('has handled what came before a call to it', async () => {
    await using tutti = await createTestHarness({ servers: [bell, tally()] });

    for (const [index, name] of names(20).entries()) {
      await tutti.call('ring', { name });
      expect((await tutti.call('get-tally')).counted).toHaveLength(index + 1);
    }
  });

  it("that was off catches up in order, at each event's own time", async () => {
    await using database = await createTestDatabase({ shared: true });
    const times = new Set();
    const servers = [bell, tally(async (_name, tx) => void times.add(tx.now.toISOString()))];
    {
      await using tutti = await createTestHarness({
        servers,
        database,
        without: ['tally'],
        now: '2026-01-05T10:00Z',
      });
      await Promise.all(names(450).map((name) => tutti.call('ring', { name })));
    }

    await using back = await createTestHarness({ servers, database, now: '2026-06-01T00:00Z' });

    const order = async (event) => (await back.events(event)).map(({ payload }) => payload.name);
    expect(await order('workflow:completed')).toHaveLength(450);
    expect(await order('workflow:completed')).toEqual(await order('workflow:triggered'));
    expect([...times]).toEqual(['2026-01-05T10:00:00.000Z']);
  });

  it('reacts once when three suites race for every event', async () => {
    await using database = await createTestDatabase({ shared: true });
    const suites = await Promise.all(
      [1, 2, 3].map(() => createTestHarness({ servers: [bell, tally()], database })),
    );

    for (const name of names(25)) {
      await suites[0].call('ring', { name });
      await Promise.all(suites.map((suite) => suite.call('get-tally')));
    }

    await suites[2].settle();
    expect((await suites[2].call('get-tally')).counted.toSorted()).toEqual(names(25).toSorted());
    await Promise.all(suites.map((suite) => suite.close()));
  });

  it('settles what was due, although others never stop writing', async () => {
    const counted = [];
    await using tutti = await createTestHarness({
      servers: [bell, tally(async (name) => void counted.push(name))],
    });
    let isBusy = true;
    const ringers = names(4).map(async (name) => {
      while (isBusy) await tutti.call('ring', { name });
    });
    // Each queues the next before it commits, so the queue is never empty.
    const occupy = () => tutti.suite.store.write(async () => void (isBusy && occupy()));
    await occupy();
    await tutti.call('ring', { name: 'due' });

    await tutti.suite.settle({ patienceMs: 3_600_000 });

    isBusy = false;
    expect(counted).toContain('due');
    await Promise.all(ringers);
  });

  it('answers with degraded when its reactions are stuck', async () => {
    await using database = await createTestDatabase({ shared: true });
    let release;
    const stall = new Promise((resolve) => (release = resolve));
    await using tutti = await createTestHarness({ servers: [bell, tally(() => stall)], database });

    await tutti.call('ring', { name: 'one' });
    const whileStuck = await tutti.call('get-tally');
    release();

    expect(whileStuck).toEqual({ counted: [], degraded: [expect.stringContaining('still catching up')] });
    expect(await tutti.call('get-tally')).toEqual({ counted: ['one'] });
  });

  it("keeps no one waiting behind another caller's flood", async () => {
    await using database = await createTestDatabase({ shared: true });
    {
      await using tutti = await createTestHarness({ servers: [bell, tally()], database, without: ['tally'] });
      await Promise.all(names(210).map((name) => tutti.call('ring', { name })));
    }
    const gate = new EventEmitter();
    const [stuck, opened] = [once(gate, 'stuck'), once(gate, 'open')];
    const servers = [
      bell,
      tally(async () => {
        gate.emit('stuck');
        await opened;
      }),
    ];
    await using tutti = await createTestHarness({ servers, database });
    await stuck;

    const own = tutti.call('get-tally');
    await tutti.client.listTools();
    const caller = await tutti.suite.callerFor({ id: 'owner', via: 'web' });
    const others = await tutti.suite.call({ server: 'tally', tool: 'get-tally', args: {}, caller });
    gate.emit('open');

    expect(others.result).toEqual({ counted: [], degraded: [expect.stringContaining('still catching up')] });
    expect((await own).counted).toHaveLength(210);
  });

  it("lets a waiting call go once another caller's flood shows", async () => {
    const gate = new EventEmitter();
    const [stuck, opened, ended] = [once(gate, 'stuck'), once(gate, 'open'), once(gate, 'end')];
    await using database = await createTestDatabase({ shared: true });
    {
      await using tutti = await createTestHarness({ servers: [bell, tally()], database, without: ['tally'] });
      // A first batch that is of two callers, and so no flood.
      const caller = await tutti.suite.callerFor({ id: 'owner', via: 'cli' });
      await tutti.suite.call({ server: 'bell', tool: 'ring', args: { name: 'first' }, caller });
      await Promise.all(names(410).map((name) => tutti.call('ring', { name })));
    }
    let count = 0;
    const stall = async () => {
      gate.emit('stuck');
      await (++count > 200 ? ended : opened);
    };
    await using tutti = await createTestHarness({ servers: [bell, tally(stall)], database });
    await stuck;

    // Its patience never runs out, so only the flood can let it go.
    const { setTimeout: after } = globalThis;
    using timers = vi
      .spyOn(globalThis, 'setTimeout')
      .mockImplementation((work, ms, ...rest) => after(work, ms === 2_000 ? 600_000 : ms, ...rest));
    const caller = await tutti.suite.callerFor({ id: 'owner', via: 'web' });
    const waiting = tutti.suite.call({ server: 'tally', tool: 'get-tally', args: {}, caller });
    await vi.waitFor(() => expect(timers).toHaveBeenCalledWith(expect.anything(), 2_000), 20_000);
    gate.emit('open');

    expect((await waiting).result).toMatchObject({
      degraded: [expect.stringContaining('still catching up')],
    });
    gate.emit('end');
  });
});

describe('a reaction that fails', () => {
  it('is undone and parked, the server moves on, and a retry takes effect once', async () => {
    let broken = true;
    const failOnBad = async (name) => {
      if (broken && name === 'bad') throw new Error('cannot count that');
    };
    await using tutti = await createTestHarness({ servers: [bell, tally(failOnBad)] });

    await tutti.call('ring', { name: 'bad' });
    await tutti.call('ring', { name: 'good' });
    expect(await tutti.call('get-tally')).toEqual({
      counted: ['good'],
      degraded: [expect.stringContaining('parked')],
    });
    expect((await tutti.events('workspace:event-parked'))[0]).toMatchObject({
      source: 'workspace',
      payload: { server: 'tally', eventSeq: 1, error: 'cannot count that', attempts: 1 },
    });

    broken = false;
    await vi.waitFor(
      async () => expect(await tutti.call('get-tally')).toEqual({ counted: ['good', 'bad'] }),
      20_000,
    );
    expect(await tutti.events('workflow:completed')).toHaveLength(2);
    expect(await tutti.events('workspace:event-recovered')).toHaveLength(1);
  });

  it('because the storage failed waits, and is never parked', async () => {
    let failures = 2;
    const diskFull = async () => {
      if (failures-- <= 0) return;
      // What each driver throws for a full disk.
      throw Object.assign(new Error('disk full'), {
        code: process.env.TUTTI_TEST_DATABASE_URL ? '53100' : 'SQLITE_FULL',
      });
    };
    await using tutti = await createTestHarness({ servers: [bell, tally(diskFull)] });

    await tutti.call('ring', { name: 'one' });
    await tutti.settle();

    expect(failures).toBe(-1);
    expect(await tutti.call('get-tally')).toEqual({ counted: ['one'] });
    expect(await tutti.events('workspace:*')).toEqual([]);
  });

  it('is retried less and less often, but at least hourly', () => {
    expect([1, 2, 3, 8, 5_000].map(backoffMs)).toEqual([250, 1_000, 4_000, 3_600_000, 3_600_000]);
  });
});
