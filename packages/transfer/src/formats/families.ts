import type { IssueRow, Remark } from '../model.ts';
import type { Warnings } from '../read/warnings.ts';
import { label } from './common.ts';
import { labelsFrom } from './issue-words.ts';

/** A row before the other rows have said what its parent is. */
export type Loose = IssueRow & { parentTitle: string; isSubtask: boolean; blocks: string[] };

/** What lies below a skipped row is skipped too, so that the mended file still brings the family whole. */
export function withoutOrphans(
  rows: Loose[],
  rowOf: ReadonlyMap<string | null, number>,
  skipped: Remark[],
): Loose[] {
  const missing = new Set(skipped.map(({ row }) => row));
  const orphans = new Set(rows.filter(({ parent }) => missing.has(rowOf.get(parent) ?? 0)));
  if (orphans.size === 0) return rows;
  for (const { row, parent } of orphans) {
    skipped.push({ row, reason: `Its parent, in row ${rowOf.get(parent)}, is left out.` });
  }
  return withoutOrphans(
    rows.filter((row) => !orphans.has(row)),
    rowOf,
    skipped,
  );
}

/**
 * An epic gathers all below it, and any other parent becomes a story with its children as tasks.
 * Where `countsChildren`, a child with points of its own is a story too, or they would be lost.
 */
export function inFamilies(rows: Loose[], warnings: Warnings, { countsChildren = false } = {}): IssueRow[] {
  const byIdentity = new Map(
    rows.flatMap((row) => row.identities.map((identity) => [identity, row] as const)),
  );
  const parentOf = (row: Loose) => (row.parent === null ? undefined : byIdentity.get(row.parent));
  const ancestorsOf = (row: Loose) => {
    const ancestors = new Set([row]);
    // A set that grows while it is iterated ends also where parents go round in a circle.
    for (const each of ancestors) ancestors.add(parentOf(each) ?? row);
    return [...ancestors].slice(1);
  };

  const families = rows.map((row) => {
    const ancestors = ancestorsOf(row);
    const top = ancestors.at(-1) ?? row;
    const above = ancestors.find(({ level }) => level === 'epic');
    // The parent of an issue that is no sub-task is an epic, even if the file does not hold it.
    const isOutside = !top.isSubtask && !parentOf(top) && (top.parent !== null || top.parentTitle !== '');
    const outside = isOutside ? { key: top.parent, title: label(top.parentTitle) } : null;
    const isStory = (each: Loose) => countsChildren && Boolean(each.storyPoints) && each.level !== 'epic';
    const head = ancestors.findLast(({ level }) => level !== 'epic');
    const story = isStory(row) ? undefined : (ancestors.find(isStory) ?? head);
    // Stories do not nest, so an epic keeps such a family together.
    const family = isStory(row) && head ? (head.epic ?? { key: null, title: head.title }) : null;
    const epic = row.epic ?? (above ? { key: above.key, title: above.title } : (family ?? outside));
    const leftParent = isStory(row) && head ? parentOf(row) : undefined;
    return { row, epic, leftParent, story: story && ancestorsOf(story).includes(row) ? undefined : story };
  });
  const blockers = new Map<string, string[]>();
  for (const { blocks, identities } of rows)
    for (const blocked of blocks) blockers.set(blocked, [...(blockers.get(blocked) ?? []), identities[0]]);
  const stories = new Set(families.map(({ story }) => story));

  return families.map(({ row, epic, story, leftParent }) => {
    const { parentTitle: _, blocks: __, isSubtask, ...issue } = row;
    let { level } = row;
    if (story && level === 'issue') level = 'task';
    else if ((stories.has(row) || leftParent) && level === 'task') level = 'issue';
    const hasPoints = level === 'issue' || level === 'story';
    if (row.storyPoints && !hasPoints) warnings.add(row.row, 'Points on an epic or a sub-task are left out');
    return {
      ...issue,
      level,
      ...(leftParent && {
        description: `Part of ${leftParent.key ?? leftParent.title}.\n\n${row.description}`.trim(),
      }),
      blockedBy: [
        ...new Set([...row.blockedBy, ...row.identities.flatMap((identity) => blockers.get(identity) ?? [])]),
      ],
      parent: story?.identities[0] ?? (level === 'task' && !parentOf(row) ? row.parent : null),
      storyPoints: hasPoints ? row.storyPoints : null,
      epic: level === 'epic' ? null : epic,
      labels: labelsFrom(row.labels),
      sprints: isSubtask && story && row.sprints.length === 0 ? story.sprints : row.sprints,
    };
  });
}
