import { Select, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { callTool, useProject, useTool } from '../../../api/index.ts';
import { FormDialog, formatCount, formatNumber, toast, useToday } from '../../../ui/index.ts';
import { isFinished, STATUSES } from '../work/marks.tsx';
import { openSprints, useSprints } from '../work/reads.ts';
import type { Sprint } from '../work/types.ts';
import { proposeSprint } from './schedule.ts';

export function CloseSprintDialog({ sprint, onClose }: { sprint: Sprint; onClose: () => void }) {
  const { id: sprintId, projectId: projectName, name, completedPoints, totalPoints } = sprint;
  const { data: sprints = [] } = useSprints(projectName);
  const counts = useTool('scrum-board', 'get-sprint', { sprintId, limit: 1 }).data?.counts;
  const openTasks = STATUSES.reduce(
    (sum, status) => sum + (isFinished({ status }) ? 0 : (counts?.[status] ?? 0)),
    0,
  );

  const planned = openSprints(sprints).filter(({ status }) => status === 'planned');
  const proposal = proposeSprint(sprints, useToday(useProject()?.timeZone));
  const [chosen, choose] = useState<string | null>(null);
  const choice = chosen ?? planned[0]?.id ?? 'backlog';

  const close = useMutation({
    async mutationFn() {
      const next =
        choice === 'new' &&
        (await callTool('scrum-board', 'create-sprint', { ...proposal, planned: true, projectName }));
      // If closing is refused, trying again must not make a second sprint.
      if (next) choose(next.id);
      return callTool('scrum-board', 'close-sprint', { sprintId, moveTo: next ? next.id : choice });
    },
    onSuccess({ velocity }) {
      toast(`${name} closed with a velocity of ${formatNumber(velocity)}`);
      onClose();
    },
  });

  return (
    <FormDialog
      title={`Close ${name}`}
      submitLabel="Close sprint"
      write={close}
      onSubmit={close.mutate}
      onClose={onClose}
    >
      <Text>
        <b>
          {formatNumber(completedPoints)} of {formatCount(totalPoints, 'point')}
        </b>{' '}
        are done, in {formatCount(sprint.completedStories, 'story', 'stories')}. Closing makes these figures
        final.
      </Text>
      {sprint.incompleteStories + openTasks > 0 && (
        <Select
          label="Move unfinished work to"
          description={`${formatCount(sprint.incompleteStories, 'story', 'stories')} and ${formatCount(openTasks, 'task')} are unfinished.`}
          allowDeselect={false}
          data={[
            ...planned.map((next) => ({ value: next.id, label: next.name })),
            { value: 'new', label: `A new sprint, ${proposal.name}` },
            { value: 'backlog', label: 'The backlog' },
          ]}
          value={choice}
          onChange={choose}
        />
      )}
    </FormDialog>
  );
}
