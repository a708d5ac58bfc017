import { ActionIcon, Button, Menu } from '@mantine/core';
import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useToolMutation } from '../../../api/index.ts';
import { ConfirmDialog, ForMembers } from '../../../ui/index.ts';
import { useSprints } from '../work/reads.ts';
import type { Sprint } from '../work/types.ts';
import { useChangeView } from '../work/view.ts';
import { deletedWithUndo } from '../work/writes.ts';

const DIALOGS = {
  start: lazy(async () => ({ default: (await import('./sprint-dialogs.tsx')).StartSprintDialog })),
  close: lazy(async () => ({ default: (await import('./close-sprint-dialog.tsx')).CloseSprintDialog })),
  edit: lazy(async () => ({ default: (await import('./sprint-dialogs.tsx')).EditSprintDialog })),
  delete: DeleteSprintDialog,
};

/** The next step in a sprint's life, and a menu with the rest. */
export function SprintActions({ sprint }: { sprint: Sprint }) {
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const Dialog = dialog && DIALOGS[dialog];
  const canStart = useSprints(sprint.projectId).data?.every(({ status }) => status !== 'active');
  return (
    <ForMembers>
      {sprint.status === 'planned' && canStart && (
        <Button size="xs" variant="default" onClick={() => setDialog('start')}>
          Start sprint
        </Button>
      )}
      {sprint.status === 'active' && (
        <Button size="xs" variant="default" onClick={() => setDialog('close')}>
          Close sprint
        </Button>
      )}
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon aria-label={`More for ${sprint.name}`}>
            <Ellipsis size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<Pencil size={14} />} onClick={() => setDialog('edit')}>
            Edit sprint
          </Menu.Item>
          {sprint.status !== 'closed' && (
            <Menu.Item leftSection={<Trash2 size={14} />} onClick={() => setDialog('delete')}>
              Delete sprint
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      <Suspense>{Dialog && <Dialog sprint={sprint} onClose={() => setDialog(undefined)} />}</Suspense>
    </ForMembers>
  );
}

function DeleteSprintDialog({ sprint, onClose }: { sprint: Sprint; onClose: () => void }) {
  const changeView = useChangeView();
  const remove = useToolMutation('scrum-board', 'delete-sprint', {
    inlineError: true,
    toast: (deleted) => deletedWithUndo(deleted, sprint.name),
    onSuccess() {
      changeView({ sprint: undefined });
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title={`Delete ${sprint.name}?`}
      confirmLabel="Delete sprint"
      write={remove}
      onConfirm={() => remove.mutate({ sprintId: sprint.id })}
      onClose={onClose}
    >
      Its stories and tasks go to the backlog. The Trash can bring it back with them.
    </ConfirmDialog>
  );
}
