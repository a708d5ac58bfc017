import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { Person } from '@tutti/events';
import { Link2, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import {
  callTool,
  useIsFullAdmin,
  useMe,
  usePersonName,
  useProjects,
  useToolMutation,
} from '../../api/index.ts';
import { basics } from '../../api/workspace.ts';
import { ConfirmDialog, formatInstant, PersonAvatar, Section } from '../../ui/index.ts';
import { archiving, DirectoryRow, RowAction, useProjectLimit } from './directory-row.tsx';
import { keysQuery } from './keys.tsx';
import { PersonDialog, ROLE_NAMES } from './person-dialog.tsx';
import { SecretDialog } from './secret-dialog.tsx';
import classes from './settings.module.css';

const OWNER = 'owner';
const SIGN_IN = {
  none: 'No sign-in yet',
  invited: 'Invited',
  password: null,
  'single-sign-on': 'Single sign-on',
};

export function People() {
  const me = useMe().person;
  const isAdmin = useIsFullAdmin();
  const { data: people = [] } = useQuery(basics.people);
  const [limitOf, nameOf] = [useProjectLimit(), usePersonName()];
  const projects = useProjects({ includeArchived: true });
  const [editing, setEditing] = useState<{ id?: string }>();
  const [leaving, setLeaving] = useState<Person>();
  const { data: keys } = useQuery({ ...keysQuery, enabled: isAdmin });
  const hasKeys = (id: string) => keys?.some(({ userId }) => userId === id) ?? true;
  const invite = useToolMutation('workspace', 'invite-person');
  const archive = useToolMutation('workspace', 'update-person', {
    onSuccess: () => setLeaving(undefined),
    toast: ({ userId, name, archived }) => ({
      message: `${archived ? 'Archived' : 'Restored'} ${name}`,
      undo: () => callTool('workspace', 'update-person', { userId, archived: !archived }),
    }),
  });
  const add = isAdmin && (
    <Button size="xs" leftSection={<Plus size={14} />} onClick={() => setEditing({})}>
      Add person
    </Button>
  );

  const actionsFor = (person: Person, { id: userId, name, archived } = person) => (
    <>
      <RowAction
        verb="Invite"
        name={name}
        icon={Link2}
        disabled={archived || (userId === OWNER && me.id !== OWNER)}
        onClick={() => invite.mutate({ userId })}
      />
      <RowAction verb="Edit" name={name} icon={Pencil} onClick={() => setEditing({ id: userId })} />
      <RowAction
        {...archiving(archived)}
        name={name}
        disabled={userId === me.id || userId === OWNER}
        onClick={() =>
          !archived && hasKeys(userId) ? setLeaving(person) : archive.mutate({ userId, archived: !archived })
        }
      />
    </>
  );

  return (
    <Section
      flush
      title="People"
      description={
        isAdmin
          ? 'Anyone but a client can be given work. Those whom you invite can sign in too.'
          : 'Those you work with.'
      }
      actions={add}
    >
      <ul className={classes.rows}>
        {people.map((person) => (
          <DirectoryRow
            key={person.id}
            icon={<PersonAvatar userId={person.id} size={28} />}
            name={person.name}
            facts={[
              person.id === me.id && 'You',
              person.id,
              ROLE_NAMES[person.role],
              person.email,
              person.timeZone,
              person.clientId && projects.find(({ clientId }) => clientId === person.clientId)?.client,
              (!person.clientId || person.projects) && limitOf(person.projects),
              person.signIn && person.id !== OWNER && !person.archived && SIGN_IN[person.signIn],
            ]}
            archived={person.archived}
          >
            {isAdmin && actionsFor(person)}
          </DirectoryRow>
        ))}
      </ul>
      {editing && (
        <PersonDialog
          person={people.find(({ id }) => id === editing.id)}
          onInvite={(userId) => invite.mutate({ userId })}
          onClose={() => setEditing(undefined)}
        />
      )}
      {leaving && (
        <ConfirmDialog
          title={`Archive ${leaving.name}?`}
          confirmLabel="Archive"
          write={archive}
          onConfirm={() => archive.mutate({ userId: leaving.id, archived: true })}
          onClose={() => setLeaving(undefined)}
        >
          Their API keys are revoked for good, and the workflows that those made stop. Restoring them does not
          bring the keys back.
        </ConfirmDialog>
      )}
      {invite.data && (
        <SecretDialog
          title={`A link for ${nameOf(invite.data.userId)}`}
          label="the invitation link"
          secret={location.origin + invite.data.path}
          onClose={invite.reset}
        >
          {invite.data.emailedTo &&
            `An e-mail is on its way to ${invite.data.emailedTo}. This link works too. `}
          Whoever opens it chooses the password, so send it to them alone. It works once, until{' '}
          {formatInstant(invite.data.expiresAt)}.
        </SecretDialog>
      )}
    </Section>
  );
}
