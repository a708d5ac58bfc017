import type { Reader, Tx } from './context.ts';
import { recordDeliveries, storiesToDeliver } from './records/deliveries.ts';
import { type Figures, readSprint, type Sprint, saveSprint } from './records/sprints.ts';

/** Points may be fractions, whose sums a double does not hold exactly. */
export const roundPoints = (points: number) => Math.round(points * 1_000) / 1_000;

export async function figuresOf(reader: Reader, sprint: Sprint): Promise<Figures> {
  if (sprint.outcome) return sprint.outcome;
  const stories = await storiesToDeliver(reader, sprint).select(['status', 'storyPoints']).execute();
  const done = stories.filter(({ status }) => status === 'done');
  const points = (some: typeof stories) =>
    roundPoints(some.reduce((sum, story) => sum + (story.storyPoints ?? 0), 0));
  return {
    totalPoints: points(stories),
    completedPoints: points(done),
    completedStories: done.length,
    incompleteStories: stories.length - done.length,
  };
}

export async function withFigures(reader: Reader, sprint: Sprint) {
  const figures = await figuresOf(reader, sprint);
  return { ...sprint, ...figures, committedPoints: sprint.committedPoints ?? figures.totalPoints };
}

/** A sprint that started as it was created was empty then, so its commitment is fixed once work begins. */
export async function fixCommitment(tx: Tx, sprintId: string): Promise<void> {
  const sprint = await readSprint(tx, sprintId);
  if (sprint?.status !== 'active' || sprint.committedPoints !== null) return;
  await tx.lot?.write();
  const { totalPoints } = await figuresOf(tx, sprint);
  const { change } = await saveSprint(tx, sprint, { ...sprint, committedPoints: totalPoints });
  tx.publish('scrum:sprint-committed', change);
}

/** Closes a sprint with its figures as they stand, and tells of each story that it delivered. */
export async function completeSprint(tx: Tx, before: Sprint, committed = before.committedPoints) {
  const { id: sprintId, projectId } = before;
  const done = await storiesToDeliver(tx, before)
    .selectAll()
    .where('status', '=', 'done')
    .orderBy('rank')
    .execute();
  await recordDeliveries(
    tx,
    sprintId,
    done.map(({ id }) => id),
  );
  for (const { id: storyId, title, storyPoints } of done) {
    tx.publish('scrum:story-completed', {
      projectId,
      storyId,
      title,
      storyPoints: storyPoints ?? 0,
      sprintId,
    });
  }

  const outcome = await figuresOf(tx, before);
  const velocity = outcome.completedPoints;
  const committedPoints = committed ?? outcome.totalPoints;
  const { sprint, change } = await saveSprint(tx, before, {
    ...before,
    status: 'closed',
    committedPoints,
    outcome,
  });
  tx.publish('scrum:sprint-completed', { ...change, ...outcome, velocity });
  return { sprint, velocity };
}
