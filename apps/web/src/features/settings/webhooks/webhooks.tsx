import { Badge, Button, Switch } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { Pencil, Plus, Send, Trash2, Webhook as WebhookIcon } from 'lucide-react';
import { useState } from 'react';
import { useTool, useToolMutation } from '../../../api/index.ts';
import {
  ConfirmDialog,
  EmptyState,
  formatCount,
  formatInstant,
  Loaded,
  Notice,
  Section,
} from '../../../ui/index.ts';
import { DirectoryRow, RowAction, useProjectLimit } from '../directory-row.tsx';
import classes from '../settings.module.css';
import { type Webhook, WebhookDialog } from './webhook-dialog.tsx';

/** A delivery publishes no event, or it would cause another. */
const REFRESH_MS = 3_000;

export function Webhooks() {
  const query = useTool('webhooks', 'list-webhooks', {});
  useInterval(() => void query.refetch(), REFRESH_MS, { autoInvoke: true });
  const [editing, setEditing] = useState<{ id?: string }>();
  const add = (
    <Button size="xs" leftSection={<Plus size={14} />} onClick={() => setEditing({})}>
      Add webhook
    </Button>
  );
  return (
    <Section
      flush
      title="Webhooks"
      description="Tell Slack or another system what happens here."
      actions={add}
    >
      <Loaded query={query} compact>
        {({ webhooks }) =>
          webhooks.length === 0 ? (
            <EmptyState compact icon={WebhookIcon} title="No webhooks yet">
              Add the URL of a Slack incoming webhook, or of a receiver of your own.
            </EmptyState>
          ) : (
            <ul className={classes.rows}>
              {webhooks.map((webhook) => (
                <WebhookRow key={webhook.id} webhook={webhook} onEdit={() => setEditing(webhook)} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {editing && (
        <WebhookDialog
          webhook={query.data?.webhooks.find(({ id }) => id === editing.id)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}

function WebhookRow({ webhook, onEdit }: { webhook: Webhook; onEdit: () => void }) {
  const { id: webhookId, name, host, enabled, deliveredAt, failingSince, error } = webhook;
  const undelivered = webhook.waiting + webhook.givenUp;
  const limitOf = useProjectLimit();
  const [isAsking, setIsAsking] = useState(false);
  const update = useToolMutation('webhooks', 'update-webhook');
  const test = useToolMutation('webhooks', 'test-webhook', { toast: () => `Sending a test to ${name}` });
  const retry = useToolMutation('webhooks', 'retry-webhook', { toast: () => 'Trying again' });
  const remove = useToolMutation('webhooks', 'delete-webhook', {
    inlineError: true,
    toast: () => `Deleted ${name}`,
  });
  const sendAgain = undelivered > 0 && (
    <Button size="compact-xs" variant="default" onClick={() => retry.mutate({ webhookId })}>
      Retry now
    </Button>
  );
  return (
    <>
      <DirectoryRow
        icon={
          <span className={classes.tile}>
            <WebhookIcon size={15} />
          </span>
        }
        name={name}
        facts={[
          webhook.pattern,
          host !== name && host,
          webhook.format === 'slack' && 'For Slack',
          webhook.role === 'admin' && 'With amounts',
          limitOf(webhook.projects),
          deliveredAt ? `Last delivered ${formatInstant(deliveredAt)}` : 'Nothing delivered yet',
        ]}
      >
        {failingSince && <Badge color="red">Failing</Badge>}
        <RowAction
          verb="Test"
          name={name}
          icon={Send}
          disabled={!enabled}
          onClick={() => test.mutate({ webhookId })}
        />
        <RowAction verb="Edit" name={name} icon={Pencil} onClick={onEdit} />
        <RowAction verb="Delete" name={name} icon={Trash2} onClick={() => setIsAsking(true)} />
        <Switch
          aria-label={`Send to ${name}`}
          checked={enabled}
          onChange={() => update.mutate({ webhookId, enabled: !enabled })}
        />
        {isAsking && (
          <ConfirmDialog
            title={`Delete ${name}?`}
            confirmLabel="Delete"
            write={remove}
            onConfirm={() => remove.mutate({ webhookId })}
            onClose={() => setIsAsking(false)}
          >
            What it has yet to deliver is dropped.
          </ConfirmDialog>
        )}
      </DirectoryRow>
      {(failingSince !== null || webhook.givenUp > 0) && (
        <li className={classes.row}>
          <Notice tone="warning" action={sendAgain}>
            {failingSince && `${error}. It has failed since ${formatInstant(failingSince)}. `}
            {undelivered > 0 && `${formatCount(undelivered, 'message has', 'messages have')} not arrived.`}
          </Notice>
        </li>
      )}
    </>
  );
}
