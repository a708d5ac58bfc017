import { eventsMatching, findPerson, linkTo, readVisibleEvents, shortened } from '@tutti/core';
import { definitionOf, type Envelope } from '@tutti/events';
import type { Line } from '@tutti/events/sentences';
import type { Attempt } from '../context.ts';
import { receiverOf, type Webhook } from '../records.ts';
import { slackMessage } from './slack.ts';

const MOST_COUNTED = 200;

export async function testContent({ format, name }: Webhook, ctx: Attempt): Promise<object> {
  if (format === 'standard')
    return { type: 'webhook:test', timestamp: ctx.now.toISOString(), data: { name } };
  const url = await linkTo(ctx.host, '/settings?tab=webhooks');
  return slackMessage({ before: "Tutti's webhook ", link: { text: name, url }, after: ' works.' });
}

/** What to send about an event, as the receiver may see it now. Undefined if there is nothing to tell. */
export async function contentOf(webhook: Webhook, seq: number, ctx: Attempt): Promise<object | undefined> {
  const { db } = ctx.suite.store;
  const query = { after: seq - 1, names: eventsMatching(webhook.pattern) };
  const receiver = receiverOf(webhook);
  const [event] = (await readVisibleEvents(db, receiver, { ...query, through: seq, limit: 1 })).items;
  if (!event) return undefined;
  if (webhook.format === 'standard') {
    const { name, at, payload, ...header } = event;
    return { type: name, timestamp: at, data: payload, ...header };
  }

  const trace = await readVisibleEvents(db, receiver, {
    ...query,
    traceId: event.traceId,
    limit: MOST_COUNTED,
  });
  const events = trace.items.filter(({ spanId }) => spanId === event.spanId);
  const line = await lineAbout(events, webhook, ctx);
  const isCut = trace.hasMore && events.length === trace.items.length;
  return line && inSlack(line, isCut, ctx);
}

/** What the Overview leaves out is left out here too, unless the pattern names it outright. */
async function lineAbout(events: Envelope[], { pattern }: Webhook, ctx: Attempt): Promise<Line | undefined> {
  const { linesOf, sentenceFor } = await import('@tutti/events/sentences');
  const people = await ctx.db.selectFrom('people').select(['id', 'name']).execute();
  const nameOf = (userId: string) => people.find(({ id }) => id === userId)?.name ?? userId;
  const [line] = linesOf(events.toReversed(), nameOf);
  const event = events.find(({ name }) => pattern.includes(name));
  if (line || !event) return line;
  const thing = { name: event.name, to: '/events', search: { pattern: event.name } } as const;
  const described = { verb: definitionOf(event.name).description, thing, impersonal: true };
  return { event, sentence: sentenceFor(event, nameOf) ?? described, others: 0 };
}

async function inSlack({ event, sentence, others }: Line, isCut: boolean, ctx: Attempt) {
  const { db } = ctx.suite.store;
  const { actor, projectId } = event;
  const { verb, thing, rest, impersonal } = sentence;
  const who = actor.agent ? actor.key : (await findPerson(db, actor.id))?.name;
  const project = await ctx.db
    .selectFrom('projects')
    .select('name')
    .where('id', '=', projectId ?? '')
    .executeTakeFirst();
  const search = new URLSearchParams({ ...(projectId && { project: projectId }), ...thing.search });
  const path = thing.runId ? `/agents/runs/${thing.runId}` : `${thing.to}?${search.toString()}`;
  return slackMessage({
    before: impersonal ? `${verb} ` : `${who ?? (actor.id === 'system' ? 'Tutti' : 'Someone')} ${verb} `,
    link: { text: shortened(thing.name, 300), url: await linkTo(ctx.host, path) },
    after: [
      rest && ` ${rest}`,
      others > 0 && `, and ${isCut ? 'many' : others} more`,
      project && ` · ${project.name}`,
    ]
      .filter(Boolean)
      .join(''),
  });
}
