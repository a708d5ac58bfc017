import { defineServer } from '@tutti/core';
import { publishes } from './context.ts';
import { linkable } from './library.ts';
import { migrations } from './migrations.ts';
import { listTags, searchSnippets } from './tools/search.ts';
import { deleteSnippet, getSnippet, saveSnippet } from './tools/snippets.ts';

export const snippetManager = defineServer({
  name: 'snippet-manager',
  description: "The team's library of code snippets, with tags and ranked search.",
  group: 'dev',
  publishes,
  migrations,
  linkable,
  tools: [saveSnippet, getSnippet, searchSnippets, listTags, deleteSnippet],
});
