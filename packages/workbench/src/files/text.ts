import { readFileSync, statSync } from 'node:fs';
import { ToolError } from '@tutti/wording';

const DEFAULT_LIMIT_MB = 5;
const PRIVATE_KEY = /^-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----/m;

/**
 * Reads a UTF-8 file that `Confinement` has admitted. It blocks, so it belongs in a worker.
 * `shown` is the file's name in an error.
 */
export function readText(real: string, shown: string, { limitMb = DEFAULT_LIMIT_MB } = {}): string {
  const text = new TextDecoder().decode(readBytes(real, shown, limitMb));
  checkIsText(text, shown);
  return text;
}

/** Refuses what is binary, or a private key. For a file that is streamed, give it the start. */
export function checkIsText(text: string, shown: string): void {
  if (text.includes('\0')) {
    throw new ToolError(
      'invalid_argument',
      `${shown} is binary, or not saved as UTF-8. Give a UTF-8 text file.`,
    );
  }
  if (PRIVATE_KEY.test(text))
    throw new ToolError('forbidden', `${shown} holds a private key, which no tool reads.`);
}

function readBytes(real: string, shown: string, limitMb: number): Buffer {
  try {
    const megabytes = statSync(real).size / 1_000_000;
    if (megabytes <= limitMb) return readFileSync(real);
    throw new ToolError(
      'too_large',
      `${shown} has ${megabytes.toFixed(1)} MB, and ${limitMb} MB is the most that is read.`,
    );
  } catch (cause) {
    if (cause instanceof ToolError || !(cause instanceof Error)) throw cause;
    throw new ToolError('unavailable', `${shown} cannot be read: ${cause.message.split(',')[0]}.`);
  }
}
