import type { TaskCard } from '../board/work/types.ts';
import work from '../board/work/work.module.css';
import { CheckIcon, StateIcon } from './marks.tsx';
import classes from './pull-requests.module.css';

export default function PullRequestChip({ mark }: { mark: NonNullable<TaskCard['pullRequest']> }) {
  const { kind, ref: label, state, verdict } = mark;
  return (
    <span className={`${work.chip} ${classes.chip}`} title={label}>
      <StateIcon kind={kind} state={state} size={11} />
      {kind === 'pull_request' && label}
      {verdict && <CheckIcon of="Checks" status={verdict} />}
    </span>
  );
}
