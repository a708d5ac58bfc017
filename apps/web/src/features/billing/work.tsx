import { Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { PullRequest } from '@tutti/events';
import { group, sum } from 'd3-array';
import { Fragment } from 'react';
import { usePersonName, wholeListQuery } from '../../api/index.ts';
import { formatDay, formatMoney, TextLink } from '../../ui/index.ts';
import { PullRequestList } from '../pull-requests/pull-request-list.tsx';
import paper from '../statement/sheet.module.css';
import { formatHours, type Item, type Line, type Scope } from './answers.ts';
import classes from './billing.module.css';

interface WorkProps {
  line: Line;
  currency: string;
}

export function UnbilledWork({
  scope,
  onMark,
  ...props
}: WorkProps & { scope: Scope; onMark: (item: Item) => void }) {
  const query = useQuery(
    wholeListQuery(
      'project-economics',
      'list-unbilled-items',
      { ...scope, line: props.line.line },
      (page) => page.items,
    ),
  );
  return <Work {...props} query={query} action={{ label: 'Do not bill', onClick: onMark }} />;
}

export function BilledWork({
  statementId,
  onCredit,
  ...props
}: WorkProps & { statementId: string; onCredit: ((item: Item) => void) | undefined }) {
  const query = useQuery(
    wholeListQuery(
      'project-economics',
      'list-statement-items',
      { statementId, line: props.line.line },
      ({ items, pullRequests }) =>
        items.map((item) => ({
          ...item,
          pullRequests: pullRequests.filter(({ taskId }) => taskId === item.taskId),
        })),
    ),
  );
  return <Work {...props} query={query} action={onCredit && { label: 'Credit', onClick: onCredit }} />;
}

interface Loading {
  query: { data: (Item & { pullRequests?: PullRequest[] })[] | undefined; error: Error | null };
  action: { label: string; onClick: (item: Item) => void } | undefined;
}

/** A line's work by task, with each task's entries and runs. */
function Work({ line, currency, query: { data, error }, action }: WorkProps & Loading) {
  const nameOf = usePersonName();
  if (!data) {
    return (
      <tr className={paper.entry}>
        <td colSpan={4}>{error?.message ?? 'Loading…'}</td>
      </tr>
    );
  }
  const figures = (items: readonly Item[]) => (
    <>
      <td>{line.hours !== null && formatHours(sum(items, ({ seconds }) => seconds) / 3_600)}</td>
      <td aria-hidden />
      <td>
        {line.hours === null &&
          formatMoney(
            sum(items, ({ amount }) => amount),
            currency,
          )}
      </td>
    </>
  );

  return [...group(data, ({ taskId, title }) => taskId ?? title)].map(([key, items]) => (
    <Fragment key={key}>
      <tr className={paper.task}>
        <td>
          {items[0]?.taskId?.startsWith('TASK-') ? (
            <TextLink to="/board" search={{ project: line.projectId, task: key }}>
              {key} {items[0].title}
            </TextLink>
          ) : (
            items[0]?.title
          )}
        </td>
        {figures(items)}
      </tr>
      {!!items[0]?.pullRequests?.length && (
        <tr className={paper.entry}>
          <td colSpan={4}>
            <PullRequestList brief pullRequests={items[0].pullRequests} />
          </td>
        </tr>
      )}
      {items.map((item) => {
        const { itemId, date, userId, description, runId, creditedBy } = item;
        const words = [date && formatDay(date), userId && !line.userId && nameOf(userId), description];
        return (
          <tr key={itemId} className={paper.entry}>
            <td>
              <span className={action && creditedBy ? classes.credited : undefined}>
                {words.filter(Boolean).join(' · ')}
              </span>{' '}
              {runId && (
                <TextLink to="/agents/runs/$runId" params={{ runId }}>
                  Receipt of {runId}
                </TextLink>
              )}{' '}
              {action && creditedBy && 'Credited'}
              {action && !creditedBy && (
                <Anchor
                  component="button"
                  type="button"
                  size="xs"
                  className={classes.action}
                  aria-label={`${action.label} ${itemId}`}
                  onClick={() => action.onClick(item)}
                >
                  {action.label}
                </Anchor>
              )}
            </td>
            {figures([item])}
          </tr>
        );
      })}
    </Fragment>
  ));
}
