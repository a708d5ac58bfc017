import { ToolError } from '@tutti/wording';
import { checkJson, type JsonLimits, tooLarge } from './json.ts';

const NEWLINE = 0x0a;
const END_BYTES = 200;

export interface Line {
  /** Without its newline. Of a line that was cut, the beginning. */
  bytes: Buffer;
  /** The last bytes of a line that was cut. */
  end?: Buffer | undefined;
}

/** Splits a stream into lines. Unlike `readline`, it holds only so much of one, however long that runs. */
export class LineSplitter {
  readonly #mostBytes: number;
  #parts: Uint8Array[] = [];
  #length = 0;
  #end = Buffer.alloc(0);

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  /** Gives the lines that `chunk` completes. */
  push(chunk: Uint8Array): Line[] {
    const lines = [];
    let from = 0;
    for (let to; (to = chunk.indexOf(NEWLINE, from)) !== -1; from = to + 1) {
      this.#hold(chunk.subarray(from, to));
      lines.push(this.#take());
    }
    if (from < chunk.length) this.#hold(chunk.subarray(from));
    return lines;
  }

  /** Gives the last line, if no newline ended it. */
  flush(): Line[] {
    return this.#length > 0 ? [this.#take()] : [];
  }

  #hold(part: Uint8Array): void {
    if (this.#length < this.#mostBytes) this.#parts.push(part);
    this.#length += part.length;
    this.#end = Buffer.concat([this.#end, part.subarray(-END_BYTES)]).subarray(-END_BYTES);
  }

  #take(): Line {
    const bytes = Buffer.concat(this.#parts, Math.min(this.#length, this.#mostBytes));
    const end = this.#length > this.#mostBytes ? this.#end : undefined;
    [this.#parts, this.#length, this.#end] = [[], 0, Buffer.alloc(0)];
    return { bytes, end };
  }
}

/** Why a line of JSON is not to be parsed, if it is past a limit. */
export function refusalOf({ bytes, end }: Line, limits: JsonLimits, what: string): ToolError | undefined {
  if (end) return tooLarge(what, `${limits.megabytes} MB`);
  try {
    checkJson(bytes, limits, what);
    return undefined;
  } catch (error) {
    if (error instanceof ToolError) return error;
    throw error;
  }
}

const ID = String.raw`"id"\s*:\s*(\d{1,15}|"[\w.:-]{1,100}")`;
const PLAIN_FIELD = String.raw`\s*"(?:jsonrpc|method)"\s*:\s*"[^"]*"\s*`;
const ID_FIRST = new RegExp(String.raw`^[^{]*\{(?:${PLAIN_FIELD},)*\s*${ID}`);
const ID_LAST = new RegExp(String.raw`${ID}\s*(?:,${PLAIN_FIELD})*\}\s*$`);

/** The id of a JSON-RPC message that is not parsed, so that whoever waits for it can be told. It stands at one end. */
export function idIn({ bytes, end = bytes.subarray(-END_BYTES) }: Line): string | number | undefined {
  const id = (ID_FIRST.exec(bytes.toString('utf8', 0, END_BYTES)) ?? ID_LAST.exec(end.toString()))?.[1];
  if (id === undefined) return undefined;
  return id.startsWith('"') ? id.slice(1, -1) : Number(id);
}
