import { type Envelope, type TaskState, taskChanges, workOf } from '@tutti/events';
import type { Board } from '../context.ts';
import { agent, followersOf, holdersOf, newlyNamed, person } from './audiences.ts';
import { type Kind, type News, onEach } from './kind.ts';

type TaskChange = Envelope<(typeof taskChanges)[number]>;

const task = (id: string) => ({ type: 'task', id }) as const;

export const isOpen = (state: TaskState | null): state is TaskState =>
  state !== null && state.status !== 'done' && state.status !== 'cancelled';

/** Not a task that comes back, nor the board catching up with a handle that was changed. */
function changed(
  { name, payload: { before, after }, causeId, actor }: TaskChange,
  field: 'assignee' | 'agent',
) {
  if (!after || name === 'scrum:task-restored' || (before?.[field] ?? null) === after[field]) return false;
  return field === 'assignee' || causeId === null || actor.via === 'workflow';
}

export const assignment: Kind = {
  name: 'assignment',
  tells: onEach(taskChanges, (event) => {
    const { taskId, after } = event.payload;
    if (!after) return undefined;
    const given = { about: task(taskId), says: 'assigned you', invites: true };
    // An agent's claim puts its person's name on the task.
    const isClaim = event.actor.agent !== undefined && after.assignee === event.actor.id;
    return [
      changed(event, 'assignee') && !isClaim && { ...given, to: person(after.assignee), topic: 'assignee' },
      changed(event, 'agent') && { ...given, to: agent(after.agent), topic: 'agent' },
    ];
  }),
  ends: onEach(taskChanges, (event) => {
    const { taskId: about, before, after } = event.payload;
    return [
      before?.assignee && changed(event, 'assignee') && { about, topic: 'assignee', isVoid: true },
      before?.agent && changed(event, 'agent') && { about, topic: 'agent', isVoid: true },
      before?.agent && after && (after.runId !== null || !isOpen(after)) && { about, topic: 'agent' },
    ];
  }),
};

function naming({ undoes }: Envelope, about: News['about'], text = '', before = ''): News | false {
  const isNews = !undoes && text !== before && text.includes('@');
  return isNews && { to: newlyNamed(text, before), about, says: 'mentioned you', invites: true };
}

export const mention: Kind = {
  name: 'mention',
  tells: {
    ...onEach(['scrum:comment-added', 'scrum:comment-edited'], (event) => {
      const { commentId, before, after } = event.payload;
      // A client does not summon the team's people or agents by name.
      return (
        !after?.fromClient &&
        naming(event, { ...workOf(event.payload), commentId }, after?.text, before?.text)
      );
    }),
    ...onEach(['scrum:task-created', 'scrum:task-edited'], (event) => {
      const { taskId, before, after } = event.payload;
      return naming(event, task(taskId), after?.description, before?.description);
    }),
    ...onEach(['scrum:story-created', 'scrum:story-updated'], (event) => {
      const { storyId: id, before, after } = event.payload;
      return naming(event, { type: 'story', id }, after?.description, before?.description);
    }),
  },
};

export const comment: Kind = {
  name: 'comment',
  tells: {
    // No news, but heard: whoever shares something follows it.
    'scrum:sharing-changed': () => undefined,
    'scrum:comment-added': async ({ payload }, board) => ({
      to: await followersOf(workOf(payload).id, board),
      about: { ...workOf(payload), commentId: payload.commentId },
      says: 'commented',
    }),
  },
};

const freed = (id: string, state: TaskState): News => ({
  to: holdersOf(state),
  about: task(id),
  says: 'unblocked your task',
});

/** It has left the Blocked column, or lost the last of its open blockers by an edit. */
async function isLetGo(before: TaskState, after: TaskState, board: Board): Promise<boolean> {
  const dropped = before.blockedBy.filter((id) => !after.blockedBy.includes(id));
  const hasLeft = before.status === 'blocked' && after.status !== 'blocked';
  if (!board || (!hasLeft && dropped.length === 0)) return false;
  const open = await board.openAmong([...dropped, ...after.blockedBy]);
  return (hasLeft || open.length > 0) && open.every((id) => dropped.includes(id));
}

export const unblocked: Kind = {
  name: 'unblocked',
  tells: onEach(taskChanges, async ({ payload }, board) => {
    const { taskId, before, after } = payload;
    if (!isOpen(before)) return undefined;
    if (isOpen(after)) return (await isLetGo(before, after, board)) && freed(taskId, after);
    return (await board?.freedBy(payload))?.map((each) => freed(each.id, each));
  }),
  ends: onEach(taskChanges, async ({ name, payload }, board) => {
    const isReopened = name !== 'scrum:task-created' && !isOpen(payload.before) && isOpen(payload.after);
    // Whichever blocker's end was told: that may have been an earlier one, heard while this one was done.
    return isReopened && (await board?.heldUpBy(payload))?.map(({ id }) => ({ about: id, isVoid: true }));
  }),
};

/** No event tells of it: a job does, in `reminders.ts`. */
export const due: Kind = {
  name: 'due',
  tells: {},
  ends: onEach(taskChanges, ({ payload: { taskId: about, before, after } }) => {
    if (!before?.dueDate || !after) return undefined;
    const isVoid = after.dueDate !== before.dueDate || after.assignee !== before.assignee;
    return (isVoid || !isOpen(after)) && { about, isVoid };
  }),
};
