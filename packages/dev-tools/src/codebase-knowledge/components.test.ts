import { expect, it } from 'vitest';
import { codeReview } from '../code-review/index.ts';
import { openWorkbench } from '../shared/syntax/test/workbench.ts';
import { codebaseKnowledge } from './index.ts';

const { tutti, write } = await openWorkbench([codebaseKnowledge, codeReview]);
await write('site', {
  'package.json': {},
  'vite.config.ts':
    "export default { resolve: { alias: { '@': fileURLToPath(new URL('./src', import.meta.url)) } } };",
  'svelte.config.js': '',
  'src/lib/a.ts': "import '../App.vue';\nimport(`./${name}.ts`);",
  'src/App.vue': `\uFEFF<template><p>import x from './text'</p></template>\r
    <!-- <script>import './commented'</script> -->\r
    <script>export default {}</script>\r
    <script setup lang="ts" generic="T extends Map<string, 1>">\r
    import Card from '@/Card.svelte'; const same = (a: T) => a == 1;\r
    </script>`,
  'src/Split.vue': '<script src="./lib/a.ts"></script>',
  'src/Card.svelte': `<script module>import '$lib/a'</script>
    <script type="application/ld+json">{ "a": 1 }</script>{#await import('./Split.vue')}{/await}`,
  'src/page.astro':
    "---\nimport Card from './Card.svelte';\nif (a) return b;\n---\n<Card /><script>import './lib/a';</script>",
  'src/Broken.vue': '<template />\n<script>import {</script>',
  'src/post.mdx': "import './App.vue';",
});

it('graphs Vue, Svelte and Astro files, and names what it cannot follow', async () => {
  expect(await tutti.call('dependency-graph', { directory: 'site/src' })).toMatchObject({
    adjacencyList: {
      'App.vue': ['Card.svelte'],
      'Card.svelte': ['lib/a.ts', 'Split.vue'],
      'Split.vue': ['lib/a.ts'],
      'lib/a.ts': ['App.vue'],
      'page.astro': ['Card.svelte', 'lib/a.ts'],
    },
    unresolved: [],
    skipped: [
      { file: 'post.mdx' },
      { file: 'Broken.vue', reason: expect.stringContaining('syntax error on line 2') },
      { file: 'lib/a.ts', reason: expect.stringContaining('line 2 is named at run time') },
    ],
  });
});

it("explains and reviews a component, at the file's own lines", async () => {
  const filePath = 'site/src/App.vue';

  expect(await tutti.call('explain-module', { filePath })).toMatchObject({
    imports: [{ line: 5, resolved: 'site/src/Card.svelte' }],
  });
  expect((await tutti.call('suggest-improvements', { filePath })).suggestions).toMatchObject([
    { line: 5, rule: 'loose-equality' },
  ]);
});
