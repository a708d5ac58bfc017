import { type Actor, definitionOf, type Envelope, type Person, type Span } from '@tutti/events';
import type { UndoItem } from '../declare/revert-report.ts';
import type { Open } from '../declare/undo.ts';
import type { Change } from './selection.ts';

export type Reporter = ReturnType<typeof reporter>;

/** Words the lines of a report for the person who reads it. */
export function reporter(people: readonly Pick<Person, 'id' | 'name'>[]) {
  const names = new Map(people.map(({ id, name }) => [id, name]));

  function who({ id, via, key, client, agent }: Actor): string {
    if (agent) return key ?? agent;
    const door = via === 'workflow' ? 'a workflow' : (key ?? client);
    const name = names.get(id) ?? id;
    return door ? `${name}, through ${door},` : name;
  }

  /** For an event whose server has no words for it. */
  function plainly({ name, payload, actor }: Envelope, thing?: string): string {
    const subject = [thing, 'title' in payload ? payload.title : 'name' in payload && payload.name];
    const about = subject.filter(Boolean).join(', ');
    return `${about && `${about}: `}${definitionOf(name).description} By ${who(actor).replace(/,$/, '')}.`;
  }

  return {
    async change({ event, compensation: { thing, describe } }: Change, open: Open): Promise<UndoItem> {
      const deed = await describe(open);
      const description = deed ? `${who(event.actor)} ${deed}.` : plainly(event, thing);
      return { traceId: event.traceId, seq: event.seq, thing, description };
    },

    irreversible(done: Envelope | Span): UndoItem {
      const { traceId, seq, actor, name } = done;
      if ('payload' in done) {
        const reason = `${done.source} cannot take this back. Change it by hand.`;
        return { traceId, seq, description: plainly(done), reason };
      }
      return {
        traceId,
        description: `${who(actor)} called ${name} on ${done.server}.`,
        reason: 'Its effect lies outside what Tutti can take back.',
      };
    },
  };
}
