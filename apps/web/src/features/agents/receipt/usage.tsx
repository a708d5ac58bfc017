import { Stack, Text } from '@mantine/core';
import { type ToolOutput, useIsAdmin } from '../../../api/index.ts';
import { formatCount, formatDollars, formatNumber, Section, TextLink } from '../../../ui/index.ts';
import { costOf, flatNoteOn, LimitMeter } from '../cost.tsx';
import classes from './receipt.module.css';

const TOKENS = [
  ['input', 'Input'],
  ['cachedInput', 'Cached input'],
  ['cacheWrite', 'Cache writes'],
  ['output', 'Output'],
] as const;

const exact = { exact: true };

/** Nothing, for those who may not see costs. */
export function Usage({ run }: { run: ToolOutput<'agent-runs', 'get-run'> }) {
  const isAdmin = useIsAdmin();
  const [cost, flat] = [costOf(run, exact), flatNoteOn(run)];
  if (!cost) return null;
  return (
    <Section title="Cost">
      <Stack gap={4} mt={-8}>
        <span className={classes.total}>{cost}</span>
        {flat && <Text c="dimmed">{flat}: it is on a flat subscription.</Text>}
        {run.requests === 0 && <Text c="dimmed">Its client has reported no request to a model.</Text>}
        {run.unpricedRequests > 0 && (
          <Text c="dimmed">
            {formatCount(run.unpricedRequests, 'request has', 'requests have')} no price, and no limit counts
            that.{' '}
            {isAdmin ? (
              <TextLink to="/settings" search={{ tab: 'agents' }}>
                Set a price
              </TextLink>
            ) : (
              'An admin can set one.'
            )}
          </Text>
        )}
        {run.limits.map((limit) => (
          <LimitMeter key={`${limit.of} ${limit.period}`} standing={limit} />
        ))}
      </Stack>
      {run.models.map(({ model, requests, tokens, costUsd }) => (
        <dl key={model} className={classes.model}>
          <dt>{model}</dt>
          <dd>{costUsd === null ? 'Unpriced' : formatDollars(costUsd, exact)}</dd>
          <dt>Requests</dt>
          <dd>{formatNumber(requests)}</dd>
          {TOKENS.filter(([kind]) => tokens[kind] > 0).flatMap(([kind, name]) => [
            <dt key={name}>{name}</dt>,
            <dd key={kind}>{formatCount(tokens[kind], 'token')}</dd>,
          ])}
        </dl>
      ))}
    </Section>
  );
}
