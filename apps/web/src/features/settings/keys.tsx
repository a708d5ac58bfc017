import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { KeyRound, Plus } from 'lucide-react';
import { useState } from 'react';
import { type ToolOutput, usePersonName, useToolMutation, wholeListQuery } from '../../api/index.ts';
import { ConfirmDialog, EmptyState, formatInstant, Loaded, Section } from '../../ui/index.ts';
import { DirectoryRow, useProjectLimit } from './directory-row.tsx';
import { HandleAction } from './handle-action.tsx';
import { KeyDialog } from './key-dialog.tsx';
import { ROLE_NAMES } from './person-dialog.tsx';
import classes from './settings.module.css';

export type Key = ToolOutput<'workspace', 'list-api-keys'>['keys'][number];

/** Using a key publishes no event, so its last use has to be asked for. */
const LAST_USE_MS = 3_000;

export const keysQuery = wholeListQuery('workspace', 'list-api-keys', {}, (page) => page.keys);

export function Keys() {
  const query = useQuery({ ...keysQuery, refetchInterval: LAST_USE_MS });
  const [creating, setCreating] = useState(false);
  const add = (
    <Button size="xs" variant="default" leftSection={<Plus size={14} />} onClick={() => setCreating(true)}>
      New key
    </Button>
  );
  return (
    <Section
      flush
      title="API keys"
      description="Each belongs to one person, and has their rights or fewer."
      actions={add}
    >
      <Loaded query={query} compact>
        {(keys) =>
          keys.length === 0 ? (
            <EmptyState compact icon={KeyRound} title="No keys yet">
              Give each agent a key of its own, so that you can tell their work apart and revoke one alone.
            </EmptyState>
          ) : (
            <ul className={classes.rows}>
              {keys.map((key) => (
                <KeyRow key={key.id} apiKey={key} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {creating && <KeyDialog onClose={() => setCreating(false)} />}
    </Section>
  );
}

function KeyRow({ apiKey }: { apiKey: Key }) {
  const { id, prefix, name, handle, userId, role, projects, servers, createdAt, lastUsedAt } = apiKey;
  const mark = prefix ? `${prefix}…` : id;
  const nameOf = usePersonName();
  const limitOf = useProjectLimit();
  const [asking, setAsking] = useState(false);
  const revoke = useToolMutation('workspace', 'revoke-api-key', {
    inlineError: true,
    toast: () => `Revoked ${name}`,
  });
  return (
    <DirectoryRow
      icon={
        <span className={classes.tile}>
          <KeyRound size={15} />
        </span>
      }
      name={name}
      facts={[
        handle && `@${handle}`,
        mark,
        apiKey.kind === 'agent' ? `${nameOf(userId)}'s agent` : nameOf(userId),
        ROLE_NAMES[role],
        limitOf(projects),
        servers && `Only ${servers.join(', ')}`,
        `Made ${formatInstant(createdAt)}`,
        lastUsedAt ? `Last used ${formatInstant(lastUsedAt)}` : 'Never used',
      ]}
    >
      {handle && <HandleAction keyId={id} name={name} handle={handle} />}
      <Button
        size="compact-sm"
        variant="default"
        aria-label={`Revoke ${name}`}
        onClick={() => setAsking(true)}
      >
        Revoke
      </Button>
      {asking && (
        <ConfirmDialog
          title={`Revoke ${name}?`}
          confirmLabel="Revoke key"
          write={revoke}
          onConfirm={() => revoke.mutate({ id })}
          onClose={() => setAsking(false)}
        >
          Whatever uses {mark} is cut off at once, and the workflows that it made stop. This cannot be undone.
        </ConfirmDialog>
      )}
    </DirectoryRow>
  );
}
