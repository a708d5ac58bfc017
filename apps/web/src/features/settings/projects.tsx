import { Button } from '@mantine/core';
import { Box, Lock, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { callTool, useIsAdmin, useIsFullAdmin, useProjects, useToolMutation } from '../../api/index.ts';
import { EmptyState, formatDay, hueOf, Section, tint } from '../../ui/index.ts';
import { archiving, DirectoryRow, RowAction } from './directory-row.tsx';
import { LockDialog } from './lock-dialog.tsx';
import { ProjectDialog } from './project-dialog.tsx';
import classes from './settings.module.css';

export function Projects() {
  const projects = useProjects({ includeArchived: true });
  const [editing, setEditing] = useState<{ id?: string }>();
  const archive = useToolMutation('workspace', 'update-project', {
    toast: ({ id, name, archived }) => ({
      message: `${archived ? 'Archived' : 'Restored'} ${name}`,
      undo: () => callTool('workspace', 'update-project', { projectName: id, archived: !archived }),
    }),
  });
  const isAdmin = useIsAdmin();
  const [lockingId, setLockingId] = useState<string>();
  const locking = projects.find(({ id }) => id === lockingId);
  const add = useIsFullAdmin() && (
    <Button size="xs" leftSection={<Plus size={14} />} onClick={() => setEditing({})}>
      New project
    </Button>
  );

  return (
    <Section flush title="Projects" description="Each has its own board, time and budget." actions={add}>
      {projects.length === 0 && (
        <EmptyState compact icon={Box} title="No projects yet">
          Create one to plan work, log time and set a budget.
        </EmptyState>
      )}
      <ul className={classes.rows}>
        {projects.map((project) => (
          <DirectoryRow
            key={project.id}
            icon={
              <span className={classes.tile} style={tint(hueOf(project.name))}>
                <Box size={15} />
              </span>
            }
            name={project.name}
            facts={[
              project.client && `For ${project.client}`,
              project.currency,
              project.timeZone,
              project.billable ? 'Billable' : 'Not billable',
              project.lockedUntil && `Locked up to ${formatDay(project.lockedUntil)}`,
            ]}
            archived={project.archived}
          >
            {isAdmin && (
              <>
                <RowAction
                  verb="Lock"
                  name={project.name}
                  icon={Lock}
                  onClick={() => setLockingId(project.id)}
                />
                <RowAction
                  verb="Edit"
                  name={project.name}
                  icon={Pencil}
                  onClick={() => setEditing({ id: project.id })}
                />
                <RowAction
                  {...archiving(project.archived)}
                  name={project.name}
                  onClick={() => archive.mutate({ projectName: project.id, archived: !project.archived })}
                />
              </>
            )}
          </DirectoryRow>
        ))}
      </ul>
      {locking && <LockDialog project={locking} onClose={() => setLockingId(undefined)} />}
      {editing && (
        <ProjectDialog
          project={projects.find(({ id }) => id === editing.id)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}
