import { join } from 'node:path';
import { SERVER_NAME } from '../../clients/names.ts';
import { valueAt } from '../files/edit.ts';
import { folderOf } from '../places.ts';
import { commandHook, HOOK_SECONDS, headersOf, type SetUp } from './set-up.ts';

const EVENTS = ['BeforeAgent', 'BeforeTool', 'AfterAgent', 'SessionEnd'];

export const gemini: SetUp = async ({ url, key, open }) => {
  const file = await open(join(folderOf('gemini'), 'settings.json'));
  const headers = headersOf(key);
  file.make([
    { path: ['mcpServers', SERVER_NAME], value: { httpUrl: `${url}/mcp/agent`, headers } },
    ...EVENTS.map((event) => commandHook('gemini', event, HOOK_SECONDS * 1_000)),
  ]);

  // A variable would win over the settings, and its endpoint would be sent the key.
  const variable = ['GEMINI_TELEMETRY_OTLP_ENDPOINT', 'OTEL_EXPORTER_OTLP_ENDPOINT'].find(
    (name) => process.env[name],
  );
  if (variable) return { otherTelemetry: variable };
  const otlpEndpoint = `${url}/otlp`;
  const set = (name: string) => valueAt(file.settings, ['telemetry', name]);
  const isInUse =
    set('enabled') === true || set('otlpEndpoint') !== undefined || set('outfile') !== undefined;
  if (isInUse && set('otlpEndpoint') !== otlpEndpoint) return { otherTelemetry: 'telemetry' };

  const telemetry = {
    enabled: true,
    target: 'local',
    otlpProtocol: 'http',
    otlpEndpoint,
    otlpHeaders: headers,
    logPrompts: false,
  };
  file.make(Object.entries(telemetry).map(([name, value]) => ({ path: ['telemetry', name], value })));
  return {};
};
