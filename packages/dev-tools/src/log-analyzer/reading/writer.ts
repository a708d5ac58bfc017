import { type Entry, type Format, isTrouble } from '../vocabulary.ts';
import type { Opened } from './envelopes.ts';
import { formatOf, type LineReader, readerFor } from './formats.ts';
import type { Timestamps } from './timestamps.ts';
import { isOfTrace, OpenEntry } from './traces.ts';

/** How much of a writer's start its layout is learnt from. */
const SAMPLE = { lines: 2_000, characters: 300_000 };

const NO_STACK: readonly string[] = [];

/** Where an entry stands in its file. */
export interface Source {
  number: number;
  line: string;
  stack: readonly string[];
}

export interface Reading {
  format: Format | 'auto';
  isSyslog: boolean;
  times: () => Timestamps;
  visit: (entry: Entry, source: Source) => void;
  onBrokenJson: (number: number) => void;
}

/** Joins the lines of one service or program into entries. An entry is whole only when the next begins. */
export class Writer {
  readonly #name: string | undefined;
  readonly #reading: Reading;
  readonly #collectedAt: Timestamps;
  #reader: LineReader | undefined;
  #waiting: [line: string, number: number, opened: Opened | undefined][] = [];
  #characters = 0;
  #open: OpenEntry | undefined;
  /** In place of that, an entry that tells of no trouble. Most are such, and get no more lines. */
  #quiet: (Source & { entry: Entry; text: string }) | undefined;

  constructor(name: string | undefined, reading: Reading, collectedAt: Timestamps) {
    this.#name = name;
    this.#reading = reading;
    this.#collectedAt = collectedAt;
  }

  add(line: string, number: number, opened?: Opened): void {
    if (this.#reader) {
      this.#read(this.#reader, line, number, opened);
      return;
    }
    // Among other writers' lines, a slice would keep its whole chunk of the file in memory.
    this.#waiting.push(opened ? structuredClone([line, number, opened]) : [line, number, opened]);
    this.#characters += line.length;
    if (this.#waiting.length >= SAMPLE.lines || this.#characters >= SAMPLE.characters) this.#learn();
  }

  finish(): void {
    if (!this.#reader) this.#learn();
    this.#close();
  }

  #learn(): void {
    const { format, isSyslog, times } = this.#reading;
    const sample = this.#waiting
      .map(([line, , opened]) => opened?.text ?? line)
      .filter((text) => text.trim() && !isOfTrace(text));
    const reader = readerFor(sample, format === 'auto' ? formatOf(sample) : format, times(), isSyslog);
    this.#reader = reader;
    for (const waiting of this.#waiting.splice(0)) this.#read(reader, ...waiting);
  }

  #read(reader: LineReader, line: string, number: number, opened: Opened | undefined): void {
    const text = (opened?.text ?? line).trimEnd();
    const headed = reader.read(text);
    if (headed) {
      if (this.#open?.takesHeaded(headed, text)) return;
    } else {
      if (this.#quiet) this.#open = new OpenEntry(this.#quiet.entry, this.#quiet, this.#quiet.text, false);
      this.#quiet = undefined;
      if (text.startsWith('{"')) this.#reading.onBrokenJson(number);
      else if (text.trim() === '' || this.#open?.takesBare(text, !this.#reading.isSyslog)) return;
    }

    this.#close();
    let entry = headed ?? reader.readBare(text);
    if (opened) entry = this.#completed(entry, opened, headed !== undefined);
    if (headed && !isTrouble(entry.level) && !text.endsWith(':'))
      this.#quiet = { entry, number, line, text, stack: NO_STACK };
    else this.#open = new OpenEntry(entry, { number, line }, text, !headed);
  }

  /** A collector's time has a zone more often than a program's. Its level is the same for all that a program prints. */
  #completed(entry: Entry, { time, level }: Opened, isHeaded: boolean): Entry {
    if (time !== undefined)
      entry.time = this.#collectedAt.ofNumber(Number(time)) ?? this.#collectedAt.in(time) ?? entry.time;
    if (level && (!isHeaded || entry.level === 'unknown')) entry.level = level;
    entry.writer = this.#name;
    return entry;
  }

  #close(): void {
    const last = this.#quiet ?? this.#open;
    if (last) this.#reading.visit(last.entry, last);
    this.#quiet = undefined;
    this.#open = undefined;
  }
}
