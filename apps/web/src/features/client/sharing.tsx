import { Checkbox, Switch } from '@mantine/core';
import { Eye } from 'lucide-react';
import { useProjects, useToolMutation } from '../../api/index.ts';
import { Property } from '../board/panels/parts.tsx';
import { namedWork } from '../writing/work.ts';
import classes from './sharing.module.css';

// What the team uses to decide what a client sees.

export function useClientName(projectId: string): string | undefined {
  return useProjects({ includeArchived: true }).find(({ id }) => id === projectId)?.client ?? undefined;
}

export function SharingProperty({
  work,
}: {
  work: { id: string; projectId: string; sharedWith: string | null };
}) {
  const client = useClientName(work.projectId);
  const share = useToolMutation('scrum-board', 'share-item', { inTurn: true });
  if (!client) return null;
  const isShared = share.isPending ? share.variables.shared === true : work.sharedWith !== null;
  const says = isShared ? `${client} sees its title, status and description` : `Not shared with ${client}`;
  return (
    <Property name="Client" text={says}>
      <Switch
        className={classes.switch}
        size="xs"
        aria-label={`Share with ${client}`}
        label={says}
        checked={isShared}
        onChange={({ currentTarget }) =>
          share.mutate({ ...namedWork(work.id), shared: currentTarget.checked })
        }
      />
    </Property>
  );
}

/** Beside a comment that is being written. */
export function AudienceChoice({
  client,
  shared,
  onChange,
}: {
  client: string;
  shared: boolean;
  onChange: (shared: boolean) => void;
}) {
  return (
    <Checkbox
      size="xs"
      radius="xs"
      mr="auto"
      label={`Let ${client} see this`}
      checked={shared}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
  );
}

/** On a comment that is not internal. */
export function AudienceMark({ fromClient }: { fromClient: boolean }) {
  return (
    <span className={classes.mark}>
      <Eye size={12} /> {fromClient ? 'Client' : 'Shared'}
    </span>
  );
}
