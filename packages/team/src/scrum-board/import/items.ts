import { keyOf } from '@tutti/core';
import type { StoryStatus, TaskStatus } from '@tutti/events';
import type { IssueRow, Moment } from '@tutti/transfer/model';
import { generateKeyBetween } from 'fractional-indexing';
import { instants } from '../../shared/importing/instants.ts';
import type { Roster } from '../../shared/importing/people.ts';
import type { Target } from '../../shared/importing/projects.ts';
import { followTasks } from '../consequences.ts';
import type { Tx } from '../context.ts';
import { lastRank } from '../ranking.ts';
import { writeComment } from '../records/comments.ts';
import { newItem } from '../records/item.ts';
import { readStory, saveStory } from '../records/stories.ts';
import { readTask, saveImportedTask, saveTask } from '../records/tasks.ts';
import { isFinished, statusFromTasks } from '../status.ts';
import type { Known } from './known.ts';

const OWN_ID = /^(TASK|STORY|SPRINT)-\d+$/i;

interface Setting {
  project: Target;
  source: string;
  roster: Roster;
  known: Known;
  /** By the key of its name. */
  sprints: ReadonlyMap<string, { id: string; closed: boolean }>;
  /** By a story's identity, its tasks among the rows. */
  children: ReadonlyMap<string | null, readonly IssueRow[]>;
}

/** Writes one project's rows as they stand, with their own dates and no moves that nobody made. */
export class ItemWriter {
  readonly #tx: Tx;
  readonly #setting: Setting;
  readonly #instantOf = instants();
  readonly #ranks: { story?: string; task?: string } = {};

  constructor(tx: Tx, setting: Setting) {
    this.#tx = tx;
    this.#setting = setting;
  }

  async writeStory(row: IssueRow): Promise<string> {
    const status = storyStatusOf(row, this.#setting.children.get(row.identities[0]) ?? []);
    const story = await saveStory(this.#at(row.created), null, {
      ...(await this.#item('story', row)),
      acceptanceCriteria: row.acceptanceCriteria,
      storyPoints: row.storyPoints,
      priority: row.priority,
      status,
      sprintId: this.#sprintOf(row, status),
    });
    return story.id;
  }

  async writeTask(row: IssueRow, ownStoryId: string | null): Promise<string> {
    const { roster, known, children, source } = this.#setting;
    const parentId = row.parent === null ? null : known.get(row.parent)?.storyId;
    const parent = parentId ? await readStory(this.#tx, parentId) : undefined;
    const resolved = row.resolved && this.#instant(row.resolved).toISOString();
    const note = `Imported from ${source}.${row.resolved ? ` It was resolved on ${row.resolved.day}.` : ''}`;
    const task = await saveImportedTask(
      this.#at(row.created),
      {
        ...(await this.#item('task', row)),
        status: row.status,
        storyId: ownStoryId ?? (parent?.deleted === false ? parent.id : null),
        sprintId: this.#sprintOf(row, row.status),
        assignee: row.assignee && roster.get(row.assignee).id,
        estimateMinutes: row.estimateMinutes,
        labels: row.labels,
        links: row.links,
        blockedBy: [],
        dueDate: row.dueDate,
        actionId: null,
        deletedWithStory: false,
      },
      { note, ...(isFinished(row) && { movedAt: resolved }) },
    );
    // A story that came with this file has allowed for its tasks already.
    if (!children.has(row.parent)) await followTasks(this.#tx, parent);

    for (const { who, at, text } of row.comments) {
      const author = who && roster.present(who);
      const actor = { ...this.#tx.actor, id: author?.id ?? this.#tx.actor.id };
      await writeComment(
        { ...this.#at(at), actor },
        task,
        who && !author ? `${who.name} wrote:\n\n${text}` : text,
      );
    }
    return task.id;
  }

  /** Once all the tasks are there, since one may wait for a later row. */
  async writeBlockers({ identities: [identity], blockedBy }: IssueRow): Promise<void> {
    const idOf = (name: string) => this.#setting.known.get(name)?.taskId ?? [];
    const [id] = [idOf(identity)].flat();
    const task = id ? await readTask(this.#tx, id) : undefined;
    const blockers = [...new Set(blockedBy.flatMap(idOf))].filter((blocker) => blocker !== id);
    if (task) await saveTask(this.#tx, task, { ...task, blockedBy: blockers });
  }

  async #item(kind: 'story' | 'task', { key, title, description }: IssueRow) {
    const projectId = this.#setting.project.id;
    const previous = this.#ranks[kind];
    const rank = previous ? generateKeyBetween(previous, null) : await lastRank(this.#tx, kind, projectId);
    this.#ranks[kind] = rank;
    return {
      ...(await newItem(this.#tx, kind.toUpperCase(), projectId)),
      key: key && !OWN_ID.test(key) ? key.toUpperCase() : null,
      title,
      description,
      rank,
    };
  }

  /** A closed sprint holds finished work only. */
  #sprintOf(row: IssueRow, status: TaskStatus): string | null {
    const sprint = this.#setting.sprints.get(keyOf(row.sprints.at(-1)?.name ?? ''));
    return sprint && (!sprint.closed || isFinished({ status })) ? sprint.id : null;
  }

  #instant(moment: Moment): Date {
    return this.#instantOf(moment, this.#setting.project.timeZone);
  }

  #at(moment: Moment | null): Tx {
    return moment ? { ...this.#tx, now: this.#instant(moment) } : this.#tx;
  }
}

/** A story that was finished stays so, even if a sub-task was left open: its sprint's velocity counted it. */
function storyStatusOf(row: IssueRow, children: readonly IssueRow[]): StoryStatus {
  if (row.status === 'done' || row.status === 'cancelled') return row.status;
  return statusFromTasks([row, ...children]) ?? 'todo';
}
