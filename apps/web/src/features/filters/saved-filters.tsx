import { ActionIcon, Button, Checkbox, Group, Modal, Stack, TextInput, Tooltip } from '@mantine/core';
import { useLocation, useNavigate, useSearch } from '@tanstack/react-router';
import { Lock, Save, Trash2, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  useIsAdmin,
  useIsMember,
  useMe,
  usePersonName,
  useProject,
  useTool,
  useToolMutation,
  useUnsentText,
} from '../../api/index.ts';
import { useReturnedFocus } from '../../ui/forms/form-dialog.tsx';
import { ForMembers, FormError, Loaded, Muted } from '../../ui/index.ts';
import { boardSearch, listSearch } from '../board/search.ts';
import { undoable } from '../board/work/bulk-writes.ts';
import classes from './filters.module.css';
import { openFilter, type SavedFilter } from './open-filter.ts';

const AnySearch = boardSearch.extend(listSearch.shape);
const PAGES = { board: 'Board', list: 'List', backlog: 'Backlog' };

/** What the page shows now, without the sprint and the selection. */
function useCurrent(): Pick<SavedFilter, 'page' | 'settings'> {
  const { q, assignee, label, inEpic, finished, lanes, group, sort, reverse } = AnySearch.parse(
    useSearch({ strict: false }),
  );
  const { pathname } = useLocation();
  const page = (['board', 'backlog'] as const).find((name) => pathname.endsWith(name)) ?? 'list';
  return { page, settings: { q, assignee, label, inEpic, finished, lanes, group, sort, reverse } };
}

export default function SavedFilters({ onClose }: { onClose: () => void }) {
  useReturnedFocus();
  const projectName = useProject()?.id;
  const query = useTool('scrum-board', 'list-filters', { projectName, limit: 200 });
  const none = useIsMember()
    ? 'Set the filters that you want, then save them here.'
    : 'No one has shared one yet.';
  return (
    <Modal opened title="Saved filters" returnFocus={false} onClose={onClose}>
      <Stack gap="sm">
        <Loaded query={query} compact>
          {({ filters }) =>
            filters.length === 0 ? (
              <Muted>{none}</Muted>
            ) : (
              <ul className={classes.list}>
                {filters.map((filter) => (
                  <FilterRow key={filter.id} filter={filter} onOpen={onClose} />
                ))}
              </ul>
            )
          }
        </Loaded>
        <ForMembers>
          <SaveForm projectName={projectName} onSaved={onClose} />
        </ForMembers>
      </Stack>
    </Modal>
  );
}

function FilterRow({ filter, onOpen }: { filter: SavedFilter; onOpen: () => void }) {
  const { id: filterId, name, shared, userId, version: expectedVersion } = filter;
  const [navigate, nameOf, current, isAdmin] = [useNavigate(), usePersonName(), useCurrent(), useIsAdmin()];
  const isOwn = useMe().person.id === userId;
  const update = useToolMutation('scrum-board', 'update-filter', {
    toast: (result, args) =>
      undoable(
        args.settings ? `Updated ${name}` : `${name} is ${result.shared ? 'shared' : 'private'} now`,
        result,
      ),
  });
  const remove = useToolMutation('scrum-board', 'delete-filter', {
    toast: (result) => undoable(`Deleted ${name}`, result),
  });
  function open() {
    onOpen();
    void openFilter(navigate, filter);
  }

  return (
    <li className={classes.row}>
      <button type="button" className={classes.open} onClick={open}>
        <bdi>{name}</bdi>{' '}
        <Muted>
          {PAGES[filter.page]} · {shared ? `shared by ${isOwn ? 'you' : nameOf(userId)}` : 'only you'}
        </Muted>
      </button>
      {(isOwn || isAdmin) && (
        <ForMembers>
          <Action
            label={`Replace ${name} with this view`}
            onClick={() => update.mutate({ filterId, expectedVersion, ...current })}
          >
            <Save size={14} />
          </Action>
          <Action
            label={`${shared ? 'Stop sharing' : 'Share'} ${name}`}
            onClick={() => update.mutate({ filterId, shared: !shared })}
          >
            {shared ? <Lock size={14} /> : <Users size={14} />}
          </Action>
          <Action label={`Delete ${name}`} onClick={() => remove.mutate({ filterId })}>
            <Trash2 size={14} />
          </Action>
        </ForMembers>
      )}
    </li>
  );
}

function Action({ label, onClick, children }: { label: string; onClick: () => void; children: ReactNode }) {
  return (
    <Tooltip label={label}>
      <ActionIcon size={28} aria-label={label} onClick={onClick}>
        {children}
      </ActionIcon>
    </Tooltip>
  );
}

function SaveForm({ projectName, onSaved }: { projectName: string | undefined; onSaved: () => void }) {
  const current = useCurrent();
  const [name, setName] = useUnsentText(`filter name in ${projectName}`);
  const [shared, setShared] = useState(false);
  const save = useToolMutation('scrum-board', 'save-filter', {
    inlineError: true,
    toast: (result) => undoable(`Saved ${result.name}`, result),
    onSuccess() {
      setName('');
      onSaved();
    },
  });
  return (
    <form
      className={classes.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!save.isPending) save.mutate({ name, shared, projectName, ...current });
      }}
    >
      <TextInput
        required
        data-field="name"
        label="Save this view as"
        maxLength={60}
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
      />
      <FormError error={save.error} />
      <Group justify="space-between">
        <Checkbox
          label="Share with the project"
          checked={shared}
          onChange={(event) => setShared(event.currentTarget.checked)}
        />
        <Button type="submit" loading={save.isPending}>
          Save
        </Button>
      </Group>
    </form>
  );
}
