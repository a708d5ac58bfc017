import { expect, test } from 'vitest';
import { readHistory, withoutSecrets } from './history.ts';

test('a secret is found by declaration, by name at any depth, and inside a URL', () => {
  const harmless = { maxTokens: 5, url: 'https://example.com/a', options: { tags: ['x'] } };
  const args = {
    ...harmless,
    pin: '1234',
    options2: { headers: { Authorization: 'Bearer x' } },
    account: { apiKeys: ['x'] },
    database: 'postgres://app:hunter2@db/shop',
  };
  expect(withoutSecrets({ secrets: ['pin'], inputSchema: { properties: {} } }, args)).toEqual(harmless);
});

test('a stored call that names no kind is a call of a tool', () => {
  const call = { id: '1', server: 's', tool: 't', args: {}, whole: true, at: '', ms: 1, failed: false };
  expect(readHistory(JSON.stringify([call]))).toEqual([{ ...call, kind: 'tool' }]);
});
