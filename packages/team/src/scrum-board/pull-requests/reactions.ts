import { defineReaction } from '@tutti/core';
import type { EventPayload } from '@tutti/events';
import type { Tx } from '../context.ts';
import { liveTasks, readTask } from '../records/tasks.ts';
import { type CodeLink, readLinks, saveLinks } from './links.ts';
import { followLinks, takeMoveBack } from './moves.ts';

type Told = EventPayload<'github:pull-request-changed'>;

export const linkNamedTasks = defineReaction({
  on: ['github:pull-request-changed', 'github:push-changed'],
  effect: 'Links it to the tasks that it names, and moves them to In review or Done',
  async run({ payload }, tx: Tx) {
    const { projectId: scope = '', changeId, version, change, isNews } = payload;
    const known = await readLinks(tx, { changeId });
    if (known.some((link) => link.changeVersion > version)) return;

    const named = await tasksNamed(tx, payload, known);
    const dropped = known.filter((link) => link.scope === scope && !link.removed && !named.has(link.taskId));
    for (const link of dropped) {
      await tx.db
        .deleteFrom('scrum_code_links')
        .where((eb) => eb.and({ changeId, taskId: link.taskId }))
        .execute();
      // A mistyped id was put right, or the branch is gone.
      if (link.change.state !== 'merged') await takeMoveBack(tx, link, `${changeId} no longer names it.`);
      await followLinks(tx, link.taskId);
    }

    const links = [...named].map(([taskId, { delivers, isInScope }]): CodeLink => {
      const was = known.find((link) => link.taskId === taskId);
      const hasChanged = was?.change.state !== change.state || was.delivers !== delivers;
      // A draft that begins takes no task out of review.
      const isIdle = !was && (change.state === 'draft' || change.state === 'closed');
      return {
        taskId,
        changeId,
        scope,
        change,
        changeVersion: version,
        delivers,
        removed: was?.removed ?? false,
        isDue: hasChanged ? isNews && isInScope && !isIdle : was.isDue,
        move: was?.move ?? null,
      };
    });
    await saveLinks(tx, links);
    // Those who are limited to a project do not hear of a repository that is linked to none.
    for (const { taskId } of [...dropped, ...links]) {
      const task = await readTask(tx, taskId);
      if (task)
        tx.publish('scrum:pull-request-changed', {
          projectId: task.projectId,
          taskId,
          title: task.title,
          changeId,
        });
    }
    if (isNews) for (const { taskId } of links) await followLinks(tx, taskId);
  },
});

/** Among the repository's project's tasks, and those that were linked before they left it. A key that two have names neither. */
async function tasksNamed(tx: Tx, { projectId, change, mentions }: Told, known: readonly CodeLink[]) {
  const named = new Map<string, { delivers: boolean; isInScope: boolean }>();
  const names = mentions.map(({ name }) => name);
  if (names.length === 0) return named;
  const tasks = await liveTasks(tx)
    .select(['id', 'key', 'projectId'])
    .where((eb) => eb.or([eb('id', 'in', names), eb('key', 'in', names)]))
    .execute();
  const isInScope = (task: { projectId: string }) => projectId === undefined || task.projectId === projectId;
  const isLinked = (id: string) => known.some((link) => link.taskId === id && link.scope === projectId);
  const isIssueHere = await importedFrom(tx, change.repo, tasks);

  for (const { name, delivers } of mentions) {
    const usable = tasks.filter((task) => isInScope(task) || isLinked(task.id));
    const keyed = usable.filter(
      (task) => task.key === name && (!name.startsWith('#') || isIssueHere(task.id)),
    );
    const task = usable.find(({ id }) => id === name) ?? (keyed.length === 1 ? keyed[0] : undefined);
    if (task)
      named.set(task.id, {
        delivers: delivers || !!named.get(task.id)?.delivers,
        isInScope: isInScope(task),
      });
  }
  return named;
}

/** Every repository has a #12, so such a key counts only in the one that it was imported from. */
async function importedFrom(
  { db }: Tx,
  repo: string,
  tasks: readonly { id: string; key: string | null; projectId: string }[],
) {
  const issues = tasks.filter(({ key }) => key?.startsWith('#'));
  const imports =
    issues.length === 0
      ? []
      : await db
          .selectFrom('scrum_imports')
          .select(['taskId', 'identity'])
          .where(
            'projectId',
            'in',
            issues.map(({ projectId }) => projectId),
          )
          .where(
            'taskId',
            'in',
            issues.map(({ id }) => id),
          )
          .execute();
  return (taskId: string) =>
    imports.some((row) => row.taskId === taskId && row.identity.toLowerCase().includes(`${repo}#`));
}

export const catchUpAfterRun = defineReaction({
  on: ['agent:task-released'],
  effect: 'Lets the pull requests that came while a run held its task move it, once that is in review',
  async run({ payload: { taskId } }, tx: Tx) {
    const due = (await readLinks(tx, { taskId })).filter(({ isDue }) => isDue);
    if (due.length === 0) return;
    // A run that was lost or taken back has put its task where it should stay.
    if ((await readTask(tx, taskId))?.status === 'in_review') await followLinks(tx, taskId);
    else
      await saveLinks(
        tx,
        due.map((link) => ({ ...link, isDue: false })),
      );
  },
});

export const followTakeBack = defineReaction({
  on: ['github:change-taken-back'],
  effect: 'Puts the tasks that it moved back where they were',
  async run({ payload: { changeId, version } }, tx: Tx) {
    for (const link of await readLinks(tx, { changeId })) {
      const isItsMove = link.move?.changeVersion === version;
      if (isItsMove) await takeMoveBack(tx, link, `The move for ${changeId} was taken back.`);
      await saveLinks(tx, [{ ...link, isDue: false, move: isItsMove ? null : link.move }]);
    }
  },
});
