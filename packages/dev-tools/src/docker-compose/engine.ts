import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { shortened } from '@tutti/core';
import { z } from 'zod';

const PATIENCE_MS = 10_000;

const Container = z
  .object({
    Service: z.string(),
    Name: z.string().optional(),
    Image: z.string().optional(),
    State: z.string(),
    Status: z.string().optional(),
    Health: z.string().optional(),
    Publishers: z
      .array(z.object({ TargetPort: z.int(), PublishedPort: z.int(), Protocol: z.string() }))
      .nullish(),
  })
  .transform(({ Service, Name, Image, State, Status, Health, Publishers }) => ({
    name: Service,
    container: Name,
    image: Image ?? null,
    state: State,
    status: Status,
    health: Health || undefined,
    // Each port is listed for IPv4, and again for IPv6.
    ports: [
      ...new Set(
        Publishers?.map(
          (port) =>
            `${port.PublishedPort ? `${port.PublishedPort}:` : ''}${port.TargetPort}/${port.Protocol}`,
        ),
      ),
    ],
  }));

const Failure = z.object({
  code: z.unknown().optional(),
  killed: z.boolean().optional(),
  stderr: z.string().optional(),
});

/** Asks the Docker CLI for a Compose file's containers, or tells why it could not. */
export async function containersOf(file: string, signal: AbortSignal) {
  // A Compose file can put any variable into what Docker prints, so Tutti's own are withheld.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(?:TUTTI|GITHUB)_/.test(name)),
  );
  const args = ['compose', '-f', file, 'ps', '--all', '--format', 'json'];
  try {
    const { stdout } = await promisify(execFile)('docker', args, {
      env,
      signal,
      timeout: PATIENCE_MS,
      maxBuffer: 20e6,
    });
    // Before 2.21, Compose printed one list instead of a line for each container.
    const printed = stdout.trimStart().startsWith('[')
      ? [stdout]
      : stdout.split('\n').filter((line) => line.trim());
    return { containers: z.array(Container).parse(printed.flatMap((json): unknown => JSON.parse(json))) };
  } catch (cause) {
    signal.throwIfAborted();
    const { code, killed, stderr = '' } = Failure.parse(cause);
    if (code === 'ENOENT') return { failure: 'Docker is not installed' };
    if (killed) return { failure: `Docker did not answer in ${PATIENCE_MS / 1_000} s` };
    // Other complaints may quote the project's .env file.
    const complaint = /^.*(?:daemon|docker API|not a docker command|unknown (?:shorthand )?flag).*$/im.exec(
      stderr,
    )?.[0];
    return {
      failure: complaint
        ? shortened(complaint, 200).replace(/[.?]$/, '')
        : '"docker compose ps" failed; run it to see why',
    };
  }
}
