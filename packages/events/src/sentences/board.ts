import { formatCount, formatNumber, STATUS_NAMES } from '../format.ts';
import type { EventPayload } from '../index.ts';
import { did, minor, type Sentences, type Thing } from './grammar.ts';

const sprint = ({ name, sprintId }: { name: string; sprintId: string }): Thing => ({
  name,
  to: '/board',
  search: { sprint: sprintId },
});
const story = ({ title, storyId }: { title: string; storyId: string }): Thing => ({
  name: title,
  to: '/backlog',
  search: { story: storyId },
});
const epic = ({ title, epicId }: { title: string; epicId: string }): Thing => ({
  name: title,
  to: '/epics',
  search: { epic: epicId },
});
const task = ({ title, taskId }: { title?: string; taskId: string }): Thing => ({
  name: title ?? taskId,
  to: '/board',
  search: { task: taskId },
});
const work = ({ taskId, storyId = '' }: Pick<EventPayload<'scrum:comment-added'>, 'taskId' | 'storyId'>) =>
  taskId === undefined ? story({ storyId, title: storyId }) : task({ taskId });

const TASK_FIELDS = [
  ['description', 'description'],
  ['estimateMinutes', 'estimate'],
  ['priority', 'priority'],
  ['agent', 'agent'],
  ['epicId', 'epic'],
  ['labels', 'labels'],
  ['links', 'links'],
  ['blockedBy', 'blockers'],
  ['dueDate', 'due date'],
  ['storyId', 'story'],
  ['sprintId', 'sprint'],
] as const;
const list = new Intl.ListFormat('en-GB');

/** What stands before the task's title: "changed the labels of". */
function editOf({ before, after }: EventPayload<'scrum:task-edited'>): string {
  const changed = TASK_FIELDS.filter(([field]) => String(before?.[field]) !== String(after?.[field]));
  const isRenamed = before?.title !== after?.title;
  if (changed.length === 0) return isRenamed ? `renamed “${before?.title}” to` : 'edited';
  return `changed the ${list.format([...(isRenamed ? ['title'] : []), ...changed.map(([, name]) => name)])} of`;
}

export const boardSentences: Sentences = {
  'scrum:sprint-created': (p) => minor(did('planned', sprint(p))),
  'scrum:sprint-edited': (p) => did('edited', sprint(p)),
  'scrum:sprint-started': (p) => did('started', sprint(p)),
  'scrum:sprint-committed': null,
  'scrum:sprint-completed': (p) =>
    did(
      'closed',
      sprint(p),
      `with ${formatNumber(p.velocity)} of ${formatCount(p.totalPoints, 'point')} done`,
    ),
  'scrum:sprint-deleted': ({ name }) => did('deleted', { name, to: '/backlog' }),
  'scrum:sprint-restored': (p) => did('restored', sprint(p)),

  'scrum:epic-created': (p) => did('began the epic', epic(p)),
  'scrum:epic-edited': (p) => did('edited the epic', epic(p)),
  'scrum:epic-deleted': ({ title }) => did('deleted the epic', { name: title, to: '/epics' }),
  'scrum:epic-restored': (p) => did('restored the epic', epic(p)),

  'scrum:story-left': ({ title }) => did('moved', { name: title, to: '/backlog' }, 'to another project'),
  'scrum:story-arrived': (p) => did('brought', story(p), 'from another project'),
  'scrum:story-created': (p) => did('wrote the story', story(p)),
  'scrum:story-updated': (p) => minor(did('updated the story', story(p))),
  'scrum:story-deleted': ({ title }) => did('deleted the story', { name: title, to: '/backlog' }),
  'scrum:story-restored': (p) => did('restored the story', story(p)),
  'scrum:story-completed': null,
  'scrum:worklogs-imported': null,
  'scrum:backlog-prioritized': (p) => minor(did('reprioritised', story(p))),

  'scrum:task-created': (p) => did('added the task', task(p)),
  'scrum:task-updated': (p) => did('moved', task(p), `to ${STATUS_NAMES[p.newStatus]}`),
  'scrum:task-edited'(p, nameOf) {
    const assignee = p.after?.assignee !== p.before?.assignee && p.after?.assignee;
    return minor(assignee ? did('assigned', task(p), `to ${nameOf(assignee)}`) : did(editOf(p), task(p)));
  },
  'scrum:task-left': ({ title }) => did('moved', { name: title, to: '/board' }, 'to another project'),
  'scrum:task-arrived': (p) => did('brought', task(p), 'from another project'),
  'scrum:task-deleted': ({ title }) => did('deleted the task', { name: title, to: '/board' }),
  'scrum:task-restored': (p) => did('restored the task', task(p)),

  'scrum:comment-added': (p) => minor(did('commented on', work(p))),
  'scrum:comment-edited': (p) => did('edited a comment on', work(p)),
  'scrum:comment-deleted': (p) => did('deleted a comment on', work(p)),
  'scrum:comment-restored': (p) => did('restored a comment on', work(p)),
  'scrum:sharing-changed': (p) =>
    did(p.sharedWith ? 'shared' : 'stopped sharing', { ...work(p), name: p.title }, 'with the client'),
  'scrum:attachment-added': (p) => minor(did(`attached ${p.name} to`, work(p))),
  'scrum:attachment-deleted': (p) => did(`deleted ${p.name} from`, work(p)),
  'scrum:attachment-restored': (p) => did(`restored ${p.name} to`, work(p)),

  'scrum:pull-request-changed': null,
  'scrum:pull-request-unlinked': (p) => did(`unlinked ${p.changeId} from`, task(p)),
  'scrum:pull-request-relinked': (p) => did(`linked ${p.changeId} again to`, task(p)),

  'scrum:filter-created': null,
  'scrum:filter-edited': null,
  'scrum:filter-deleted': null,
  'scrum:filter-restored': null,

  'scrum:wip-limit-set'({ status, after }) {
    const column: Thing = { name: STATUS_NAMES[status], to: '/board' };
    return after
      ? did('limited', column, `to ${formatCount(after.limit, 'task')}`)
      : did('lifted the limit of', column);
  },
};
