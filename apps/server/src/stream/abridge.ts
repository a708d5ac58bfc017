import { Envelope } from '@tutti/events';

const LONGEST_TEXT = 200;
const LONGEST_LIST = 100;

/** An event with every field, but only the beginning of each long text and list. Names and titles stay whole. */
export function abridged(event: Envelope): Envelope {
  const payload: unknown = JSON.parse(JSON.stringify(event.payload, beginningOf));
  return Envelope.parse({ ...event, payload });
}

function beginningOf(_field: string, value: unknown): unknown {
  if (typeof value === 'string' && value.length > LONGEST_TEXT)
    return `${value.slice(0, LONGEST_TEXT).replace(/\p{Surrogate}$/u, '')}…`;
  return Array.isArray(value) ? value.slice(0, LONGEST_LIST) : value;
}
