import { Button } from '@mantine/core';
import { lazy, Suspense, useState } from 'react';
import { ForMembers } from '../../../ui/index.ts';
import { openSprints } from '../work/reads.ts';
import type { Sprint } from '../work/types.ts';

const NewSprintDialog = lazy(async () => ({
  default: (await import('./sprint-dialogs.tsx')).NewSprintDialog,
}));
const StartSprintDialog = lazy(async () => ({
  default: (await import('./sprint-dialogs.tsx')).StartSprintDialog,
}));

/** Leads from a board with no sprint to one. */
export function FirstStep({ sprints }: { sprints: Sprint[] }) {
  const [asking, setAsking] = useState(false);
  const [next] = openSprints(sprints);
  const close = () => setAsking(false);
  if (next?.status === 'active') return null;
  return (
    <ForMembers>
      <Button size="xs" variant="default" onClick={() => setAsking(true)}>
        {next ? 'Start sprint' : 'Create a sprint'}
      </Button>
      <Suspense>
        {asking &&
          (next ? (
            <StartSprintDialog sprint={next} onClose={close} />
          ) : (
            <NewSprintDialog sprints={sprints} startNow onClose={close} />
          ))}
      </Suspense>
    </ForMembers>
  );
}
