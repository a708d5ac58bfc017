import { type Caller, type Linkable, linkedNames, text } from '@tutti/core';
import { z } from 'zod';
import type { Db } from './context.ts';
import type { Tables } from './migrations.ts';

const ALIASES = new Map(
  Object.entries({
    js: 'javascript',
    ts: 'typescript',
    py: 'python',
    rb: 'ruby',
    rs: 'rust',
    golang: 'go',
    yml: 'yaml',
    sh: 'shell',
    'c#': 'csharp',
    'c++': 'cpp',
  }),
);

export const Language = text(50)
  .min(1)
  .toLowerCase()
  .transform((name) => ALIASES.get(name) ?? name)
  .describe('Such as typescript, or ts.');

export const Tag = text(50).min(1).toLowerCase();

export const Snippet = z.object({
  id: z.string(),
  title: z.string(),
  language: z.string(),
  description: z.string(),
  tags: z.array(z.string()),
  code: z.string(),
  createdBy: z.string(),
  createdAt: z.string(),
});

export const linkable: Linkable = {
  kind: 'snippet',
  list: ({ db }) =>
    db
      .withTables<Tables>()
      .selectFrom('snippet_snippets')
      .select(['id as name', 'title'])
      .orderBy('number')
      .execute(),
};

/** Someone who is limited to projects has those that are linked to one, and those that they saved. */
export function snippetsFor(db: Db, caller: Caller) {
  const all = db.selectFrom('snippet_snippets');
  if (caller.projects === null) return all;
  const linked = linkedNames(caller, 'snippet');
  const own = { createdBy: caller.actor.id, ...(caller.keyId && { keyId: caller.keyId }) };
  return all.where((eb) => eb.or([eb.and(own), ...(linked.length > 0 ? [eb('id', 'in', linked)] : [])]));
}

export async function withTags(db: Db, rows: readonly Tables['snippet_snippets'][]) {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const tags = await db
    .selectFrom('snippet_tags')
    .selectAll()
    .where('snippetId', 'in', ids)
    .orderBy('tag')
    .execute();
  return rows.map((row) => ({
    ...row,
    tags: tags.filter(({ snippetId }) => snippetId === row.id).map(({ tag }) => tag),
  }));
}
