import type { Level } from '../vocabulary.ts';

const NAMES: [Level, string][] = [
  ['fatal', 'fatal ftl panic emerg emergency alert crit critical'],
  ['error', 'error err eror erro severe failure fail'],
  ['warn', 'warn warning wrn'],
  ['info', 'info inf information informational notice note log detail hint statement context http'],
  ['debug', 'debug dbg debu fine config verbose'],
  ['trace', 'trace trc finer finest silly'],
];
const BY_NAME = new Map(
  NAMES.flatMap(([level, names]) =>
    `${names} ${names.toUpperCase()}`.split(' ').map((name) => [name, level]),
  ),
);

/** Android's and glog's. */
const BY_LETTER: Record<string, Level> = {
  F: 'fatal',
  E: 'error',
  W: 'warn',
  I: 'info',
  D: 'debug',
  V: 'trace',
};
const BY_SEVERITY: Level[] = ['fatal', 'fatal', 'fatal', 'error', 'warn', 'info', 'info', 'debug'];
const BY_TENS: Level[] = ['trace', 'trace', 'debug', 'info', 'warn', 'error', 'fatal'];

const WORDS = NAMES.flatMap(([, names]) => names.split(' ')).join('|');
const COMMON = 'fatal|panic|emerg|crit(?:ical)?|error|severe|warn(?:ing)?|info|notice|debug|trace';
/** A level as a whole field, in brackets or after a module: `INFO`, `[error]`, `[core:warn]`, `app.ERROR:`. */
const FIELD = new RegExp(`^(?:[[<(] *)?(${WORDS})\\d? *[\\]>)]?[:,]?$|^\\[\\w*:(${WORDS})\\d?\\]$`, 'i');
const INSIDE_FIELD = new RegExp(`(?:^|[.:[])(${COMMON.toUpperCase()})[:\\]]`);
const LETTER = /^([FEWIDV])(?:$|,$|\d{4}$|\/)/;
const LEADING = new RegExp(`^(?:PHP )?[[<(]?(${COMMON})\\b|\\blevel=(\\w+)`, 'i');
const SHOUTED = new RegExp(`\\b(${COMMON.toUpperCase()})\\b`);
const TROUBLE =
  /(?<!\b(?:no|0|without) )(?:\b(?:error|failed|failure|fatal|panic|segfault|exception|traceback|refused|denied|out of memory)|[a-z](?:error|exception))\b(?![=:] ?0\b|[./_-]\w)/i;
const WORTH_A_LOOK = new RegExp(`${COMMON}|level=|fail|fault|except|refused|denied|memory`, 'i');

export function levelNamed(name: string): Level | undefined {
  return BY_NAME.get(name) ?? BY_NAME.get(name.toLowerCase()) ?? BY_LETTER[name];
}

/** Syslog counts down from 7, pino and Bunyan up in tens. */
export function levelNumbered(number: number): Level {
  return BY_SEVERITY[number] ?? BY_TENS[Math.floor(number / 10)] ?? 'fatal';
}

/** A log spells its levels in a handful of ways, millions of times. */
const spellings = new Map<string, Level>();

export function levelOfField(field: string): Level | undefined {
  const known = spellings.get(field);
  if (known || field === '') return known;
  const match = FIELD.exec(field) ?? INSIDE_FIELD.exec(field) ?? LETTER.exec(field);
  const level = match ? levelNamed(match[1] ?? match[2] ?? '') : undefined;
  if (level && spellings.size < 100) spellings.set(structuredClone(field), level);
  return level;
}

/** For a line whose header gives no level: one that the message names, or else trouble that it tells of. */
export function levelOfMessage(message: string): Level {
  if (!WORTH_A_LOOK.test(message)) return 'unknown';
  const start = message.slice(0, 300);
  return levelStatedIn(start) ?? (TROUBLE.test(start) ? 'error' : 'unknown');
}

export function levelStatedIn(message: string): Level | undefined {
  const match = LEADING.exec(message) ?? SHOUTED.exec(message);
  return levelNamed(match?.[1] ?? match?.[2] ?? '');
}
