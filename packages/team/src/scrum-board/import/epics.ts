import { keyOf } from '@tutti/core';
import type { IssueRow } from '@tutti/transfer/model';
import { storedKeyOf } from '../../shared/importing/keys.ts';
import { takenBackWithImport } from '../../shared/importing/record.ts';
import type { Context } from '../context.ts';

interface Named {
  key: string | null;
  title: string;
}

/** `id` is set once a new one has been given its number. */
interface Known extends Named {
  id?: string;
}

/** A bare number is an id that only the other tool knows. */
const keyIn = ({ key }: Named) => (key === null || /^\d+$/.test(key) ? null : storedKeyOf(key, ''));

/** A project's epics, and those that a file adds. A deleted one counts, and so stays deleted. */
export async function epicsIn({ db, history }: Context, projectId: string) {
  const [byKey, byTitle] = [new Map<string | null, Known>(), new Map<string, Known>()];
  const note = (epic: Known) => {
    if (epic.key) byKey.set(epic.key, epic);
    if (!byTitle.has(keyOf(epic.title))) byTitle.set(keyOf(epic.title), epic);
  };
  const all = db
    .selectFrom('scrum_epics')
    .select(['id', 'key', 'title', 'deleted'])
    .where('projectId', '=', projectId);
  const stored = await all.orderBy('deleted').orderBy('number').execute();
  const gone = await takenBackWithImport(
    history,
    'scrum:epic-created',
    stored.filter(({ deleted }) => deleted),
  );
  for (const epic of stored) if (!gone.has(epic.id)) note(epic);

  /** Two epics of one title are two only if their keys differ. */
  function find(named: Named): Known | undefined {
    const [key, namesake] = [keyIn(named), byTitle.get(keyOf(named.title))];
    return byKey.get(key) ?? (key && namesake?.key ? undefined : namesake);
  }

  return {
    idOf: (named: Named | null) => (named && find(named)?.id) ?? null,

    wasTakenBack: (named: Named) =>
      !find(named) && stored.some(({ id, title }) => gone.has(id) && keyOf(title) === keyOf(named.title)),

    /** Those that the rows are or name, and the project lacks. */
    add(rows: readonly IssueRow[]) {
      const own = rows.filter(({ level }) => level === 'epic');
      const named = rows.flatMap(({ epic }) =>
        epic?.title ? { ...epic, description: '', dueDate: null } : [],
      );
      const added: (Known & Pick<IssueRow, 'description' | 'dueDate'>)[] = [];
      for (const each of [...own, ...named]) {
        if (find(each)) continue;
        const epic = {
          key: keyIn(each),
          title: each.title,
          description: each.description,
          dueDate: each.dueDate,
        };
        note(epic);
        added.push(epic);
      }
      return added;
    },
  };
}

export type Epics = Awaited<ReturnType<typeof epicsIn>>;
