import type { PullRequest } from '@tutti/events';
import type { ReactNode } from 'react';
import { CheckIcon, StateIcon } from './marks.tsx';
import classes from './pull-requests.module.css';

interface Props {
  pullRequests: readonly PullRequest[];
  /** A line for each, without its single checks. */
  brief?: boolean;
  action?: (pullRequest: PullRequest) => ReactNode;
}

export function PullRequestList({ pullRequests, brief, action }: Props) {
  return (
    <ul className={classes.list} aria-label="Pull requests">
      {pullRequests.map((each) => (
        <li key={each.id}>
          <div className={classes.line}>
            <StateIcon kind={each.kind} state={each.state} />
            <OnGitHub url={each.url}>
              {each.kind !== 'branch' && `${each.ref} `}
              <bdi>{each.title}</bdi>
            </OnGitHub>
            {brief && each.verdict && <CheckIcon of="Checks" status={each.verdict} />}
            {action?.(each)}
          </div>
          {!brief && (
            <div className={classes.facts}>
              <span>
                {[each.repo, each.author, each.kind === 'pull_request' && each.state]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
              {each.checks.map(({ name, status, url }, at) => (
                <span key={at} className={classes.line}>
                  <CheckIcon of={name} status={status} />
                  <OnGitHub url={url}>{name}</OnGitHub>
                </span>
              ))}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

function OnGitHub({ url, children }: { url: string; children: ReactNode }) {
  return (
    <a
      className={classes.link}
      href={/^https?:\/\//i.test(url) ? url : undefined}
      target="_blank"
      rel="noreferrer"
    >
      {children}
    </a>
  );
}
