import { Text } from '@mantine/core';
import { Fragment } from 'react';
import type { ToolOutput } from '../../api/index.ts';
import { formatDay, formatMoney, formatNumber, Section, TextLink } from '../../ui/index.ts';
import { Meter } from '../budget/meter.tsx';
import { formatQuantity } from '../budget/quantity.ts';
import classes from '../reports/grouped-table.module.css';

type Portfolio = ToolOutput<'project-economics', 'get-portfolio'>;
type Project = Portfolio['projects'][number];
type Client = Portfolio['clients'][number];
export type Money = Portfolio['totals'][number];
export type Share = keyof Money['cost'];

const PERIODS = { total: '', month: ' this month', week: ' this week' };
const WHOLE = { maximumFractionDigits: 0 };

export function Projects({
  clients,
  projects,
  share,
}: Pick<Portfolio, 'clients' | 'projects'> & { share: Share }) {
  return (
    <Section title="Clients and projects" description="Amounts are for all time, before tax." flush>
      <div className={classes.scroller}>
        <table className={classes.table}>
          <thead>
            <tr>
              {['Project', 'Budget', 'Burn and forecast', 'Unbilled', 'Billed', 'Cost', 'Margin'].map(
                (title) => (
                  <th key={title} scope="col">
                    {title}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {clients.map((client) => (
              <Fragment key={`${client.clientId} ${client.currency}`}>
                <ClientRow client={client} share={share} />
                {projects
                  .filter(({ projectId }) => client.projectIds.includes(projectId))
                  .map((project) => (
                    <ProjectRow key={project.projectId} project={project} share={share} />
                  ))}
              </Fragment>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}

type Budget = Pick<Client['budgets'][number], 'unit' | 'period' | 'totalSpent'> & {
  totalBudget: number | null;
};

function spentOf({ unit, period, totalSpent, totalBudget }: Budget, currency: string): string {
  const shown = (quantity: number) => formatQuantity(quantity, { unit, currency }, WHOLE);
  return `${shown(totalSpent)} of ${shown(totalBudget ?? 0)}${PERIODS[period]}`;
}

function ClientRow({ client, share }: { client: Client; share: Share }) {
  const { clientId, currency, projectIds } = client;
  // One project's own row says it all.
  const budgets = projectIds.length > 1 ? client.budgets : [];
  const keyOf = ({ period, unit, basis }: Client['budgets'][number]) => `${period} ${unit} ${basis}`;
  return (
    <tr className={classes.group}>
      <th scope="row">{client.client ?? 'No client'}</th>
      <td>
        {budgets.map((budget) => (
          <small key={keyOf(budget)}>{spentOf(budget, currency)}</small>
        ))}
      </td>
      <td>
        {budgets.map((budget) => (
          <small key={keyOf(budget)}>
            {formatQuantity(budget.dailyBurnRate, { ...budget, currency }, WHOLE)} a day
          </small>
        ))}
      </td>
      <Amounts money={client} share={share} bill={clientId} />
    </tr>
  );
}

function ProjectRow({ project, share }: { project: Project; share: Share }) {
  const { projectId, budget, currency, estimatedRunOutDate, forecastSpent } = project;
  const lacks = [project.lacksCostRate && 'cost', project.lacksBillRate && 'bill'].filter(Boolean);
  const shown = (quantity: number) => formatQuantity(quantity, budget, WHOLE);
  function outlook() {
    if (budget.remaining !== null && budget.remaining <= 0) return 'Used up';
    if (estimatedRunOutDate) return `Runs out ${formatDay(estimatedRunOutDate)}`;
    return forecastSpent !== null && `${shown(forecastSpent)} by its end`;
  }
  return (
    <tr className={classes.member}>
      <th scope="row">
        <TextLink to="/budget" search={{ project: projectId }}>
          {project.projectName}
        </TextLink>
        {project.archived && <small>Archived</small>}
        {lacks.length > 0 && <small data-warns>Some work lacks a {lacks.join(' or ')} rate</small>}
      </th>
      <td>
        {budget.totalBudget === null ? '–' : spentOf(budget, currency)}
        {budget.totalBudget !== null && <Meter status={budget} />}
      </td>
      <td>
        {shown(project.dailyBurnRate)} a day
        <small>{outlook()}</small>
      </td>
      <Amounts money={project} share={share} bill={projectId} />
    </tr>
  );
}

/** `bill` is the id of the client or project that a statement would be for. */
function Amounts({ money, share, bill }: { money: Money; share: Share; bill: string | null }) {
  const { currency, unbilled, billed, billedElsewhere, cost, margin, marginPercent } = money;
  const amount = (split: Money['cost']) => formatMoney(split[share], currency);
  return (
    <>
      <td>
        {bill && unbilled[share] !== 0 ? (
          <TextLink to="/billing" search={{ bill, currency }} title="Prepare a statement">
            {amount(unbilled)}
          </TextLink>
        ) : (
          amount(unbilled)
        )}
      </td>
      <td>
        {amount(billed)}
        {billedElsewhere[share] !== 0 && <small>and {amount(billedElsewhere)} elsewhere</small>}
      </td>
      <td>{amount(cost)}</td>
      <td>
        <Text span inherit c={margin[share] < 0 ? 'var(--danger)' : undefined}>
          {amount(margin)}
        </Text>
        {share === 'total' && marginPercent !== null && <small>{formatNumber(marginPercent, 1)}%</small>}
      </td>
    </>
  );
}
