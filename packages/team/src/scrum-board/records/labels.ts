import { type Given, insertRows, keyOf, prepared } from '@tutti/core';
import { sql } from 'kysely';
import type { Reader, Tx } from '../context.ts';
import { remembered } from './lot.ts';

// Bug and bug are one label. A project spells it as it was first given, for as long as a task has it.

const labelWith = prepared((db: Reader['db'], given: Given<{ projectId: string; key: string }>) =>
  db
    .selectFrom('scrum_labels')
    .select('label')
    .where('projectId', '=', given('projectId'))
    .where('key', '=', given('key'))
    .compile(),
);

/** Undefined if the project has never had this label. */
export async function spellingIn({ db }: Reader, projectId: string, label: string) {
  return (await labelWith.first(db, { projectId, key: keyOf(label) }))?.label;
}

export function contains(column: 'labels' | 'searchText', text: string) {
  const pattern = `%${text.replaceAll(/[!%_]/g, '!$&')}%`;
  return sql<boolean>`${sql.ref(column)} like ${pattern} escape '!'`;
}

/** For a label as its project spells it. The bracket or comma tells it from the end of one that holds a quote. */
export function hasLabel(label: string) {
  const item = JSON.stringify(label);
  return sql<boolean>`(${contains('labels', `[${item}`)} or ${contains('labels', `,${item}`)})`;
}

interface Labelled {
  id: string;
  projectId: string;
  labels: string[];
}

/** A task's labels, each once and as its project spells it. */
export async function spelt(tx: Tx, task: Labelled): Promise<string[]> {
  const labels = new Set<string>();
  for (const given of task.labels) {
    const key = `${task.projectId} ${keyOf(given)}`;
    labels.add(await remembered(tx.lot?.spellings, key, () => settleSpelling(tx, task, given)));
  }
  return [...labels];
}

async function settleSpelling(tx: Tx, { id, projectId }: Labelled, label: string): Promise<string> {
  const known = await spellingIn(tx, projectId, label);
  if (known === label) return known;
  if (known !== undefined) {
    await tx.lot?.write();
    const others = tx.db.selectFrom('scrum_tasks').select('id').where('id', '!=', id);
    const users = others.where((eb) => eb.and({ projectId, deleted: 0 })).where(hasLabel(known));
    if (await users.limit(1).executeTakeFirst()) return known;
  }
  const row = { projectId, key: keyOf(label), label };
  await insertRows(tx.db, 'scrum_labels', [row], { replacing: ['projectId', 'key'] });
  return label;
}
