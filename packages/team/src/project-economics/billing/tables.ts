import type { ItemKind, MarkKind } from '@tutti/events';
import type { z } from 'zod';
import type { SettledTables } from '../../shared/settled.ts';

export type BillingTables = SettledTables & {
  /** Statements and credit notes. No row ever changes. */
  economics_statements: {
    id: string;
    /** Its place among those of both kinds. */
    position: number;
    kind: 'statement' | 'credit-note';
    /** Its place in its kind's series. */
    sequence: number;
    number: string;
    /** The statement that a credit note corrects. */
    creditsId: string | null;
    clientId: string | null;
    client: string | null;
    currency: string;
    startDate: string;
    endDate: string;
    issueDate: string;
    dueDate: string | null;
    /** With tax. A credit note's is negative. */
    total: number;
    /** All else that it shows, as JSON. */
    sheet: string;
    traceId: string;
  };
  economics_statement_projects: { statementId: string; projectId: string };
  /** The work behind each line, in the words of the day of issue. Only `creditedBy` changes. */
  economics_statement_items: {
    statementId: string;
    line: number;
    position: number;
    itemId: string;
    sourceId: string;
    /** 0 for the included part of an entry whose rest is on another line, and which shares the fate of that. */
    decides: number;
    /** Its share of the line: seconds as billed, or an amount. */
    weight: number;
    date: string;
    userId: string | null;
    taskId: string | null;
    title: string;
    description: string;
    runId: string | null;
    creditedBy: string | null;
  };
  economics_payments: {
    id: string;
    number: number;
    statementId: string;
    date: string;
    amount: number;
    note: string;
    deleted: number;
    version: number;
  };
  /** Work that was settled without a statement. Its items name it. */
  economics_marks: {
    id: string;
    number: number;
    projectId: string;
    standing: z.infer<typeof MarkKind>;
    startDate: string;
    endDate: string;
    /** Whether it stands for a bill for its whole period, after which time for those days is late. */
    isWholePeriod: number;
    note: string;
    madeBy: string;
  };
  /** What each reopening freed, so that it can be taken back. `mark` is JSON, as are the `itemIds` that were asked for. */
  economics_reopenings: { id: string; mark: string; itemIds: string };
  economics_reopened_items: SettledTables['settled_items'] & { reopeningId: string };
  /** Running sums of what is billed before tax, less credit notes. */
  economics_billed: { projectId: string; kind: ItemKind; amount: number };
  /** One row, whose `details` are JSON. */
  economics_sender: { id: number; details: string; version: number };
};
