import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { enter, expect, expectAccessible, test } from './fixtures.ts';

test.use({ serve: { args: ['--root', fileURLToPath(new URL('../packages/workbench', import.meta.url))] } });

async function call(page: Page, tool: string, field: string, value: string) {
  await page.goto('/inspector');
  await enter(page.getByLabel('Find a tool'), tool);
  await page.getByLabel(field, { exact: true }).fill(value);
  await page.getByRole('button', { name: 'Call', exact: true }).click();
}

test('shows findings as a table, code highlighted, and a diagram drawn', async ({ page }) => {
  await call(
    page,
    'analyze-diff',
    'diff',
    '--- a/src/a.ts\n+++ b/src/a.ts\n@@ -7 +7,2 @@\n+eval(x);\n+debugger;\n',
  );
  await expect(page.getByRole('row', { name: /error src\/a\.ts:7 eval/ })).toBeVisible({ timeout: 15_000 });
  await expectAccessible(page);

  await call(page, 'generate-unit-tests', 'code', 'export const isAdult = (age: number) => age >= 18;');
  await expect(page.getByRole('figure', { name: 'code' }).locator('.hljs-keyword').first()).toHaveText(
    'import',
    { timeout: 15_000 },
  );
  await expect(page.getByRole('button', { name: 'Copy code' })).toBeVisible();

  await call(page, 'dependency-graph', 'directory', 'src');
  const graph = page.getByRole('application', { name: 'adjacency list' });
  const folder = graph.getByRole('button', { name: /^files\// });
  await expect(folder).toBeVisible({ timeout: 15_000 });
  await page.getByRole('button', { name: 'Fold all' }).click();
  await expect(graph.getByRole('button', { name: 'confinement.ts' })).toBeHidden();
  await folder.press('Enter');
  await expect(graph.getByRole('button', { name: 'confinement.ts' })).toBeInViewport();

  const before = await folder.boundingBox();
  await folder.press('ArrowRight');
  await expect.poll(async () => (await folder.boundingBox()).x).toBeLessThan(before.x);
  await folder.press('+');
  await expect.poll(async () => (await folder.boundingBox()).width).toBeGreaterThan(before.width);
  await folder.press('f');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'confinement.ts' })).toBeInViewport();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(folder).toBeFocused();

  await page.getByText('Mermaid diagram', { exact: true }).click();
  await expect(page.getByRole('img', { name: 'mermaid diagram' })).toHaveAttribute('src', /confinement\.ts/, {
    timeout: 15_000,
  });

  await call(page, 'tail-log', 'filePath', 'package.json');
  await expect(page.getByRole('list', { name: 'lines' }).getByRole('listitem').last()).toHaveText('}');
  await call(page, 'generate-summary', 'filePath', 'src/index.ts');
  await expect(page.getByRole('region', { name: 'Result' }).locator('p > code').first()).toHaveText(
    'src/index.ts',
  );
});
