import { ActionIcon, Button, Switch, Tooltip } from '@mantine/core';
import { Pencil, RotateCw, ScrollText, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ToolOutput, useToolMutation } from '../../../api/index.ts';
import { ConfirmDialog, formatCount, Notice, STATUS_NAMES } from '../../../ui/index.ts';
import { EditServerDialog } from './edit-server-dialog.tsx';
import classes from './outside.module.css';
import { ServerOutput } from './server-output.tsx';
import { useSignIn } from './sign-in.ts';
import { WhatItRuns } from './what-it-runs.tsx';

type Server = ToolOutput<'gateway', 'list-outside-servers'>['servers'][number];

export function ServerRow({ server }: { server: Server }) {
  const { name, status, enabled, problem, source, toolCount, missingScope } = server;
  const [showsOutput, setShowsOutput] = useState(false);
  const [confirming, setConfirming] = useState<'enable' | 'remove'>();
  const close = () => setConfirming(undefined);
  const toggle = useToolMutation('gateway', 'toggle-outside-server', { onSuccess: close });
  const restart = useToolMutation('gateway', 'restart-outside-server', { toast: () => `Restarting ${name}` });
  const remove = useToolMutation('gateway', 'remove-outside-server', {
    inlineError: true,
    toast: () => `Removed ${name}`,
  });
  const [editing, setEditing] = useState<ToolOutput<'gateway', 'get-outside-server'>>();
  const edit = useToolMutation('gateway', 'get-outside-server', { onSuccess: (entry) => setEditing(entry) });
  const signIn = useSignIn(name);
  const facts = [
    status === 'running' && formatCount(toolCount, 'tool'),
    source === 'config' && 'from the config',
  ];

  return (
    <li className={classes.server} aria-label={name}>
      <div className={classes.heading}>
        <b>{name}</b>
        <span className={classes.status} data-status={status}>
          {STATUS_NAMES[status]}
        </span>
        <span className={classes.facts}>{facts.filter(Boolean).join(' · ')}</span>
        <RowAction
          label={`Output of ${name}`}
          pressed={showsOutput}
          onClick={() => setShowsOutput(!showsOutput)}
        >
          <ScrollText size={15} />
        </RowAction>
        {enabled && (
          <RowAction label={`Restart ${name}`} onClick={() => restart.mutate({ name })}>
            <RotateCw size={15} />
          </RowAction>
        )}
        {source === 'settings' && (
          <RowAction label={`Edit ${name}`} onClick={() => edit.mutate({ name })}>
            <Pencil size={15} />
          </RowAction>
        )}
        {source === 'settings' && (
          <RowAction label={`Remove ${name}`} onClick={() => setConfirming('remove')}>
            <Trash2 size={15} />
          </RowAction>
        )}
        <Switch
          aria-label={`Run ${name}`}
          checked={enabled}
          onChange={() => (enabled ? toggle.mutate({ name, enabled: false }) : setConfirming('enable'))}
        />
      </div>
      {server.runs && <WhatItRuns {...server} />}
      {(status === 'needs-sign-in' || missingScope) && (
        <Notice
          action={
            <Button size="compact-xs" loading={signIn.isPending} onClick={signIn.begin}>
              Sign in
            </Button>
          }
        >
          {missingScope && `It asks for more than the sign-in allows: ${missingScope}. `}
          Everyone here will use {name} as the account that you sign in with.
        </Notice>
      )}
      {status === 'failed' && <Notice tone="warning">{problem}</Notice>}
      {showsOutput && <ServerOutput name={name} />}

      {editing && <EditServerDialog entry={editing} onClose={() => setEditing(undefined)} />}
      {confirming === 'enable' && (
        <ConfirmDialog
          title={`Turn ${name} on?`}
          confirmLabel="Turn on"
          onConfirm={() => toggle.mutate({ name, enabled: true })}
          onClose={close}
        >
          It runs <code className={classes.inline}>{server.runs}</code>
        </ConfirmDialog>
      )}
      {confirming === 'remove' && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          confirmLabel="Remove"
          write={remove}
          onConfirm={() => remove.mutate({ name })}
          onClose={close}
        >
          Its configuration and its sign-in are forgotten. Its past calls stay in the traces.
        </ConfirmDialog>
      )}
    </li>
  );
}

function RowAction({
  label,
  pressed,
  onClick,
  children,
}: {
  label: string;
  pressed?: boolean;
  onClick: () => void;
  children: ReactNode;
}) {
  return (
    <Tooltip label={label}>
      <ActionIcon aria-label={label} aria-pressed={pressed} onClick={onClick}>
        {children}
      </ActionIcon>
    </Tooltip>
  );
}
