import { text } from '@tutti/core';
import type { ItemKind } from '@tutti/events';
import { z } from 'zod';

/** One thing that can be billed: a person's billable entry, an expense, a period's fee, or a run's usage on a task and day. */
export interface Item {
  kind: ItemKind;
  sourceId: string;
  entryNumber: number | null;
  projectId: string;
  /** A fee's is the first day of its period, which for all time is empty. */
  date: string;
  /** What is not settled of it: seconds of time, millionths of a dollar of usage, and else minor units. */
  quantity: number;
  /** Whether it belongs to a period that has been billed before. */
  isLate: boolean;
  userId: string | null;
  taskId: string | null;
  title: string;
  description: string;
  runId: string | null;
  receipt: string;
  taxPercent: number | null;
}

/** What only some kinds have. */
export const PLAIN = {
  entryNumber: null,
  userId: null,
  taskId: null,
  description: '',
  runId: null,
  receipt: '',
  taxPercent: null,
} satisfies Partial<Item>;

export interface Days {
  startDate: string;
  endDate: string;
}

export const ItemIds = z
  .array(text(400).min(1))
  .min(1)
  .max(1_000)
  .describe('Single items, by the itemId that a line lists, such as ENTRY-7 or COST-2.');
