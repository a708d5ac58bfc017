import { ToolError } from '@tutti/wording';
import type { Entry, Format, Level } from '../vocabulary.ts';
import { learnHeader, splitterFor } from './header.ts';
import { levelNumbered, levelOfMessage } from './levels.ts';
import { jsonFields, logfmtFields, readJson, readLogfmt } from './structured.ts';
import type { Timestamps } from './timestamps.ts';

const PRIORITY = /^<(\d{1,3})>/;
const RFC_5424 = /^<(\d{1,3})>1 (\S+) \S+ \S+ \S+ \S+ (?:-|(?:\[(?:[^\]\\]|\\.)*\])+) ?(.*)/;
const BSD_SYSLOG = /^(?:<\d{1,3}>)?(?:[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d|\d{4}-\S+) [\w.-]+ [^\s:]+: /;
const ACCESS = /^(?:\S+ ){3,4}\[([^\]]+)\] "(?:([A-Z]+) ([^\s?"]*))?(?:[^"\\]|\\.)*" (\d{3}) /;

const RECOGNISERS: [Format, (line: string) => unknown][] = [
  ['json', jsonFields],
  ['access', (line) => ACCESS.test(line)],
  ['logfmt', logfmtFields],
  ['syslog', (line) => RFC_5424.test(line) || (BSD_SYSLOG.test(line) && !/^\S+ [A-Z]{4,8} /.test(line))],
];

export interface LineReader {
  format: Format;
  /** Undefined for a line that lacks the log's header, such as one of a stack trace. */
  read(line: string): Entry | undefined;
  readBare(line: string): Entry;
}

/** Logs are often mixed, so every reader also takes JSON, and text with the header that the sample shows. */
export function readerFor(sample: readonly string[], asked: Format | 'auto', times: Timestamps): LineReader {
  const counts = RECOGNISERS.map(([format, fits]) => ({ format, count: sample.filter(fits).length }));
  const found = counts.find(({ count }) => count > sample.length / 2)?.format ?? 'plain';
  const format = asked === 'auto' ? found : asked;
  if (sample.length > 0 && counts.some((each) => each.format === format && each.count === 0)) {
    throw new ToolError(
      'invalid_argument',
      `format: the log looks like ${found}, not ${format}. Leave it out.`,
    );
  }

  if (found === 'plain' && /^(?:[[{]\s*$|\[\s*\{\s*")/.test(sample[0] ?? '')) {
    throw new ToolError(
      'invalid_argument',
      'The log is JSON, but not one entry on each line. jq -c can rewrite it so.',
    );
  }

  const text = sample.filter((line) => !line.startsWith('{') && !(format === 'access' && ACCESS.test(line)));
  const header = learnHeader(text.map((line) => line.replace(PRIORITY, '')));
  const split = splitterFor(header);

  function readText(line: string): Entry | undefined {
    const priority = line.startsWith('<') ? PRIORITY.exec(line) : null;
    const parts = split(priority ? line.slice(priority[0].length) : line);
    if (!parts) return undefined;
    const { head, message } = parts;
    const level = priority ? levelOfPriority(priority[1]) : (parts.level ?? levelOfMessage(message));
    return { level, time: header.time && times.in(head), message };
  }

  function readOwn(line: string): Entry | undefined {
    if (format === 'access') return readAccess(line, times);
    if (format === 'logfmt') return readLogfmt(line, times);
    return format === 'syslog' ? readSyslog(line, times) : undefined;
  }

  return {
    format,
    read: (line) => readJson(line, times) ?? readOwn(line) ?? readText(line),
    readBare: (line) => ({
      level: levelOfMessage(line),
      time: /^\W?\d/.test(line) ? times.in(line.slice(0, 40)) : undefined,
      message: line,
    }),
  };
}

function readSyslog(line: string, times: Timestamps): Entry | undefined {
  const [, priority, time = '', message = ''] = RFC_5424.exec(line) ?? [];
  return priority ? { level: levelOfPriority(priority), time: times.in(time), message } : undefined;
}

/** A request's pattern is its method, its route and its status. */
function readAccess(line: string, times: Timestamps): Entry | undefined {
  const [, time, method = '-', path = '-', status = ''] = ACCESS.exec(line) ?? [];
  if (time === undefined) return undefined;
  const route = path.replaceAll(/\/(?!v\d+(?:\/|$))[^/\d]*\d[^/]*/g, '/<*>');
  return {
    level: levelOfStatus(status),
    time: times.in(time),
    message: `${method} ${route} ${status}`,
    isTemplate: true,
  };
}

function levelOfStatus(status: string): Level {
  if (status >= '500') return 'error';
  return status >= '400' ? 'warn' : 'info';
}

function levelOfPriority(priority: string | undefined): Level {
  return levelNumbered(Number(priority) % 8);
}
