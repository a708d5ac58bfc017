import { SimpleGrid, Stack } from '@mantine/core';
import { ChartNoAxesColumn } from 'lucide-react';
import { usePagedTool, useTool } from '../../api/index.ts';
import {
  Bars,
  EmptyState,
  Figure,
  Figures,
  formatDuration,
  formatNumber,
  Loaded,
  MoreButton,
  PersonName,
  Section,
} from '../../ui/index.ts';
import type { Range } from './periods.ts';

interface TotalsProps {
  /** Undefined for all of them. */
  projectName: string | undefined;
  userId: string | undefined;
  /** Undefined for all time. */
  range: Range | undefined;
}

export function Totals({ projectName, userId, range }: TotalsProps) {
  const filter = { projectName, userId, ...range };
  const overall = useTool(
    'time-tracking',
    'summarize-time',
    { ...filter, groupBy: 'project', limit: 1 },
    { keepPrevious: true },
  );
  return (
    <Loaded query={overall}>
      {({ totalMinutes, billableMinutes, agentMinutes, entryCount }) =>
        entryCount === 0 ? (
          <EmptyState icon={ChartNoAxesColumn} title="No time in this period">
            Choose another period, or log some time. Drafts count once they are confirmed.
          </EmptyState>
        ) : (
          <Stack>
            <Figures>
              <Figure label="People's time" value={formatDuration(totalMinutes)} />
              <Figure label="Billable" value={formatDuration(billableMinutes)} />
              <Figure label="Agents' time" value={formatDuration(agentMinutes)} />
              <Figure label="Entries" value={formatNumber(entryCount)} />
            </Figures>
            <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
              <Stack miw={0}>
                <Groups groupBy="person" filter={filter} />
                <Groups groupBy="project" filter={filter} />
              </Stack>
              <Groups groupBy="task" filter={filter} />
            </SimpleGrid>
          </Stack>
        )
      }
    </Loaded>
  );
}

interface GroupsProps {
  groupBy: 'person' | 'task' | 'project';
  filter: Partial<Range> & Omit<TotalsProps, 'range'>;
}

function Groups({ groupBy, filter }: GroupsProps) {
  const query = usePagedTool(
    'time-tracking',
    'summarize-time',
    { ...filter, groupBy, limit: 12 },
    { keepPrevious: true },
  );
  return (
    <Section title={`By ${groupBy}`} flush>
      <Loaded query={query} compact>
        {({ pages }) => (
          <Bars
            bars={pages
              .flatMap(({ groups }) => groups)
              .map(({ id, name, totalMinutes, agentMinutes }) => ({
                key: id,
                label: groupBy === 'person' ? <PersonName userId={id} /> : name,
                size: totalMinutes,
                text: formatDuration(totalMinutes),
                aside: agentMinutes > 0 ? `agents ${formatDuration(agentMinutes)}` : undefined,
              }))}
          />
        )}
      </Loaded>
      <MoreButton query={query} />
    </Section>
  );
}
