import { counted } from '@tutti/wording';
import type { WorkerContext } from '@tutti/workbench';
import { Miner } from './mining/miner.ts';
import { readEntries } from './reading/entries.ts';
import { LogFile } from './reading/log-file.ts';
import { type Format, isError } from './vocabulary.ts';

const MINUTE_MS = 60_000;
const TOP_ERRORS = 10;

export async function analyze(input: { filePath: string; format: Format | 'auto' }, worker: WorkerContext) {
  const miner = new Miner({ withLines: false });
  const levels = { fatal: 0, error: 0, warn: 0, info: 0, debug: 0, trace: 0, unknown: 0 };
  const errorsByMinute = new Map<number, number>();
  let [start, end] = [Infinity, -Infinity];

  const { assumptions, unread, ...read } = await readEntries(
    new LogFile(input.filePath, worker),
    input.format,
    (entry, source) => {
      const { level, time } = entry;
      levels[level]++;
      if (isError(level)) miner.add(entry, source);
      if (time === undefined) return;
      if (time < start) start = time;
      if (time > end) end = time;
      if (!isError(level)) return;
      const minute = time - (time % MINUTE_MS);
      errorsByMinute.set(minute, (errorsByMinute.get(minute) ?? 0) + 1);
    },
  );

  const patterns = miner.patterns();
  const [worst] = [...errorsByMinute].toSorted((a, b) => b[1] - a[1]);
  const untimed =
    read.entries > 0 && start > end
      ? [`${input.filePath}: no date was found whose day and month are certain, so there is no time range.`]
      : [];
  return {
    ...read,
    levels: { ...levels, error: levels.error + levels.fatal },
    topErrors: patterns.slice(0, TOP_ERRORS).map((top) => ({ ...top, examples: top.examples.slice(0, 1) })),
    errorPatternCount: patterns.length,
    timeRange: start <= end ? { start: instant(start), end: instant(end) } : null,
    worstMinute: worst ? { start: instant(worst[0]), errors: worst[1] } : null,
    notes: [...unread, ...assumptions, ...untimed, ...unlevelled(levels.unknown), ...miner.notes()],
  };
}

export async function findPatterns(
  input: { filePath: string; minCount: number; allLevels: boolean; withLines: boolean },
  worker: WorkerContext,
) {
  const miner = new Miner(input);
  let unknown = 0;
  const { totalLines, unread } = await readEntries(
    new LogFile(input.filePath, worker),
    'auto',
    (entry, source) => {
      if (input.allLevels || isError(entry.level)) miner.add(entry, source);
      else if (entry.level === 'unknown') unknown++;
    },
  );
  const patterns = miner.patterns().filter(({ count }) => count >= input.minCount);
  return { patterns, totalLines, notes: [...unread, ...unlevelled(unknown), ...miner.notes()] };
}

/** The last lines that hold `filter`, newest first. */
export async function tail(
  input: { filePath: string; count: number; filter: string },
  worker: WorkerContext,
) {
  const wanted = input.filter.toLowerCase();
  const file = new LogFile(input.filePath, worker);
  const newestFirst = await file.last(input.count, (line) => line.toLowerCase().includes(wanted));
  return { newestFirst, notes: file.notes() };
}

function unlevelled(count: number): string[] {
  if (count === 0) return [];
  return [
    `No level is given on ${counted(count, 'entry', 'entries')}. Where a line has none, it counts as an error only if it says so, with a word such as "failed".`,
  ];
}

function instant(time: number): string {
  return new Date(time).toISOString();
}
