import type { BudgetTerms, RateKind, SprintState, WorkedBy } from '@tutti/events';
import type { CommentTables } from './billing/comments/table.ts';
import type { BillingTables } from './billing/tables.ts';
import type { ReceiptTables } from './costs/receipts.ts';

interface Restorable {
  id: string;
  number: number;
  projectId: string;
  /** A deleted row keeps its own when the project changes currency. */
  currency: string;
  amount: number;
  deleted: number;
  deletedAt: string | null;
  version: number;
}

/** Every amount is a whole number of its currency's minor units. */
export type Tables = BillingTables &
  ReceiptTables &
  CommentTables & {
    /** `history` is a JSON list of terms, and `thresholds` and `reached` of percentages. */
    economics_budgets: {
      projectId: string;
      history: string;
      thresholds: string;
      reached: string;
      agentsMayOverspend: number;
      version: number;
    };
    /** The thresholds that have had their alert in a month or week, as a JSON list. */
    economics_periods: { projectId: string; periodStart: string; reached: string };
    economics_alerts: {
      id: string;
      number: number;
      projectId: string;
      threshold: number;
      spent: number;
      total: number;
      currency: string;
      unit: BudgetTerms['unit'];
      periodStart: string | null;
      periodEnd: string | null;
      raisedAt: string;
      traceId: string;
      acknowledgedBy: string | null;
      version: number;
    };
    /** `startsOn` is empty, which sorts before every date, for a rate that covers all time. */
    economics_rates: Restorable & {
      kind: RateKind;
      userId: string | null;
      startsOn: string;
      /** Whether it is a default of the project's client, and no one has changed it. */
      inherited: number;
    };
    economics_costs: Restorable & {
      category: string;
      description: string;
      date: string;
      billable: number;
      receipt: string;
      taxPercent: number | null;
    };
    /** What a dollar is worth from a day on. One that was removed has no `perDollar`, so that its version goes on. */
    economics_dollar_rates: {
      projectId: string;
      currency: string;
      startsOn: string;
      perDollar: number | null;
      version: number;
    };
    /** What has been heard of each run's usage on a task and day, in millionths of a dollar. */
    economics_bookings: {
      runId: string;
      taskId: string;
      date: string;
      version: number;
      listMicros: number;
      spendMicros: number;
      unpricedRequests: number;
    };
    /**
     * Each time entry with its price. A deleted one stays as a tombstone of 0 seconds. A run's usage
     * on a task and day is a row of 0 seconds too, so that it finds its story and sprint as time does.
     */
    economics_labour: {
      entryId: string;
      version: number;
      projectId: string;
      userId: string;
      taskId: string | null;
      storyId: string | null;
      sprintId: string | null;
      date: string;
      seconds: number;
      workedBy: WorkedBy;
      billable: number;
      /** Null while no rate covers it. */
      cost: number | null;
      /** At the bill rate, to tell what a change of rate touches. Never add these up: a statement rounds by line. */
      value: number | null;
      /** The first day of the bill rate that it is summed under, which may since have changed. */
      billedFrom: string | null;
      billRate: number | null;
      /** 1 if it is billed, covered by a fee or written off, and 2 if it is billed elsewhere. */
      settled: number;
      runId: string | null;
      /** Usage in millionths of a dollar: what is spend, and what a flat subscription covers. */
      spendMicros: number;
      flatMicros: number;
      unpricedRequests: number;
      /** That spend in `PARTS` of a minor unit. Null while no dollar rate covers it. */
      usageParts: number | null;
      /** How much of the spend is settled, and the rest in parts. */
      settledMicros: number;
      openParts: number | null;
    };
    /**
     * Running sums. Direct costs are in those by category and day; labour is in all. Those by `bill` hold
     * people's billable time, under the first day of its bill rate, a space, and the person. Those by
     * `unbilled` hold the part of that which is not settled, and those by `elsewhere` the part that is billed
     * elsewhere. Those by `item` have only an amount, of expenses and fees: see `ItemSum`.
     */
    economics_totals: {
      projectId: string;
      dimension:
        | 'category'
        | 'day'
        | 'person'
        | 'story'
        | 'sprint'
        | 'bill'
        | 'unbilled'
        | 'elsewhere'
        | 'item';
      key: string;
      amount: number;
      seconds: number;
      agentSeconds: number;
      unpricedSeconds: number;
      unpricedAgentSeconds: number;
      billableSeconds: number;
      /** Those seconds times their bill rates: 3,600ths of a minor unit. */
      worth: number;
      /** The part of `amount` that is agents' time. */
      agentAmount: number;
      /** Agents' usage. `amount` includes this sum, rounded once. */
      usageParts: number;
      /** The part of that which is not settled. */
      openParts: number;
      unconvertedMicros: number;
      flatMicros: number;
      unpricedRequests: number;
    };

    /** The board as last heard of. What it deletes is kept, since the money stays spent. */
    economics_sprints: Pick<SprintState, 'name' | 'status' | 'startDate' | 'endDate'> & {
      id: string;
      projectId: string;
      /** Its start date, or the day that it was started if that is earlier. */
      openedOn: string | null;
      closedOn: string | null;
      closedSeq: number | null;
      atClose: number | null;
      velocity: number | null;
      version: number;
    };
    economics_stories: {
      id: string;
      projectId: string;
      importedAs: string | null;
      title: string;
      storyPoints: number | null;
      version: number;
    };
    economics_tasks: {
      id: string;
      projectId: string;
      importedAs: string | null;
      title: string;
      storyId: string | null;
      sprintId: string | null;
      version: number;
    };
    /** Where each imported cost came from. */
    economics_imports: { projectId: string; identity: string; source: string; costId: string };
    /** `definition` is JSON. */
    economics_reports: {
      id: string;
      number: number;
      userId: string;
      name: string;
      definition: string;
      deleted: number;
      version: number;
    };
    /** Each time that a task left a sprint, by its place in the log. */
    economics_departures: { seq: number; taskId: string; sprintId: string };
  };
