import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { createGunzip } from 'node:zlib';
import { ToolError } from '@tutti/wording';
import { checkIsText, type WorkerContext } from '@tutti/workbench';

const CHUNK_BYTES = 64 * 1_024;
/** A longer line is cut here, so that a file with no line ends cannot fill the memory. */
const LONGEST_LINE = 1_000_000;
const LONGEST_TAILED_LINE = 10_000;
const NEWLINE = 10;

/** A log of any size, plain or gzipped, of which only a little is in memory at a time. */
export class LogFile {
  readonly modifiedAt: number;
  readonly name: string;
  readonly #path: string;
  readonly #size: number;
  readonly #isGzipped: boolean;
  readonly #progress: WorkerContext['progress'];
  #cutAt: number | undefined;

  constructor(filePath: string, { files, progress }: WorkerContext) {
    this.name = filePath;
    this.#path = files.file(filePath, { field: 'filePath' });
    this.#progress = progress;
    ({ size: this.#size, mtimeMs: this.modifiedAt } = statSync(this.#path));
    const head = this.#bytes(0, CHUNK_BYTES);
    this.#isGzipped = head[0] === 0x1f && head[1] === 0x8b;
    if (!this.#isGzipped) checkStart(head.toString(), filePath);
  }

  /** Its lines in batches, up to where it ended when it was opened. */
  async *batches(): AsyncGenerator<string[]> {
    const bytes: Iterable<Buffer> | AsyncIterable<Buffer> = this.#isGzipped
      ? pipeline(this.#chunks(), createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
      : this.#chunks(Buffer.alloc(CHUNK_BYTES));
    const decoder = new StringDecoder();
    let unfinished: string | undefined;
    try {
      for await (const chunk of bytes) {
        const text = decoder.write(chunk);
        if (unfinished === undefined) checkStart(text, this.name);
        const lines = (unfinished === undefined ? withoutBom(text) : text).split('\n');
        lines[0] = `${unfinished ?? ''}${lines[0]}`.slice(0, LONGEST_LINE);
        if (lines[0].length === LONGEST_LINE) this.#cutAt = LONGEST_LINE;
        unfinished = lines.pop();
        yield text.includes('\r') || lines[0]?.endsWith('\r') ? lines.map(withoutReturn) : lines;
      }
    } catch (cause) {
      throw this.#unreadable(cause);
    }
    if (unfinished) yield [withoutReturn(unfinished)];
  }

  /** The last lines that pass a test, newest first. Only a gzipped file is read from its start. */
  async last(count: number, passes: (line: string) => boolean): Promise<string[]> {
    const keepable = (line: string) => {
      if (line.length > LONGEST_TAILED_LINE) this.#cutAt = LONGEST_TAILED_LINE;
      return kept(line, LONGEST_TAILED_LINE);
    };
    let found: string[] = [];
    if (this.#isGzipped) {
      for await (const lines of this.batches()) {
        found = [...lines.filter(passes).map(keepable).reverse(), ...found].slice(0, count);
      }
      return found;
    }
    for (const line of this.#backwards()) {
      if (passes(line) && found.push(keepable(line)) === count) break;
    }
    return found;
  }

  /** What was not read, so far. */
  notes(): string[] {
    return this.#cutAt
      ? [`${this.name}: of a longer line, only the first ${this.#cutAt} characters were read.`]
      : [];
  }

  /** With `reused`, a chunk holds only until the next is read, which spares the memory a heap of dead buffers. */
  *#chunks(reused?: Buffer): Generator<Buffer> {
    const descriptor = openSync(this.#path, 'r');
    try {
      for (let position = 0; position < this.#size; ) {
        const buffer = reused ?? Buffer.alloc(CHUNK_BYTES);
        const filled = readSync(
          descriptor,
          buffer,
          0,
          Math.min(CHUNK_BYTES, this.#size - position),
          position,
        );
        if (filled === 0) return;
        position += filled;
        yield buffer.subarray(0, filled);
        this.#progress({ progress: position, total: this.#size, message: 'Bytes read' });
      }
    } finally {
      closeSync(descriptor);
    }
  }

  *#backwards(): Generator<string> {
    if (this.#size === 0) return;
    let position = this.#size - Number(this.#bytes(this.#size - 1, 1)[0] === NEWLINE);
    let unfinished = Buffer.alloc(0);
    while (position > 0) {
      const length = Math.min(CHUNK_BYTES, position);
      position -= length;
      const bytes = Buffer.concat([this.#bytes(position, length), unfinished]);
      const firstEnd = bytes.indexOf(NEWLINE);
      unfinished = bytes.subarray(0, firstEnd === -1 ? LONGEST_LINE : firstEnd);
      if (firstEnd === -1) continue;
      yield* bytes
        .toString('utf8', firstEnd + 1)
        .split('\n')
        .reverse()
        .map(withoutReturn);
      this.#progress({ progress: this.#size - position, total: this.#size, message: 'Bytes read' });
    }
    yield withoutReturn(withoutBom(unfinished.toString()));
  }

  #bytes(position: number, length: number): Buffer {
    try {
      const descriptor = openSync(this.#path, 'r');
      const buffer = Buffer.alloc(length);
      const filled = readSync(descriptor, buffer, 0, length, position);
      closeSync(descriptor);
      return buffer.subarray(0, filled);
    } catch (cause) {
      throw this.#unreadable(cause);
    }
  }

  #unreadable(cause: unknown): unknown {
    if (cause instanceof ToolError || !(cause instanceof Error)) return cause;
    return new ToolError('invalid_argument', `${this.name} cannot be read: ${cause.message.split(',')[0]}.`);
  }
}

/** A copy to keep, of at most `max` characters. A slice would hold on to the whole chunk that it came from. */
export function kept(text: string, max: number): string {
  return Buffer.from(text.length > max ? `${text.slice(0, max)}…` : text).toString();
}

function checkStart(text: string, name: string): void {
  checkIsText(text.slice(0, 1_024), name);
  if (text.includes('\n') || !/\r[^\r]/.test(text)) return;
  throw new ToolError('invalid_argument', `${name} ends its lines with CR alone. Save it with LF or CRLF.`);
}

function withoutReturn(line: string): string {
  return line.endsWith('\r') ? line.slice(0, -1) : line;
}

function withoutBom(text: string): string {
  return text.replace(/^\uFEFF/, '');
}
