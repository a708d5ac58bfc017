import { addDays, dayOf, OWNER } from '@tutti/core';
import { PROJECT } from './script.ts';
import type { Stage } from './stage.ts';

/** Clears what the past sprints told whoever opens the demo, and has the team turn to them. */
export async function fillInbox(stage: Stage, sprintId: string | undefined): Promise<void> {
  const [owner, maya, jonas] = [stage.as(OWNER), stage.as('maya'), stage.as('jonas')];
  const today = dayOf(new Date(), stage.timeZone);
  await owner('mark-read', { all: true });

  const { id: taskId } = await maya('create-task', {
    title: 'Approve the wording of the refund policy',
    description: [
      'Legal has sent their changes. We need a yes **before the checkout goes live**, in STORY-1.',
      '',
      '- [x] Who pays for the return',
      '- [ ] How long the window is',
      '- [ ] The sentence about sale items',
    ].join('\n'),
    assignee: OWNER,
    dueDate: addDays(today, 1),
    labels: ['launch'],
    sprintId,
  });
  const { name, url } = await jonas('add-attachment', {
    taskId,
    name: 'refund-policy.txt',
    text: 'You may return an order within 14 days. We pay for the return. Sale items are exchanged only.',
  });
  await jonas('add-comment', { taskId, text: `They cut the window from 30 days to 14: [${name}](${url})` });
  await maya('add-comment', { taskId, text: `@${OWNER} is 14 days what we promised in the pitch?` });

  await owner('add-person', { userId: 'ines', name: 'Ines Albers', role: 'client', client: PROJECT.client });
  await maya('share-item', { taskId });
  await maya('add-comment', { taskId, text: 'The new wording should be with you tomorrow.', shared: true });
  await stage.as('ines')('add-comment', { taskId, text: 'Thank you. Please keep the free returns.' });
}
