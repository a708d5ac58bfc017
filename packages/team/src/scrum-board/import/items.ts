import { keyOf } from '@tutti/core';
import type { StoryStatus, TaskStatus } from '@tutti/events';
import type { IssueRow, Moment } from '@tutti/transfer/model';
import { instants } from '../../shared/importing/instants.ts';
import { storedKeyOf } from '../../shared/importing/keys.ts';
import type { Roster } from '../../shared/importing/people.ts';
import type { Target } from '../../shared/importing/projects.ts';
import { isFinished, statusFromTasks } from '../status.ts';
import type { Epics } from './epics.ts';
import type { Known } from './known.ts';
import type { Step } from './steps.ts';

export interface Setting {
  project: Target;
  source: string;
  roster: Roster;
  known: Known;
  epics: Epics;
  /** By the key of its name. */
  sprints: ReadonlyMap<string, { id: string; closed: boolean }>;
}

/** By a story's identity, its tasks among the rows. */
type Children = ReadonlyMap<string | null, readonly IssueRow[]>;

interface Id {
  id: string;
  number: number;
}

/** Turns one project's rows into the steps that write them. */
export class ItemSteps {
  readonly #setting: Setting & { children: Children };
  readonly #instantOf = instants();

  constructor(setting: Setting & { children: Children }) {
    this.#setting = setting;
  }

  story(row: IssueRow, id: Id): Step {
    const status = storyStatusOf(row, this.#setting.children.get(row.identities[0]) ?? []);
    const { acceptanceCriteria, storyPoints } = row;
    const [priority, epicId] = [row.priority ?? 'medium', this.#setting.epics.idOf(row.epic)];
    const story = {
      ...id,
      ...wordsOf(row, this.#setting.source),
      acceptanceCriteria,
      storyPoints,
      priority,
      status,
      epicId,
    };
    return {
      kind: 'story',
      at: this.#instant(row.created),
      story: { ...story, sprintId: this.#sprintOf(row, status) },
    };
  }

  task(row: IssueRow, id: Id, ownStoryId: string | null): Step {
    const { roster, known, epics, children, source } = this.#setting;
    const parentId = row.parent === null ? null : (known.get(row.parent)?.storyId ?? null);
    return {
      kind: 'task',
      at: this.#instant(row.created),
      task: {
        ...id,
        ...wordsOf(row, this.#setting.source),
        status: row.status,
        priority: ownStoryId === null ? row.priority : null,
        storyId: ownStoryId ?? parentId,
        // Only in Tutti's own export can a task be in another epic than its story.
        epicId: (ownStoryId ?? parentId) && source !== 'tutti-backlog' ? null : epics.idOf(row.epic),
        sprintId: this.#sprintOf(row, row.status),
        assignee: row.assignee && roster.get(row.assignee).id,
        agent: null,
        estimateMinutes: row.estimateMinutes,
        labels: row.labels,
        links: row.links,
        blockedBy: [],
        dueDate: row.dueDate,
        actionId: null,
        runId: null,
      },
      note: `Imported from ${source}.${row.resolved ? ` It was resolved on ${row.resolved.day}.` : ''}`,
      ...(isFinished(row) && { movedAt: this.#instant(row.resolved) }),
      joinsStory: ownStoryId === null && !children.has(row.parent),
      comments: this.comments(row.comments),
    };
  }

  comments(comments: IssueRow['comments']) {
    return comments.map(({ who, at, text }) => {
      const author = who && this.#setting.roster.present(who);
      return {
        at: this.#instant(at),
        authorId: author?.id ?? null,
        text: who && !author ? `${who.name} wrote:\n\n${text}` : text,
      };
    });
  }

  /** Once all the tasks have ids, since one may wait for a later row. */
  blockers({ identities: [identity], blockedBy }: IssueRow): Step[] {
    const idOf = (name: string) => this.#setting.known.get(name)?.taskId ?? [];
    const [taskId] = [idOf(identity)].flat();
    const blockers = [...new Set(blockedBy.flatMap(idOf))].filter((blocker) => blocker !== taskId);
    return taskId && blockers.length > 0 ? [{ kind: 'blockers', taskId, blockedBy: blockers }] : [];
  }

  /** A closed sprint holds finished work only. */
  #sprintOf(row: IssueRow, status: TaskStatus): string | null {
    const sprint = this.#setting.sprints.get(keyOf(row.sprints.at(-1)?.name ?? ''));
    return sprint && (!sprint.closed || isFinished({ status })) ? sprint.id : null;
  }

  #instant(moment: Moment | null): string | null {
    return moment && this.#instantOf(moment, this.#setting.project.timeZone).toISOString();
  }
}

function wordsOf({ key, title, description }: IssueRow, source: string) {
  return { key: storedKeyOf(key, source), title, description };
}

/** A story that was finished stays so, even if a sub-task was left open: its sprint's velocity counted it. */
function storyStatusOf(row: IssueRow, children: readonly IssueRow[]): StoryStatus {
  if (row.status === 'done' || row.status === 'cancelled') return row.status;
  return statusFromTasks([row, ...children]) ?? 'todo';
}
