import { ActionIcon, Button, Group } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { Building2, Pencil } from 'lucide-react';
import { useState } from 'react';
import { useIsFullAdmin, useProjects, useTool } from '../../api/index.ts';
import { EmptyState, formatMoney, formatNumber, Loaded, Row, Rows, Section } from '../../ui/index.ts';
import { ClientDialog } from './client-dialog.tsx';

export const useClients = () => useTool('workspace', 'list-clients', { includeArchived: true, limit: 1_000 });

export function Clients() {
  const query = useClients();
  const projects = useProjects({ includeArchived: true });
  const mayEdit = useIsFullAdmin();
  const [editing, setEditing] = useState<{ id?: string }>();
  const add = mayEdit && (
    <Button size="xs" variant="default" onClick={() => setEditing({})}>
      New client
    </Button>
  );
  return (
    <Section title="Clients" actions={add} flush>
      <Loaded query={query} compact>
        {({ clients }) =>
          clients.length === 0 ? (
            <EmptyState compact icon={Building2} title="No clients yet">
              Add one with its address and tax, and name it on its projects in Settings.
            </EmptyState>
          ) : (
            <Rows>
              {clients
                .toSorted((a, b) => Number(a.archived) - Number(b.archived) || a.name.localeCompare(b.name))
                .map(({ id, name, hourlyRate, currency, taxPercent, archived }) => {
                  const own = projects.filter(({ clientId }) => clientId === id);
                  const facts = [
                    archived && 'Archived',
                    own.map((project) => project.name).join(', ') ||
                      'No projects: name it on one in Settings',
                    hourlyRate !== null && `${formatMoney(hourlyRate, currency)} an hour`,
                    taxPercent > 0 && `${formatNumber(taxPercent, 3)}% tax`,
                  ];
                  const actions = (
                    <Group gap={4} wrap="nowrap">
                      {own.length > 0 && (
                        <Button
                          size="compact-xs"
                          variant="default"
                          aria-label={`Bill ${name}`}
                          renderRoot={(props) => <Link to="/billing" search={{ bill: id }} {...props} />}
                        >
                          Bill
                        </Button>
                      )}
                      {mayEdit && (
                        <ActionIcon aria-label={`Edit ${name}`} onClick={() => setEditing({ id })}>
                          <Pencil size={14} />
                        </ActionIcon>
                      )}
                    </Group>
                  );
                  return (
                    <Row key={id} detail={facts.filter(Boolean).join(' · ')} end={actions}>
                      {name}
                    </Row>
                  );
                })}
            </Rows>
          )
        }
      </Loaded>
      {editing && (
        <ClientDialog
          client={query.data?.clients.find(({ id }) => id === editing.id)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}
