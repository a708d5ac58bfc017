import { checkVersion, defineTool, ExpectedVersion, ProjectName, ToolError } from '@tutti/core';
import { z } from 'zod';
import { SprintId, SprintOrBacklog } from '../arguments.ts';
import { carryOver } from '../consequences.ts';
import type { Context } from '../context.ts';
import { completeSprint, withFigures } from '../figures.ts';
import { destination, editable, findSprint } from '../lookup.ts';
import type { Sprint } from '../records/sprints.ts';
import { SprintResult } from '../results.ts';

export const closeSprint = defineTool({
  name: 'close-sprint',
  description:
    'Close the active sprint, which freezes its figures. Velocity is the points of its done stories. Unfinished stories and tasks go to the sprint moveTo, or to the backlog; finished ones stay.',
  effect: 'changes',
  input: z.strictObject({
    sprintId: SprintId,
    moveTo: SprintOrBacklog.optional(),
    projectName: ProjectName.optional(),
    expectedVersion: ExpectedVersion,
  }),
  output: SprintResult.extend({
    velocity: z.number(),
    movedTo: z.string().nullable().describe('Where unfinished work went; null for the backlog.'),
  }),
  async run({ sprintId, moveTo = null, projectName, expectedVersion }, ctx: Context) {
    return ctx.write(async (tx) => {
      const before = await editable(tx, await findSprint(tx, sprintId), projectName);
      checkVersion(before, expectedVersion);
      checkClosable(before, moveTo);
      const { projectId } = before;
      const movedTo = await destination(tx, { projectId, sprintId }, moveTo, 'moveTo');

      const { sprint, velocity } = await completeSprint(tx, before);
      await carryOver(tx, sprint, movedTo, 'unfinished');
      return { ...(await withFigures(tx, sprint)), velocity, movedTo };
    });
  },
});

function checkClosable({ id, status }: Sprint, moveTo: string | null): void {
  if (status === 'closed') throw new ToolError('conflict', `sprintId: ${id} is closed already.`);
  if (status === 'planned') {
    throw new ToolError('conflict', `sprintId: ${id} has not started.`, {
      advice: 'Use start-sprint, or delete-sprint to drop it.',
    });
  }
  if (moveTo === id) {
    throw new ToolError('invalid_argument', `moveTo: ${id} is the sprint that is closing.`, {
      advice: 'Name a planned sprint, or leave moveTo out for the backlog.',
    });
  }
}
