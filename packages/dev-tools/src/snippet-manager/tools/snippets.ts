import {
  batches,
  type Caller,
  defineTool,
  idOf,
  isFullAdmin,
  Label,
  listOf,
  ToolError,
  text,
} from '@tutti/core';
import { z } from 'zod';
import type { Context, Db } from '../context.ts';
import { Language, Snippet, snippetsFor, Tag, withTags } from '../library.ts';
import { termsOf } from '../terms.ts';

/** Not trimmed: indentation is part of the code. */
const Code = z
  .string()
  .max(100_000)
  .refine((code) => code.trim() !== '', 'must not be empty')
  .refine((code) => !/[\0\p{Surrogate}]/u.test(code), 'contains a NUL or half of a character; remove it');

export const saveSnippet = defineTool({
  name: 'save-snippet',
  description: 'Save a piece of code for the team to find and reuse.',
  effect: 'adds',
  input: z.strictObject({
    title: Label,
    code: Code,
    language: Language,
    description: text(2_000).default(''),
    tags: listOf(Tag, (joined) => joined.split(',')).optional(),
  }),
  output: Snippet,
  async run({ tags: given, ...fields }, ctx: Context) {
    const tags = [...new Set(given)].toSorted();
    const terms = [...termsOf({ ...fields, tags })];
    return ctx.write(async (tx) => {
      const row = {
        ...(await tx.nextId('SNIPPET')),
        ...fields,
        createdBy: tx.actor.id,
        keyId: ctx.caller.keyId ?? null,
        createdAt: tx.now.toISOString(),
      };
      const snippetId = row.id;
      await tx.db.insertInto('snippet_snippets').values(row).execute();
      for (const tag of tags) await tx.db.insertInto('snippet_tags').values({ snippetId, tag }).execute();
      for (const batch of batches(terms.map(([term, weight]) => ({ term, snippetId, weight })))) {
        await tx.db.insertInto('snippet_terms').values(batch).execute();
      }
      tx.publish('snippet:saved', { snippetId, title: row.title, language: row.language });
      return { ...row, tags };
    });
  },
});

export const getSnippet = defineTool({
  name: 'get-snippet',
  description: 'Get a snippet with all its code.',
  effect: 'reads',
  role: 'member',
  input: z.strictObject({ id: idOf('SNIPPET') }),
  output: Snippet,
  run: ({ id }, ctx: Context) => findSnippet(ctx.db, ctx.caller, id),
});

export const deleteSnippet = defineTool({
  name: 'delete-snippet',
  description: 'Delete a snippet. The answer holds all of it, so that save-snippet can bring it back.',
  effect: 'deletes',
  input: z.strictObject({ id: idOf('SNIPPET') }),
  output: Snippet.extend({ deleted: z.literal(true) }),
  async run({ id }, ctx: Context) {
    return ctx.write(async (tx) => {
      const snippet = await findSnippet(tx.db, ctx.caller, id);
      if (snippet.createdBy !== tx.actor.id && !isFullAdmin(ctx.caller)) {
        throw new ToolError(
          'forbidden',
          `${id} is ${snippet.createdBy}'s. Only they or an admin can delete it.`,
        );
      }
      await tx.db.deleteFrom('snippet_terms').where('snippetId', '=', id).execute();
      await tx.db.deleteFrom('snippet_tags').where('snippetId', '=', id).execute();
      await tx.db.deleteFrom('snippet_snippets').where('id', '=', id).execute();
      await tx.links.forget({ kind: 'snippet', name: id });
      tx.publish('snippet:deleted', { snippetId: id, title: snippet.title, language: snippet.language });
      return { ...snippet, deleted: true } as const;
    });
  },
});

async function findSnippet(db: Db, caller: Caller, id: string) {
  const [snippet] = await withTags(
    db,
    await snippetsFor(db, caller).selectAll().where('id', '=', id).execute(),
  );
  if (snippet) return snippet;
  throw new ToolError('not_found', `id: there is no snippet ${id}.`, {
    advice: 'Find one with search-snippets.',
  });
}
