import { defineTool, Label, NextCursor, pageOf, paging, readCursor, ToolError } from '@tutti/core';
import { z } from 'zod';
import type { Context } from '../context.ts';

const ParkedEvent = z.object({
  server: z.string(),
  seq: z.int(),
  eventName: z.string(),
  traceId: z.string(),
  attempts: z.int(),
  error: z.string(),
  retryAt: z.string(),
});

const Which = z.strictObject({
  server: Label,
  seq: z.int().positive().describe("The event's place in the log."),
});

const notParked = (server: string, seq: number) =>
  new ToolError('not_found', `${server} has no parked event ${seq}. See list-parked-events.`);

export const listParkedEvents = defineTool({
  name: 'list-parked-events',
  description:
    'List the events that a server failed to react to, with the error. Each is retried by itself, less and less often.',
  effect: 'reads',
  role: 'admin',
  input: z.strictObject(paging()),
  output: z.object({ parked: z.array(ParkedEvent), nextCursor: NextCursor }),
  async run({ limit, cursor }, ctx: Context) {
    const [seq, server] = readCursor(cursor, z.tuple([z.int(), Label])) ?? [0, ''];
    const rows = await ctx.db
      .selectFrom('parked_events')
      .selectAll()
      .where((eb) => eb(eb.refTuple('seq', 'server'), '>', eb.tuple(seq, server)))
      .orderBy('seq')
      .orderBy('server')
      .limit(limit + 1)
      .execute();
    const { items, nextCursor } = pageOf(rows, limit, (row) => [row.seq, row.server]);
    return { parked: items, nextCursor };
  },
});

export const retryParkedEvent = defineTool({
  name: 'retry-parked-event',
  description: 'Retry a parked event now. It leaves list-parked-events once its reaction has succeeded.',
  effect: 'adds',
  role: 'admin',
  input: Which,
  output: ParkedEvent,
  async run({ server, seq }, ctx: Context) {
    return ctx.write(async (tx) => {
      const parked = await tx.db
        .updateTable('parked_events')
        .set({ retryAt: new Date(0).toISOString() })
        .where((eb) => eb.and({ server, seq }))
        .returningAll()
        .executeTakeFirst();
      if (!parked) throw notParked(server, seq);
      tx.publish('workspace:retry-requested', { server, eventSeq: seq, eventName: parked.eventName });
      return parked;
    });
  },
});

export const dismissParkedEvent = defineTool({
  name: 'dismiss-parked-event',
  description: 'Give up on a parked event. The server never reacts to it, so its effects stay missing.',
  effect: 'deletes',
  peopleOnly: true,
  role: 'admin',
  input: Which,
  output: ParkedEvent,
  async run({ server, seq }, ctx: Context) {
    return ctx.write(async (tx) => {
      const parked = await tx.db
        .deleteFrom('parked_events')
        .where((eb) => eb.and({ server, seq }))
        .returningAll()
        .executeTakeFirst();
      if (!parked) throw notParked(server, seq);
      tx.publish('workspace:event-dismissed', { server, eventSeq: seq, eventName: parked.eventName });
      return parked;
    });
  },
});
