import { Button, SimpleGrid, Stack } from '@mantine/core';
import { getRouteApi, Link } from '@tanstack/react-router';
import { Lock } from 'lucide-react';
import { useState } from 'react';
import { useIsAdmin, useIsFullAdmin, useProject, useTool } from '../../api/index.ts';
import { EmptyState, NeedsServer, Page } from '../../ui/index.ts';
import { Clients } from './clients.tsx';
import { DetailsDialog } from './details-dialog.tsx';
import { IssuedStatement } from './issued-statement.tsx';
import { Marks } from './marks.tsx';
import { NewStatement } from './new-statement.tsx';
import { Statements } from './statements.tsx';

const route = getRouteApi('/billing');

export default function BillingPage() {
  if (!useIsAdmin()) {
    return (
      <Page title="Billing">
        <EmptyState icon={Lock} title="Billing is for admins">
          They issue statements here, and record what clients have paid.
        </EmptyState>
      </Page>
    );
  }
  return (
    <NeedsServer server="project-economics" title="Billing">
      <Shown />
    </NeedsServer>
  );
}

function Shown() {
  const { statement, bill } = route.useSearch();
  if (statement) return <IssuedStatement key={statement} id={statement} />;
  return bill ? <NewStatement bill={bill} /> : <Billing />;
}

function Billing() {
  const project = useProject();
  const details = useTool('project-economics', 'get-billing-details', {}).data;
  const [isEditing, setEditing] = useState(false);
  const actions = (
    <>
      {useIsFullAdmin() && (
        <Button size="xs" variant="default" onClick={() => setEditing(true)}>
          Your details
        </Button>
      )}
      {project && (
        <Button
          size="xs"
          renderRoot={(props) => (
            <Link to="/billing" search={{ bill: project.clientId ?? project.id }} {...props} />
          )}
        >
          New statement
        </Button>
      )}
    </>
  );
  return (
    <Page title="Billing" actions={actions}>
      <Stack>
        <Statements />
        <SimpleGrid cols={{ base: 1, lg: 2 }} style={{ alignItems: 'start' }}>
          <Clients />
          <Marks />
        </SimpleGrid>
      </Stack>
      {isEditing && details && <DetailsDialog details={details} onClose={() => setEditing(false)} />}
    </Page>
  );
}
