import { stripVTControlCharacters } from 'node:util';
import { counted } from '@tutti/wording';
import type { Format } from '../vocabulary.ts';
import { envelopeOf } from './envelopes.ts';
import { checkedFormat } from './formats.ts';
import type { LogFile } from './log-file.ts';
import { Timestamps } from './timestamps.ts';
import { isOfTrace } from './traces.ts';
import { type Reading, Writer } from './writer.ts';

/** How much of a log's start its format is told from. */
const SAMPLE = { lines: 2_000, characters: 2_000_000 };
/** Any further ones are read as one. */
const MOST_WRITERS = 200;
/** What journalctl says between boots. */
const MARKER = /^-- .* --$/;

/** Gives `visit` each entry of a log, together with its stack trace. Only each writer's come in order. */
export async function readEntries(file: LogFile, asked: Format | 'auto', visit: Reading['visit']) {
  const sample = await sampleOf(file);
  const envelope = envelopeOf(sample);
  const texts = sample
    .map((line) => envelope?.open(line)?.text ?? line)
    .filter((text) => text && !isOfTrace(text));
  const format = checkedFormat(texts, asked, envelope?.format);

  const assumptions = new Set<string>();
  const collectedAt = new Timestamps(file.modifiedAt, assumptions);
  const isTimed = sample.some((line) => envelope?.open(line)?.time);
  const broken = { count: 0, first: Infinity };
  let [totalLines, entries] = [0, 0];
  const reading: Reading = {
    format: envelope ? 'auto' : format,
    isSyslog: envelope?.format === 'syslog',
    times: () => new Timestamps(file.modifiedAt, isTimed ? new Set() : assumptions),
    visit(entry, source) {
      entries++;
      visit(entry, source);
    },
    onBrokenJson(number) {
      broken.count++;
      broken.first = Math.min(broken.first, number);
    },
  };

  const unnamed = new Writer(undefined, reading, collectedAt);
  const writers = new Map<string, Writer>();
  function writerOf(name: string): Writer {
    if (!writers.has(name) && writers.size < MOST_WRITERS) {
      const copy = structuredClone(name);
      writers.set(copy, new Writer(copy, reading, collectedAt));
    }
    return writers.get(name) ?? unnamed;
  }

  let latest = unnamed;
  for await (const lines of file.batches()) {
    for (const coloured of lines) {
      const line = plain(coloured);
      const opened = envelope?.open(line);
      totalLines++;
      // A line with no envelope is the rest of a message of several lines, or the collector's own.
      if (opened) latest = writerOf(opened.writer);
      else if (envelope && MARKER.test(line)) continue;
      latest.add(line, totalLines, opened);
    }
  }
  for (const writer of [unnamed, ...writers.values()]) writer.finish();

  const unread = file.notes();
  if (broken.count > 0) {
    unread.push(
      `${file.name}: ${counted(broken.count, 'line is', 'lines are')} not valid JSON, and so read as text. The first is line ${broken.first}.`,
    );
  }
  return { format, totalLines, entries, assumptions: [...assumptions], unread };
}

async function sampleOf(file: LogFile): Promise<string[]> {
  const sample: string[] = [];
  let characters = 0;
  for await (const lines of file.batches()) {
    for (const line of lines) characters += line.length;
    sample.push(...lines.map(plain).filter((line) => line.trim() && !MARKER.test(line)));
    if (sample.length >= SAMPLE.lines || characters >= SAMPLE.characters) break;
  }
  return sample;
}

function plain(line: string): string {
  return line.includes('\u001b') ? stripVTControlCharacters(line) : line;
}
