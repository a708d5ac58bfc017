import type { Remark } from '@tutti/transfer/model';
import { linksIn } from '../blockers.ts';
import type { Context } from '../context.ts';
import { importedChanges } from './changes.ts';
import type { Known } from './known.ts';
import type { Returning } from './returning.ts';

/** How a task that is here comes to wait for others. `added` are their names in the file, since some have no id yet. */
export interface Relinking {
  row: number;
  taskId: string;
  added: string[];
  removed: string[];
}

interface File {
  returning: readonly Returning[];
  /** By each of its names, what a task that is new waits for. */
  fresh: ReadonlyMap<string, readonly string[]>;
  known: Known;
  lacks: readonly string[];
}

/** The links that have come or gone in the file since the last import. Those made or removed here stay so. */
export async function planRelinking(
  ctx: Context,
  projectId: string,
  { returning, fresh, known, lacks }: File,
) {
  const relinkings: Relinking[] = [];
  const clashes: Remark[] = [];
  if (returning.length === 0) return { relinkings, clashes };

  const links = await linksIn(ctx, projectId);
  const nodeOf = (name: string) => known.get(name)?.taskId ?? (fresh.has(name) ? name : undefined);
  for (const [name, blockers] of fresh)
    links.set(
      name,
      blockers.flatMap((each) => nodeOf(each) ?? []),
    );
  const inFile = new Set(returning.map(({ twin }) => twin.taskId));
  // A column of what each row blocks says nothing of rows that the file leaves out.
  const isToldOf = (id: string) =>
    !lacks.includes('blockedBy') || (!lacks.includes('blocks') && inFile.has(id));

  const linked = returning.flatMap(({ row, twin: { taskId } }) =>
    taskId && (row.blockedBy.length > 0 || links.has(taskId)) ? { row, taskId } : [],
  );
  const imported = await importedLinks(
    ctx,
    linked.map(({ taskId }) => taskId),
  );
  const changes = linked.map(({ row, taskId }) => {
    const [now, base] = [links.get(taskId) ?? [], imported.get(taskId)];
    const wanted = new Map(row.blockedBy.map((name) => [nodeOf(name), name]));
    const removed = now.filter((id) => base?.has(id) && !wanted.has(id) && isToldOf(id));
    links.set(
      taskId,
      now.filter((id) => !removed.includes(id)),
    );
    const news = [...wanted].flatMap(([node, name]) =>
      node && node !== taskId && base && !base.has(node) && !now.includes(node) ? { node, name } : [],
    );
    return { row: row.row, taskId, removed, news };
  });

  for (const { news, ...change } of changes) {
    const { row, taskId, removed } = change;
    const added = [];
    for (const { node, name } of news) {
      if (leadsTo(links, node, taskId)) {
        clashes.push({
          row,
          reason: `${taskId} waits for ${node} in the file, which here waits for it. That link is left out.`,
        });
        continue;
      }
      links.get(taskId)?.push(node);
      added.push(name);
    }
    if (added.length + removed.length > 0) relinkings.push({ ...change, added });
  }
  return { relinkings, clashes };
}

/** What imports have made each task wait for. One that no import made is missing. */
async function importedLinks(ctx: Context, taskIds: readonly string[]): Promise<Map<string, Set<string>>> {
  const links = new Map<string, Set<string>>();
  for (const [taskId, changes] of await importedChanges(ctx, taskIds)) {
    const blockers = new Set<string>();
    for (const { payload } of changes) {
      if (!('taskId' in payload)) continue;
      const [before, after] = [payload.before?.blockedBy ?? [], payload.after?.blockedBy ?? []];
      for (const id of before) if (!after.includes(id)) blockers.delete(id);
      for (const id of after) if (!before.includes(id)) blockers.add(id);
    }
    links.set(taskId, blockers);
  }
  return links;
}

function leadsTo(links: ReadonlyMap<string, readonly string[]>, from: string, to: string): boolean {
  const reached = new Set([from]);
  for (const node of reached) for (const next of links.get(node) ?? []) reached.add(next);
  return reached.has(to);
}
