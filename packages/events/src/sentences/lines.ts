import {
  catalog,
  type Envelope,
  type EventName,
  isEventName,
  isOneOf,
  storyChanges,
  taskChanges,
  workOf,
} from '../index.ts';
import { agentSentences } from './agents.ts';
import { boardSentences } from './board.ts';
import { developerSentences } from './developer.ts';
import type { NameOf, Sentence, Sentences } from './grammar.ts';
import { teamSentences } from './team.ts';
import { timeAndMoneySentences } from './time-and-money.ts';

export type { Thing } from './grammar.ts';

const SENTENCES: Sentences = {
  ...agentSentences,
  ...boardSentences,
  ...timeAndMoneySentences,
  ...teamSentences,
  ...developerSentences,
};

export interface Line {
  event: Envelope;
  sentence: Sentence;
  /** How many more things the same call did this to. */
  others: number;
}

/** Events, newest first, as a line for each thing that someone did and for each piece of news. */
export function linesOf(events: readonly Envelope[], nameOf: NameOf): Line[] {
  const lines = new Map<string, Line>();
  for (const event of events.toReversed()) {
    const sentence = sentenceFor(event, nameOf);
    // A reaction's event keeps the actor of its cause, but is not something that they did.
    if (!sentence || sentence.routine || (event.causeId !== null && !sentence.impersonal)) continue;
    const key = sentence.impersonal ? `${event.spanId} ${event.name}` : event.spanId;
    const told = lines.get(key);
    if (!told || (told.sentence.minor && !sentence.minor)) lines.set(key, { event, sentence, others: 0 });
    else if (told.event.name === event.name && !sentence.minor) told.others += 1;
  }
  return withTitles([...lines.values()].toReversed(), events);
}

/** Time and comments name a task or a story by its id alone. Another of the events often has its title. */
function withTitles(lines: readonly Line[], events: readonly Envelope[]): Line[] {
  const changes = events.filter((event) => isOneOf(event, [...taskChanges, ...storyChanges])).toReversed();
  const titles = new Map(changes.map(({ payload }) => [workOf(payload).id, payload.title]));
  return lines.map(({ sentence, ...line }) => {
    const name = titles.get(sentence.thing.name) ?? sentence.thing.name;
    return { ...line, sentence: { ...sentence, thing: { ...sentence.thing, name } } };
  });
}

export function sentenceFor<E extends EventName>(event: Envelope<E>, nameOf: NameOf): Sentence | null {
  const tell = SENTENCES[event.name];
  if (tell !== undefined) return tell?.(event.payload, nameOf, event.actor.id) ?? null;
  const thing = { name: event.source, to: '/events', search: { pattern: event.name } } as const;
  // The browser's catalog lacks the events of plugins.
  return {
    verb: 'used',
    thing,
    rest: `· ${isEventName(event.name) ? catalog[event.name].description : event.name}`,
  };
}
