import type { Format, Level } from '../vocabulary.ts';
import { levelNumbered } from './levels.ts';
import { jsonFields } from './structured.ts';

/** A line as its program wrote it, and what the collector added. */
export interface Opened {
  text: string;
  /** The service, pod or program. Each has its own layout, and its lines may lie between others'. */
  writer: string;
  time?: string | undefined;
  level?: Level | undefined;
}

/** What a collector, such as Compose or journald, puts around each line. */
export interface Envelope {
  /** Set where it decides the log's format, whatever is inside. */
  format?: Format;
  open(line: string): Opened | undefined;
}

const COLLECTED_AT = String.raw`\d{4}-\d\d-\d\dT[\d:]{8}\.\d{9}(?:Z|[+-][\d:]{5})`;
const COMPOSE = new RegExp(
  String.raw`^(?!\d{4}-|[A-Z]+ )(\w[\w.-]*) +\|(?: |$)(?:(${COLLECTED_AT})(?: |$))?`,
);
const KUBECTL = new RegExp(String.raw`^\[(pod/[^\]\s]+)\](?: |$)(?:(${COLLECTED_AT})(?: |$))?`);
/** `--timestamps`, and the files of a Kubernetes node. */
const STAMPED = new RegExp(`^()(${COLLECTED_AT})(?: std(?:out|err) [FP])?(?: |$)`);

const SYSLOG_TIME = String.raw`[A-Z][a-z]{2} [ \d]?\d [\d:]{8}(?:\.\d+)?|\d{4}-\d\d-\d\dT\S+|[A-Z][a-z]{2} \d{4}-\d\d-\d\d [\d:]{8} \S+`;
const PROGRAM = String.raw`([^\s:[]+|[^:[]{1,40}(?=\[\d+\]))(?:\[\d+\](?: \([^)]*\))?| [\d.]+)?`;
const SYSLOG = new RegExp(
  String.raw`^(?:<(\d{1,3})>)?(${SYSLOG_TIME}) (?![A-Z]{4,8} |(?:info|warn|error|debug) )[\w.-]+ ${PROGRAM}:(?: |$)(?:\[ *\d+\.\d{6}\] )?`,
);
const RFC_5424 = /^<(\d{1,3})>1 (\S+) \S+ (\S+) \S+ \S+ (?:-|(?:\[(?:[^\]\\]|\\.)*\])+) ?/;

function prefixed(prefix: RegExp): Envelope {
  return {
    open(line) {
      const match = prefix.exec(line);
      return match
        ? { writer: match[1] ?? '', time: match[2], text: line.slice(match[0].length) }
        : undefined;
    },
  };
}

function openSyslog(line: string): Opened | undefined {
  const match = SYSLOG.exec(line) ?? RFC_5424.exec(line);
  if (!match) return undefined;
  const [head, priority, time, writer = ''] = match;
  return { writer, time, level: levelOfPriority(priority), text: line.slice(head.length) };
}

/** Docker's own files, and `journalctl -o json`. */
function openRecord(line: string): Opened | undefined {
  if (!line.startsWith('{"log":') && !line.includes('"__REALTIME_TIMESTAMP"')) return undefined;
  const field = (value: unknown) => (typeof value === 'string' ? value : undefined);
  const record = jsonFields(line) ?? {};
  const text = field(record.log ?? record.MESSAGE);
  if (text === undefined) return undefined;
  return {
    text: text.trimEnd(),
    writer: field(record.CONTAINER_NAME ?? record.SYSLOG_IDENTIFIER) ?? '',
    time: field(record.time ?? record.__REALTIME_TIMESTAMP),
    level: levelOfPriority(field(record.PRIORITY)),
  };
}

const ENVELOPES: Envelope[] = [
  prefixed(COMPOSE),
  prefixed(KUBECTL),
  { format: 'syslog', open: openSyslog },
  prefixed(STAMPED),
  { format: 'json', open: openRecord },
];

/** The one that most of a log's first lines come in, if any. */
export function envelopeOf(sample: readonly string[]): Envelope | undefined {
  const unindented = sample.filter((line) => /^\S/.test(line));
  return ENVELOPES.find(
    (envelope) => unindented.filter((line) => envelope.open(line)).length > unindented.length / 2,
  );
}

export function levelOfPriority(priority: string | undefined): Level | undefined {
  return priority === undefined ? undefined : levelNumbered(Number(priority) % 8);
}
