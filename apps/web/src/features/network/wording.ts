import type { ServerDescription } from '@tutti/core';
import { ArrowLeftRight, Inbox, Minus, PowerOff, Radio } from 'lucide-react';
import { eventColor } from '../../ui/index.ts';
import type { Edge } from './edges.ts';

export const ROLES = {
  bidirectional: { icon: ArrowLeftRight, meaning: 'Publishes and subscribes' },
  publisher: { icon: Radio, meaning: 'Publishes' },
  subscriber: { icon: Inbox, meaning: 'Subscribes' },
  'pass-through': { icon: Minus, meaning: 'Only answers calls' },
  off: { icon: PowerOff, meaning: 'Off' },
};

export function describeEdge({ kind, from, to }: Edge): string {
  if (kind === 'view') return `What ${from} reads of ${to}`;
  return `${kind === 'call' ? 'Calls' : 'Events'} from ${from} to ${to}`;
}

/** What an edge's button is called: with its count, or the views that it stands for. */
export function nameEdge(edge: Edge, count: number): string {
  return `${describeEdge(edge)}: ${edge.kind === 'view' ? edge.names.join(', ') : count}`;
}

/** A server wears the colour of the events that it publishes. */
export function colorOf({ publishes: [event] }: Pick<ServerDescription, 'publishes'>): string {
  return event ? eventColor(event) : 'var(--text-muted)';
}

const tally = new Intl.NumberFormat(undefined, { notation: 'compact' });

/** A count that fits a small label: "12K". */
export function formatTally(count: number): string {
  return tally.format(count);
}
