import type { Run } from './reads.ts';
import classes from './state.module.css';

export const STATE_NAMES = {
  working: 'Working',
  asking: 'Waiting',
  idle: 'Idle',
  stopped: 'Stopped',
  lost: 'Lost',
  'to-review': 'To review',
  finished: 'Finished',
  accept: 'Accepted',
  'send-back': 'Sent back',
  'take-back': 'Taken back',
};
export type State = keyof typeof STATE_NAMES;

/** A run's status as people think of it. */
export function stateOf({ status, waitingOn, review, needsReview }: Run): State {
  if (review) return review.decision;
  if (status === 'waiting') return waitingOn === 'answer' ? 'asking' : 'idle';
  return status === 'finished' && needsReview ? 'to-review' : status;
}

export function StateMark({ state, children }: { state: State; children?: string | undefined }) {
  return (
    <span className={classes.mark} data-state={state}>
      <span>{children ?? STATE_NAMES[state]}</span>
    </span>
  );
}

/** A run in one line, for a card. While it works, its own words say so. */
export function StateLine({ state, line }: { state: State; line: string | null }) {
  return (
    <span className={classes.line} title={line ?? undefined}>
      <StateMark state={state}>{state === 'working' && line ? '' : undefined}</StateMark>
      <span dir="auto">{line}</span>
    </span>
  );
}
