import { SegmentedControl, Stack, Switch } from '@mantine/core';
import { getRouteApi } from '@tanstack/react-router';
import { BriefcaseBusiness, Lock } from 'lucide-react';
import { useIsAdmin, useProjects, useTool } from '../../api/index.ts';
import {
  DegradedNotice,
  EmptyState,
  Figure,
  Figures,
  formatMoney,
  formatNumber,
  Loaded,
  NeedsServer,
  Page,
  useToday,
} from '../../ui/index.ts';
import { CapacityTable } from '../time/capacity/capacity.tsx';
import { PeriodStepper } from '../time/period-stepper.tsx';
import { rangeOf } from '../time/periods.ts';
import { type Money, Projects, type Share } from './projects.tsx';

const route = getRouteApi('/portfolio');

const SHARES: { value: Share; label: string }[] = [
  { value: 'total', label: 'All' },
  { value: 'people', label: 'People' },
  { value: 'agents', label: 'Agents' },
  { value: 'expenses', label: 'Expenses' },
];

export default function PortfolioPage() {
  if (!useIsAdmin()) {
    return (
      <Page title="Portfolio">
        <EmptyState icon={Lock} title="The portfolio is for admins">
          It has each project's cost and margin. Everyone's capacity is on the Time page.
        </EmptyState>
      </Page>
    );
  }
  return (
    <NeedsServer server="project-economics" title="Portfolio">
      <Portfolio />
    </NeedsServer>
  );
}

function Portfolio() {
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const show = (changes: Partial<typeof search>) =>
    void navigate({ search: (old) => ({ ...old, ...changes }) });
  const today = useToday();
  const { date = today, archived } = search;
  const share = SHARES.find(({ value }) => value === search.share)?.value ?? 'total';
  const query = useTool(
    'project-economics',
    'get-portfolio',
    { ...rangeOf('week', date), includeArchived: archived },
    { keepPrevious: true },
  );
  const hasArchived = useProjects({ includeArchived: true }).some((project) => project.archived);

  const toolbar = (
    <>
      <SegmentedControl
        aria-label="Amounts of"
        data={SHARES}
        value={share}
        onChange={(next) => show({ share: next === 'total' ? undefined : next })}
      />
      {hasArchived && (
        <Switch
          size="xs"
          label="Archived projects"
          checked={archived ?? false}
          onChange={() => show({ archived: archived ? undefined : true })}
        />
      )}
    </>
  );
  return (
    <Page title="Portfolio" toolbar={toolbar}>
      <Loaded query={query}>
        {({ totals, clients, projects, capacity, degraded }) => (
          <Stack>
            <DegradedNotice degraded={degraded} />
            {totals.map((money) => (
              <Totals key={money.currency} money={money} share={share} />
            ))}
            {projects.length > 0 ? (
              <Projects clients={clients} projects={projects} share={share} />
            ) : (
              <EmptyState icon={BriefcaseBusiness} title="No projects yet">
                Add one under Settings, and give it a client, rates and a budget.
              </EmptyState>
            )}
            {capacity && (
              <CapacityTable capacity={capacity}>
                <PeriodStepper
                  period="week"
                  date={date}
                  today={today}
                  onChange={(day) => show({ date: day })}
                />
              </CapacityTable>
            )}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

function Totals({ money, share }: { money: Money; share: Share }) {
  const { currency, unbilled, billed, billedElsewhere, cost, margin, marginPercent } = money;
  const amount = (split: Money['cost'], part = share) => formatMoney(split[part], currency);
  const apart = (split: Money['cost']) =>
    share === 'total' && split.agents !== 0 && `${amount(split, 'agents')} of it agents'`;
  return (
    <Figures>
      <Figure label="Unbilled" value={amount(unbilled)} note={apart(unbilled)} />
      <Figure
        label="Billed"
        value={amount(billed)}
        note={billedElsewhere[share] === 0 ? apart(billed) : `and ${amount(billedElsewhere)} elsewhere`}
      />
      <Figure label="Cost" value={amount(cost)} note={apart(cost)} />
      <Figure
        label="Margin"
        value={amount(margin)}
        danger={margin[share] < 0}
        note={share === 'total' && marginPercent !== null && `${formatNumber(marginPercent, 1)}%, before tax`}
      />
    </Figures>
  );
}
