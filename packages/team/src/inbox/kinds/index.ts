import { approval, question, runFinished, runLost } from './agents.ts';
import { budgetAlert, buildFailed } from './alerts.ts';
import { assignment, comment, due, mention, unblocked } from './board.ts';
import { clientComment } from './clients.ts';
import type { Kind } from './kind.ts';
import { timesheet, timesheetMissing, timesheetReturned } from './timesheets.ts';

/** An event tells a reader of a thing once, as the first of these that fits. */
export const KINDS: readonly Kind[] = [
  assignment,
  clientComment,
  mention,
  comment,
  unblocked,
  due,
  question,
  approval,
  runFinished,
  runLost,
  budgetAlert,
  buildFailed,
  timesheet,
  timesheetReturned,
  timesheetMissing,
];
