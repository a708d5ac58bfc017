import { batches, listed, ToolError } from '@tutti/core';
import type { Reader } from './context.ts';

type Keyed = 'scrum_epics' | 'scrum_stories' | 'scrum_tasks';

interface Place {
  field: string;
  projectName?: string | undefined;
}

const isOwnId = (id: string) => /^(TASK|STORY|EPIC)-\d+$/.test(id);

/** The id of what was imported under a key such as SHOP-2. Anything else is given back as it is. */
export async function idBehind(reader: Reader, table: Keyed, key: string, place: Place): Promise<string> {
  return isOwnId(key) ? key : ((await idsBehind(reader, table, [key], place))[0] ?? key);
}

/** The same for many, each once. */
export async function idsBehind(
  { db, projects }: Reader,
  table: Keyed,
  given: readonly string[],
  { field, projectName }: Place,
): Promise<string[]> {
  const keys = given.filter((key) => !isOwnId(key)).map((key) => key.toUpperCase());
  const scope = keys.length > 0 ? await projects.scope(projectName) : [];
  const visible: { id: string; key: string | null; deleted: number; project: string }[] = [];
  for (const batch of batches(keys)) {
    const keyed = db
      .selectFrom(table)
      .select(['id', 'key', 'projectId', 'deleted'])
      .where('key', 'in', batch);
    for (const row of await keyed.orderBy('number').execute()) {
      const project = scope.find(({ id }) => id === row.projectId);
      if (project) visible.push({ ...row, project: project.name });
    }
  }

  const ids = given.map((key) => {
    const wanted = key.toUpperCase();
    const matches = visible.filter((row) => row.key === wanted);
    const live = matches.filter(({ deleted }) => !deleted);
    if (live.length <= 1) return (live[0] ?? matches[0])?.id ?? key;
    const choices = listed(
      live.map(({ id, project }) => `${id} in ${project}`),
      'or',
    );
    throw new ToolError('invalid_argument', `${field}: ${key} could be ${choices}. Give the id.`);
  });
  return [...new Set(ids)];
}
