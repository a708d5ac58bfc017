import type { PullRequest } from '@tutti/events';
import {
  Check,
  CircleDashed,
  GitBranch,
  GitCommitHorizontal,
  GitMerge,
  GitPullRequest,
  GitPullRequestClosed,
  GitPullRequestDraft,
  Minus,
  X,
} from 'lucide-react';
import classes from './pull-requests.module.css';

const STATES = {
  draft: ['Draft', GitPullRequestDraft],
  open: ['Open', GitPullRequest],
  merged: ['Merged', GitMerge],
  closed: ['Closed', GitPullRequestClosed],
  branch: ['Branch', GitBranch],
  commit: ['Commit', GitCommitHorizontal],
} as const;

export function StateIcon({
  kind,
  state,
  size = 14,
}: Pick<PullRequest, 'kind' | 'state'> & { size?: number }) {
  const look = kind === 'pull_request' ? state : kind;
  const [name, Icon] = STATES[look];
  return <Icon size={size} className={classes.mark} data-look={look} role="img" aria-label={name} />;
}

const VERDICTS = {
  queued: ['waiting', CircleDashed],
  running: ['running', CircleDashed],
  success: ['passed', Check],
  failed: ['failed', X],
  cancelled: ['cancelled', Minus],
  skipped: ['skipped', Minus],
} as const;

export function CheckIcon({ of, status }: { of: string; status: keyof typeof VERDICTS }) {
  const [word, Icon] = VERDICTS[status];
  return (
    <Icon
      size={12}
      strokeWidth={3}
      className={classes.mark}
      data-look={status}
      role="img"
      aria-label={`${of} ${word}`}
    />
  );
}
