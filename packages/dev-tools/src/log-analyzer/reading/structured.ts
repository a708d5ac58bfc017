import type { Entry, Level } from '../vocabulary.ts';
import { levelNamed, levelNumbered, levelOfMessage } from './levels.ts';
import type { Timestamps } from './timestamps.ts';

type Fields = Record<string, unknown>;

const LOGFMT = /^(?:[\w.@-]+=(?:"(?:[^"\\]|\\.)*"|[^\s"]*) +){2}|^[\w.@-]+=\S+ [\w.@-]+=/;
const PAIR = /([\w.@-]+)=(?:"((?:[^"\\]|\\.)*)"|(\S*))/g;

type Parse = (line: string) => Fields | undefined;

/** pino, zap, slog and logrus put the level and the time first, in either order. */
const JSON_LEAD = new RegExp(String.raw`^\{${'"(level|time|ts|timestamp)": ?"?([^",{]*)"?, ?'.repeat(2)}`);
const LOGFMT_LEAD = new RegExp(`^${'(level|time|ts|timestamp)="?([^" ]*)"? '.repeat(2)}`);

/** An entry whose line is parsed only if its message is asked for, which in a big log few are. */
class Skimmed implements Entry {
  level: Level;
  time: number | undefined;
  readonly #line: string;
  readonly #parse: Parse;

  constructor(line: string, parse: Parse, level: Level, time: number | undefined) {
    this.level = level;
    this.time = time;
    this.#line = line;
    this.#parse = parse;
  }

  get message(): string {
    return messageOf(this.#parse(this.#line) ?? {}, this.#line);
  }
}

export function readJson(line: string, times: Timestamps): Entry | undefined {
  return line.startsWith('{') ? read(line, JSON_LEAD, jsonFields, times) : undefined;
}

export function readLogfmt(line: string, times: Timestamps): Entry | undefined {
  return read(line, LOGFMT_LEAD, logfmtFields, times);
}

function read(line: string, leadPattern: RegExp, parse: Parse, times: Timestamps): Entry | undefined {
  const lead = leadPattern.exec(line);
  if (lead && (lead[1] === 'level') !== (lead[3] === 'level')) {
    const [levelAt, timeAt] = lead[1] === 'level' ? [2, 4] : [4, 2];
    const level = levelOfValue(lead[levelAt]);
    if (level) return new Skimmed(line, parse, level, timeOfValue(lead[timeAt], times));
  }
  const fields = parse(line);
  return fields && entryOfFields(fields, line, times);
}

export function jsonFields(line: string): Fields | undefined {
  if (!line.startsWith('{')) return undefined;
  try {
    const fields: unknown = JSON.parse(line.endsWith(',') ? line.slice(0, -1) : line);
    return isFields(fields) ? fields : undefined;
  } catch {
    return undefined;
  }
}

export function logfmtFields(line: string): Fields | undefined {
  if (!LOGFMT.test(line)) return undefined;
  const fields: Fields = {};
  for (let pair = PAIR.exec(line); pair; pair = PAIR.exec(line)) {
    fields[pair[1] ?? ''] = pair[3] ?? pair[2]?.replaceAll('\\"', '"');
  }
  return fields;
}

/** Knows the field names of pino, Bunyan, Winston, zap, logrus, slog, Serilog, Python, ECS, MongoDB and Docker. */
function entryOfFields(fields: Fields, line: string, times: Timestamps): Entry {
  // Docker wraps each line of a container's own log.
  const inner = typeof fields.log === 'string' ? jsonFields(fields.log) : undefined;
  if (inner) return entryOfFields({ time: fields.time, ...inner }, line, times);

  const message = messageOf(fields, line);
  return { level: levelOf(fields) ?? levelOfMessage(message), time: timeOf(fields, times), message };
}

function messageOf(fields: Fields, line: string): string {
  const said = textOf(
    fields.msg ??
      fields.message ??
      fields['@m'] ??
      fields['@mt'] ??
      fields.MESSAGE ??
      fields.event ??
      fields.log,
  );
  const cause = textOf(fields.err ?? fields.error ?? fields.exception);
  return said && cause && !said.includes(cause) ? `${said}: ${cause}` : (said ?? cause ?? line);
}

function levelOf(fields: Fields): Level | undefined {
  const level =
    fields.level ??
    fields.severity ??
    fields.levelname ??
    fields.lvl ??
    fields['log.level'] ??
    fields['@l'] ??
    fields.Level ??
    fields.PRIORITY ??
    fields.s ??
    fields.at ??
    (isFields(fields.log) ? fields.log.level : undefined);
  // Monolog numbers its levels in hundreds, and names them as well.
  if (typeof fields.level_name === 'string') return levelNamed(fields.level_name);
  return levelOfValue(level);
}

function levelOfValue(level: unknown): Level | undefined {
  if (typeof level === 'number') return levelNumbered(level);
  if (typeof level !== 'string') return undefined;
  if (!/^\d/.test(level)) return levelNamed(level);
  return Number(level) < 100 ? levelNumbered(Number(level)) : undefined;
}

function timeOf(fields: Fields, times: Timestamps): number | undefined {
  const given =
    fields.time ??
    fields.timestamp ??
    fields.ts ??
    fields['@timestamp'] ??
    fields['@t'] ??
    fields.asctime ??
    fields.datetime ??
    fields.Timestamp ??
    fields.__REALTIME_TIMESTAMP ??
    fields.t;
  return timeOfValue(isFields(given) ? given.$date : given, times);
}

function timeOfValue(time: unknown, times: Timestamps): number | undefined {
  if (typeof time === 'number') return times.ofNumber(time);
  if (typeof time !== 'string') return undefined;
  return times.ofNumber(Number(time)) ?? times.in(time);
}

/** The first line of a text, or of an error's message. */
function textOf(value: unknown): string | undefined {
  const text = isFields(value) ? value.message : value;
  if (typeof text !== 'string' || text === '') return undefined;
  const end = text.indexOf('\n', 1);
  return end === -1 ? text : text.slice(0, end);
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}
