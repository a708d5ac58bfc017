import { isDeepStrictEqual } from 'node:util';
import { type Envelope, type EventName, isOneOf } from '@tutti/events';
import { group } from 'd3-array';
import { cents, type Evidence } from './evidence.ts';
import { centsOf, TERMS } from './terms.ts';

/** Each promise, with the function that yields its breaches. */
const PROMISES: Record<string, (evidence: Evidence) => Iterable<string>> = {
  *'every answered write is there once'({ answered, rows }) {
    const byKey = group(rows, ({ key }) => key);
    for (const write of answered) {
      const found = byKey.get(write.key) ?? [];
      byKey.delete(write.key);
      if (!isDeepStrictEqual(found, [write])) yield `${show(write)} is there as ${show(found)}`;
    }
    for (const key of byKey.keys()) yield `${key} is there, but was never answered`;
  },

  *'each entry has exactly one cost'({ events }) {
    const costs = group(named(events, 'economics:cost-updated'), ({ causeId }) => causeId);
    for (const { id, payload } of named(events, 'time:entry-logged')) {
      if (payload.after?.source === 'run') continue;
      const booked = (costs.get(id) ?? []).map((cost) => cents(cost.payload.amount));
      const due = centsOf({ kind: 'time', size: payload.minutes });
      if (!isDeepStrictEqual(booked, [due]))
        yield `${payload.entryId} costs ${due} cents, but got ${show(booked)}`;
    }
  },

  *'totals equal an independent sum'({ answered, totals }) {
    const due = {
      minutes: sum(answered.filter(({ kind }) => kind === 'time').map(({ size }) => size)),
      spentCents: sum(answered.map(centsOf)),
    };
    if (!isDeepStrictEqual(totals, due)) yield `the totals are ${show(totals)}, not ${show(due)}`;
  },

  *'each threshold crossing has one alert'({ events }) {
    const alerts = group(named(events, 'economics:budget-alert'), ({ spanId }) => spanId);
    let spent = 0;
    for (const { seq, spanId, payload } of named(events, 'economics:cost-updated')) {
      if (payload.project !== TERMS.project) continue;
      const before = spent;
      spent += cents(payload.amount);
      const crossed = TERMS.thresholds.filter((percent) => {
        const line = (TERMS.budgetCents * percent) / 100;
        return before < line && line <= spent;
      });
      const raised = (alerts.get(spanId) ?? []).map((alert) => alert.payload.threshold);
      alerts.delete(spanId);
      if (!isDeepStrictEqual(raised, crossed))
        yield `event ${seq} crossed ${show(crossed)}, but raised ${show(raised)}`;
    }
    for (const [alert] of alerts.values()) yield `the alert in event ${alert?.seq} has no cause`;
  },

  *"each agent's job is one finished run, with its task and its usage once"({
    jobs,
    runs,
    agentsSpentCents,
  }) {
    const bySummary = group(runs, ({ summary }) => summary);
    for (const { name, taskId, micros } of jobs) {
      const due = { status: 'finished', summary: name, taskIds: [taskId], costUsd: micros / 1e6 };
      if (!isDeepStrictEqual(bySummary.get(name), [due]))
        yield `${show(due)} is ${show(bySummary.get(name))}`;
    }
    if (runs.length !== jobs.length) yield `${jobs.length} jobs made ${runs.length} runs`;
    const dueCents = Math.round(sum(jobs.map(({ micros }) => micros)) / 10_000);
    if (agentsSpentCents !== dueCents)
      yield `the budget has ${agentsSpentCents} cents of usage, not ${dueCents}`;
  },

  *'each question was asked once, and its answer heard'({ jobs, events }) {
    const asked = group(named(events, 'agent:question-asked'), ({ payload }) => payload.question);
    for (const { name, heard } of jobs) {
      if (asked.get(name)?.length !== 1) yield `${name} was asked ${asked.get(name)?.length ?? 0} times`;
      if (heard !== `Yes, ${name}`) yield `${name} heard ${show(heard)}`;
    }
  },

  *'each reaction took effect once'({ reactions, events }) {
    for (const [reaction, runs] of group(
      reactions,
      ({ server, eventId }) => `${server} reacted to ${eventId}`,
    )) {
      if (runs.length > 1) yield `${reaction} ${runs.length} times`;
    }
    const comments = group(named(events, 'scrum:comment-added'), ({ payload }) => payload.taskId);
    for (const { payload } of named(events, 'scrum:task-created')) {
      const count = comments.get(payload.taskId)?.length ?? 0;
      if (count !== 1) yield `the workflow commented on ${payload.taskId} ${count} times`;
    }
  },

  *'each watcher saw each seq once and in order'({ events, sightings }) {
    const gap = events.findIndex(({ seq }, index) => seq !== index + 1);
    if (gap !== -1) yield `the log itself has no event ${gap + 1}`;
    for (const [watcher, seen] of sightings.entries()) {
      const slip = events.findIndex(
        ({ seq, id }, index) => seen[index]?.seq !== seq || seen[index].id !== id,
      );
      const at = slip === -1 ? events.length : slip;
      if (slip !== -1 || seen.length > at)
        yield `watcher ${watcher} saw ${show(seen[at])} in place ${at + 1}`;
    }
  },

  "the database's integrity check passes": ({ corruption }) => corruption,

  'no process crashed, and no client was refused': ({ complaints }) => complaints,
};

/** The breaches of each promise. It trusts nothing but what clients saw and what the API returns. */
export function check(evidence: Evidence): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(PROMISES).map(([promise, breaches]) => [promise, [...breaches(evidence)]]),
  );
}

export function named<Name extends EventName>(events: readonly Envelope[], name: Name): Envelope<Name>[] {
  return events.filter((event) => isOneOf(event, [name]));
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
const show = (value: unknown) => JSON.stringify(value ?? null);
