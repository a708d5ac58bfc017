import { join } from 'node:path';
import { SERVER_NAME } from '../../clients/names.ts';
import { valueAt } from '../files/edit.ts';
import { folderOf } from '../places.ts';
import { commandHook, HOOK_SECONDS, headersOf, type SetUp } from './set-up.ts';

/** Codex gives a session's last hook no longer. */
const END_SECONDS = 3;

const EXPORTER = ['otel', 'exporter', 'otlp-http'];

export const codex: SetUp = async ({ url, key, open }) => {
  const folder = folderOf('codex');
  const hooks = await open(join(folder, 'hooks.json'));
  hooks.make([
    ...['UserPromptSubmit', 'PreToolUse', 'Stop'].map((event) => commandHook('codex', event, HOOK_SECONDS)),
    commandHook('codex', 'SessionEnd', END_SECONDS),
  ]);
  const nextStep =
    "Codex runs a hook only once you trust it. Start Codex, and trust Tutti's four with /hooks: until then a stop refuses only Tutti's own tools.";

  const config = await open(join(folder, 'config.toml'));
  const headers = headersOf(key);
  config.make([
    { path: ['mcp_servers', SERVER_NAME], value: { url: `${url}/mcp/agent`, http_headers: headers } },
  ]);

  const endpoint = `${url}/otlp/v1/logs`;
  const exporter = valueAt(config.settings, ['otel', 'exporter']) ?? 'none';
  if (exporter !== 'none' && valueAt(exporter, ['otlp-http', 'endpoint']) !== endpoint)
    return { otherTelemetry: 'otel.exporter', nextStep };
  config.make([{ path: EXPORTER, value: { endpoint, protocol: 'binary', headers } }]);
  return { nextStep };
};
