import { ToolError } from '@tutti/wording';
import type { Entry, Format, Level } from '../vocabulary.ts';
import { levelOfPriority } from './envelopes.ts';
import { learnHeader, splitterFor } from './header.ts';
import { levelOfMessage } from './levels.ts';
import { jsonFields, logfmtFields, readJson, readLogfmt } from './structured.ts';
import type { Timestamps } from './timestamps.ts';

const PRIORITY = /^<(\d{1,3})>/;
const ACCESS = /^(?:\S+ ){3,4}\[([^\]]+)\] "(?:([A-Z]+) ([^\s?"]*))?(?:[^"\\]|\\.)*" (\d{3}) /;

const RECOGNISERS: [Format, (line: string) => unknown][] = [
  ['json', jsonFields],
  ['access', (line) => ACCESS.test(line)],
  ['logfmt', logfmtFields],
];

export interface LineReader {
  /** Undefined for a line that lacks the log's header, such as one of a stack trace. */
  read(line: string): Entry | undefined;
  readBare(line: string): Entry;
}

export function formatOf(sample: readonly string[]): Format {
  return RECOGNISERS.find(([, fits]) => sample.filter(fits).length > sample.length / 2)?.[0] ?? 'plain';
}

/** The format to read a log in. `outer` is its envelope's, if that has one. */
export function checkedFormat(sample: readonly string[], asked: Format | 'auto', outer?: Format): Format {
  const found = outer ?? formatOf(sample);
  const format = asked === 'auto' ? found : asked;
  const fits = RECOGNISERS.find(([name]) => name === format)?.[1];
  if (sample.length > 0 && format !== found && format !== 'plain' && !(fits && sample.some(fits))) {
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
  return format;
}

/** Logs are often mixed, so every reader also takes JSON, and text with the header that the sample shows. */
export function readerFor(
  sample: readonly string[],
  format: Format,
  times: Timestamps,
  isSyslog: boolean,
): LineReader {
  const text = sample.filter((line) => !line.startsWith('{') && !(format === 'access' && ACCESS.test(line)));
  const learnt = learnHeader(text.map((line) => line.replace(PRIORITY, '')));
  // Most of syslog's programs add no header, and a time in their messages is part of what they say.
  const header = isSyslog && learnt.level === undefined ? learnHeader([]) : learnt;
  const split = splitterFor(header);

  function readText(line: string): Entry | undefined {
    const priority = line.startsWith('<') ? PRIORITY.exec(line) : null;
    const parts = split(priority ? line.slice(priority[0].length) : line);
    if (!parts) return undefined;
    const { head, message } = parts;
    const level = levelOfPriority(priority?.[1]) ?? parts.level ?? levelOfMessage(message);
    return { level, time: header.time && times.in(head), message };
  }

  function readOwn(line: string): Entry | undefined {
    if (format === 'access') return readAccess(line, times);
    return format === 'logfmt' ? readLogfmt(line, times) : undefined;
  }

  return {
    read: (line) => readJson(line, times) ?? readOwn(line) ?? readText(line),
    readBare: (line) => ({
      level: levelOfMessage(line),
      time: /^\W?\d/.test(line) ? times.in(line.slice(0, 40)) : undefined,
      message: line.trimStart(),
    }),
  };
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
