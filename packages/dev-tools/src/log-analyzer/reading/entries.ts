import { stripVTControlCharacters } from 'node:util';
import { type Entry, type Format, isError } from '../vocabulary.ts';
import { type LineReader, readerFor } from './formats.ts';
import { kept, type LogFile } from './log-file.ts';
import { Timestamps } from './timestamps.ts';

/** How much of a log's start its layout is learnt from. */
const SAMPLE = { lines: 2_000, characters: 2_000_000 };
const STACK_LINES = 6;

const INDENTED = /^(?:\s|[}\])]+[,;]?$)/;
const TRACE_LINE =
  /^(?:Caused by:|Suppressed:|During handling of|The above exception|goroutine \d+ \[|\.\.\. \d+ )/;
const EXCEPTION = /^(?:Uncaught )?[\w.$\\]*(?:Error|Exception|Interrupt)(?: \[\w+\])?(?::|$)/;
const TRACEBACK = 'Traceback (most recent call last)';

/** Where an entry stands in its file. */
export interface Source {
  number: number;
  line: string;
  stack: string[];
}

type Visit = (entry: Entry, source: Source) => void;

/** Gives `visit` each entry of a log, together with the stack trace that follows it. */
export async function readEntries(file: LogFile, format: Format | 'auto', visit: Visit) {
  const timestamps = new Timestamps(file.modifiedAt);
  const reader = readerFor(await sampleOf(file), format, timestamps);
  const assembler = new Assembler(reader, visit);
  for await (const lines of file.batches()) for (const line of lines) assembler.add(plain(line));
  assembler.finish();
  const { totalLines, entries } = assembler;
  return { format: reader.format, totalLines, entries, notes: [...timestamps.assumptions] };
}

async function sampleOf(file: LogFile): Promise<string[]> {
  const sample: string[] = [];
  let characters = 0;
  for await (const lines of file.batches()) {
    for (const line of lines) characters += line.length;
    sample.push(...lines.map(plain).filter((line) => line.trim() && !INDENTED.test(line)));
    if (sample.length >= SAMPLE.lines || characters >= SAMPLE.characters) break;
  }
  return sample;
}

function plain(line: string): string {
  return line.includes('\u001b') ? stripVTControlCharacters(line) : line;
}

/** Joins lines into entries. An entry is whole only when the next begins. */
class Assembler {
  totalLines = 0;
  entries = 0;
  readonly #reader: LineReader;
  readonly #visit: Visit;
  #open: { entry: Entry; source: Source; inTraceback: boolean } | undefined;

  constructor(reader: LineReader, visit: Visit) {
    this.#reader = reader;
    this.#visit = visit;
  }

  add(line: string): void {
    this.totalLines++;
    const headed = this.#reader.read(line);
    if (!headed && (line.trim() === '' || this.#continues(line))) return;

    this.finish();
    const entry = headed ?? this.#reader.readBare(line);
    const source = { number: this.totalLines, line, stack: [] };
    this.#open = { entry, source, inTraceback: !headed && line.startsWith(TRACEBACK) };
  }

  finish(): void {
    if (!this.#open) return;
    this.entries++;
    this.#visit(this.#open.entry, this.#open.source);
    this.#open = undefined;
  }

  #continues(line: string): boolean {
    const open = this.#open;
    if (!open) return false;
    const { entry, source } = open;
    // After an entry that is no error, or has its trace already, an exception is news of its own.
    const awaitsTrace =
      entry.time !== undefined &&
      source.stack.length === 0 &&
      (isError(entry.level) || entry.level === 'warn');
    const isChained = TRACE_LINE.test(source.stack.at(-1) ?? '');

    if (line.startsWith(TRACEBACK)) {
      if (!awaitsTrace && !isChained) return false;
      open.inTraceback = true;
    } else if (open.inTraceback && !INDENTED.test(line)) {
      // Python names the exception last.
      open.inTraceback = false;
      if (entry.message.startsWith(TRACEBACK)) open.entry = { ...entry, message: line };
    } else if (!INDENTED.test(line) && !TRACE_LINE.test(line) && !(awaitsTrace && EXCEPTION.test(line))) {
      return false;
    }
    // The last place always holds the latest line, which is where a cause stands.
    source.stack[Math.min(source.stack.length, STACK_LINES - 1)] = line.trim();
    return true;
  }
}

export function keptStack({ stack }: Source): string[] | undefined {
  return stack.length > 0 ? stack.map((line) => kept(line, 200)) : undefined;
}
