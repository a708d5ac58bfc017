import { Button } from '@mantine/core';
import type { Project } from '@tutti/events';
import { useState } from 'react';
import { formatDuration, Notice } from '../../ui/index.ts';
import type { Status } from './answers.ts';
import { RateDialog } from './rate-dialog.tsx';

export function UnpricedNotice({ project, status }: { project: Project; status: Status }) {
  const [pricing, setPricing] = useState(false);
  const { unpricedMinutes, unpricedAgentMinutes } = status;
  if (unpricedMinutes === 0) return null;

  const onlyAgents = unpricedAgentMinutes === unpricedMinutes;
  const action = (
    <Button size="compact-sm" variant="default" flex="none" onClick={() => setPricing(true)}>
      Price it
    </Button>
  );
  return (
    <>
      <Notice tone="warning" action={action}>
        {formatDuration(unpricedMinutes)} of {onlyAgents ? "agents' time" : 'logged time'} has no rate, so it
        is not in the {status.unit === 'money' && status.basis === 'cost' ? 'spend' : 'cost'}.
      </Notice>
      {pricing && (
        <RateDialog
          project={project}
          unpriced={onlyAgents ? 'agent' : 'cost'}
          onClose={() => setPricing(false)}
        />
      )}
    </>
  );
}
