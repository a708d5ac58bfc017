import { homedir } from 'node:os';
import { join } from 'node:path';
import { SERVER_NAME } from '../../clients/names.ts';
import { type Edit, valueAt } from '../files/edit.ts';
import { connectionFileOf, folderOf } from '../places.ts';
import { commandHook, commandLine, HOOK_SECONDS, headersOf, type SetUp } from './set-up.ts';

const EVENTS = ['UserPromptSubmit', 'PreToolUse', 'Stop', 'SessionEnd'];
const HOOK_PATH = '/api/hooks/claude-code';

/** A file that might be committed gets commands that fetch the key, in place of the key. */
export const claudeCode: SetUp = async ({ url, key, open }) => {
  const folder = folderOf('claude-code');
  const headers = headersOf(key);
  const helper = commandLine('headers', connectionFileOf('claude-code'));

  const state = await open(join(process.env.CLAUDE_CONFIG_DIR ? folder : homedir(), '.claude.json'));
  const signIn: Record<string, Edit['value']> = state.mightBeCommitted
    ? { headersHelper: helper }
    : { headers };
  state.make([
    { path: ['mcpServers', SERVER_NAME], value: { type: 'http', url: `${url}/mcp/agent`, ...signIn } },
  ]);

  const file = await open(join(folder, 'settings.json'));
  const isShared = file.mightBeCommitted;
  // Claude Code sends no HTTP hook to a private network. A command also keeps prompts on this machine.
  const isHere = ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname);
  const hook = { type: 'http', url: url + HOOK_PATH, headers, timeout: HOOK_SECONDS };
  const httpHook = (event: string): Edit => ({
    path: ['hooks', event],
    value: { hooks: [hook] },
    mark: HOOK_PATH,
  });
  file.make(
    EVENTS.map((event) =>
      isShared || !isHere ? commandHook('claude-code', event, HOOK_SECONDS) : httpHook(event),
    ),
  );

  const nextStep = file.isPlainJson
    ? undefined
    : `Claude Code ignores all of ${file.path} while it has comments or trailing commas. Take them out: until then Tutti gets no hooks and no usage.`;
  const endpoint = `${url}/otlp/v1/logs`;
  const otherTelemetry = otherTelemetryIn(file.settings, endpoint, isShared);
  if (otherTelemetry) return { otherTelemetry, nextStep };

  // These concern logs alone, so metrics and traces go where they went.
  const env = {
    CLAUDE_CODE_ENABLE_TELEMETRY: '1',
    OTEL_LOGS_EXPORTER: 'otlp',
    OTEL_LOGS_EXPORT_INTERVAL: '1000',
    OTEL_EXPORTER_OTLP_LOGS_PROTOCOL: 'http/json',
    OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: endpoint,
    ...(!isShared && { OTEL_EXPORTER_OTLP_LOGS_HEADERS: `Authorization=Bearer ${key}` }),
  };
  file.make(Object.entries(env).map(([name, value]) => ({ path: ['env', name], value })));
  if (isShared) file.make([{ path: ['otelHeadersHelper'], value: helper }]);
  return { nextStep };
};

/** The setting that Tutti's would override, or whose collector would be sent Tutti's key. */
function otherTelemetryIn(settings: unknown, endpoint: string, usesHelper: boolean): string | undefined {
  const variable = (name: string) => {
    const value = valueAt(settings, ['env', name]) ?? process.env[name];
    return typeof value === 'string' ? value : '';
  };
  if (valueAt(settings, ['otelHeadersHelper']) !== undefined) return 'otelHeadersHelper';

  const logsGoTo =
    variable('OTEL_EXPORTER_OTLP_LOGS_ENDPOINT') || `${variable('OTEL_EXPORTER_OTLP_ENDPOINT')}/v1/logs`;
  const exporters = [
    ...(logsGoTo === endpoint ? [] : ['OTEL_LOGS_EXPORTER']),
    ...(usesHelper ? ['OTEL_METRICS_EXPORTER', 'OTEL_TRACES_EXPORTER'] : []),
  ];
  // The headers for all signals win over those for logs, and would bring Tutti the collector's key.
  return [...exporters, 'OTEL_EXPORTER_OTLP_HEADERS'].find((name) => !['', 'none'].includes(variable(name)));
}
