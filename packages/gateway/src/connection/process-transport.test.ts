import { createRequire } from 'node:module';
import { expect, it, vi } from 'vitest';
import { ProcessTransport } from './process-transport.ts';

// On Windows a shell starts in place of a missing command, and exits with 1. This is cross-spawn's own reading of that.
vi.mock('cross-spawn', async () => {
  const { spawn } = await import('node:child_process');
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const require = createRequire(import.meta.url);
  delete require.cache[require.resolve('cross-spawn/lib/enoent')];
  const { hookChildProcess } = require('cross-spawn/lib/enoent');
  platform.mockRestore();
  return {
    default(command) {
      const shell = spawn(process.execPath, ['-e', 'process.exit(1)'], { detached: true });
      hookChildProcess(shell, { original: { command } });
      return shell;
    },
  };
});

it('says that a command is missing when Windows tells so only after the start', async () => {
  const transport = new ProcessTransport(
    { kind: 'stdio', command: 'uvx', args: [], env: {}, cwd: '.' },
    () => {},
  );
  const closed = new Promise((resolve) => (transport.onclose = resolve));

  await transport.start();
  await closed;

  expect(transport.ending).toContain('"uvx" was not found');
});
