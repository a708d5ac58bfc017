import { Button, Stack, Switch } from '@mantine/core';
import { useIsFetching } from '@tanstack/react-query';
import { getRouteApi } from '@tanstack/react-router';
import { Printer, ReceiptText } from 'lucide-react';
import { useProject, useTool } from '../../api/index.ts';
import {
  DegradedNotice,
  EmptyState,
  Loaded,
  NeedsServer,
  Notice,
  Page,
  TextLink,
  useToday,
} from '../../ui/index.ts';
import { DraftsNotice } from '../time/drafts-notice.tsx';
import { rangeOf } from '../time/periods.ts';
import { PeriodPicker } from './period-picker.tsx';
import { Sheet } from './sheet.tsx';

const route = getRouteApi('/statement');

export default function StatementPage() {
  return (
    <NeedsServer server="project-economics" title="Client statement">
      <Statement />
    </NeedsServer>
  );
}

function Statement() {
  const project = useProject();
  const { from, to, entries = false } = route.useSearch();
  const navigate = route.useNavigate();
  const show = (changes: object) =>
    void navigate({ search: (old) => ({ ...old, ...changes }), replace: true });
  const today = useToday();
  const month = rangeOf('month', from ?? to ?? today);
  const range = { startDate: from ?? month.startDate, endDate: to ?? month.endDate };
  const query = useTool('project-economics', 'get-client-statement', { projectName: project?.id, ...range });
  const isLoading = useIsFetching() > 0;
  const hasLines = query.data && query.data.people.length + query.data.agents.length > 0;

  const actions = hasLines && (
    <>
      <Switch
        size="xs"
        label="All entries"
        checked={entries}
        onChange={() => show({ entries: !entries || undefined })}
      />
      <Button size="xs" leftSection={<Printer size={14} />} disabled={isLoading} onClick={() => print()}>
        Print
      </Button>
    </>
  );
  const toolbar = (
    <PeriodPicker range={range} onChange={(next) => show({ from: next.startDate, to: next.endDate })} />
  );

  return (
    <Page title="Client statement" layout="narrow" toolbar={toolbar} actions={actions}>
      <Loaded query={query}>
        {(statement) => (
          <Stack>
            <DegradedNotice degraded={statement.degraded} />
            <DraftsNotice count={statement.draftCount}>which the statement leaves out</DraftsNotice>
            <Notice>
              This is all the period's billable time, billed or not. To bill it, issue a statement under{' '}
              <TextLink
                to="/billing"
                search={{ bill: project?.clientId ?? project?.id, from: range.startDate, to: range.endDate }}
              >
                Billing
              </TextLink>
              .
            </Notice>
            {statement.people.some(({ amount }) => amount === null) && (
              <Notice tone="warning">
                No bill rate covers some of this time, so the total leaves it out. Set one under Rates, on the
                Budget page.
              </Notice>
            )}
            {project && hasLines ? (
              <Sheet
                key={String(entries)}
                project={project}
                range={range}
                statement={statement}
                open={entries}
              />
            ) : (
              <EmptyState icon={ReceiptText} title="No billable time in this period">
                Choose another period, or mark some time as billable.
              </EmptyState>
            )}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
