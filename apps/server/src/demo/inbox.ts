import { addDays, dayOf, OWNER } from '@tutti/core';
import type { Stage } from './stage.ts';

/** Clears what the past sprints told whoever opens the demo, and has the team turn to them. */
export async function fillInbox(stage: Stage, sprintId: string | undefined): Promise<void> {
  const [owner, maya, jonas] = [stage.as(OWNER), stage.as('maya'), stage.as('jonas')];
  const today = dayOf(new Date(), stage.timeZone);
  await owner('mark-read', { all: true });

  const { id: taskId } = await maya('create-task', {
    title: 'Approve the wording of the refund policy',
    description: 'Legal has sent their changes. We need a yes before the checkout goes live.',
    assignee: OWNER,
    dueDate: addDays(today, 1),
    labels: ['launch'],
    sprintId,
  });
  await jonas('add-comment', { taskId, text: 'They cut the window from 30 days to 14.' });
  await maya('add-comment', { taskId, text: `@${OWNER} is 14 days what we promised in the pitch?` });
}
