import { Stack } from '@mantine/core';
import { getRouteApi } from '@tanstack/react-router';
import { ChartColumnStacked } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { urlOf } from '../../api/http.ts';
import { useIsAdmin, useTool } from '../../api/index.ts';
import { download, FileMenu } from '../../ui/export-menu.tsx';
import {
  DegradedNotice,
  EmptyState,
  formatDayRange,
  Loaded,
  NeedsServer,
  Page,
  Section,
} from '../../ui/index.ts';
import { ChartFrame } from '../../ui/layout/chart.tsx';
import { Controls } from './controls.tsx';
import { definitionOf, type Report, type Search } from './definition.ts';
import { ReportTable } from './report-table.tsx';
import { SavedReports } from './saved-reports.tsx';

const route = getRouteApi('/reports');
const ReportChart = lazy(() => import('./report-chart.tsx'));

export default function ReportsPage() {
  return (
    <NeedsServer server="project-economics" title="Reports">
      <Reports />
    </NeedsServer>
  );
}

const periodOf = ({ startDate, endDate }: Report) =>
  startDate && endDate ? formatDayRange(startDate, endDate) : undefined;

function Reports() {
  const definition = definitionOf(route.useSearch(), useIsAdmin());
  const navigate = route.useNavigate();
  const open = (search: Search) => void navigate({ search });
  const query = useTool('project-economics', 'get-report', definition, { keepPrevious: true });
  const actions = (
    <FileMenu
      scope="The table, as it is shown"
      save={(type) => download(urlOf('/api/report.:type', { type, ...definition }), `report.${type}`)}
    />
  );
  return (
    <Page title="Reports" toolbar={<SavedReports definition={definition} onOpen={open} />} actions={actions}>
      <Stack>
        <Controls
          definition={definition}
          report={query.data}
          onChange={(changes) => open({ ...definition, ...changes })}
        />
        <Loaded query={query}>
          {(report) => (
            <>
              <DegradedNotice degraded={report.degraded} />
              {report.groups.length === 0 ? (
                <EmptyState icon={ChartColumnStacked} title="No time in this period">
                  Choose another period, or take a filter away. Drafts count once they are confirmed.
                </EmptyState>
              ) : (
                <Shown report={report} />
              )}
            </>
          )}
        </Loaded>
      </Stack>
    </Page>
  );
}

function Shown({ report }: { report: Report }) {
  const { columns, measure, groupBy, totals } = report;
  const title = `${columns.find((column) => column.measure === measure)?.title} by ${groupBy}`;
  return (
    <>
      {totals.map(({ currency }) => (
        <Section
          key={currency ?? ''}
          title={totals.length > 1 ? `${title}, for projects in ${currency}` : title}
          description={periodOf(report)}
        >
          <Suspense fallback={<ChartFrame height={240}>{null}</ChartFrame>}>
            <ReportChart report={report} currency={currency} />
          </Suspense>
        </Section>
      ))}
      <Section title="Figures" flush>
        <ReportTable report={report} />
      </Section>
    </>
  );
}
