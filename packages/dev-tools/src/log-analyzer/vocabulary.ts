export const LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'unknown'] as const;
export type Level = (typeof LEVELS)[number];

export const FORMATS = ['json', 'logfmt', 'syslog', 'access', 'plain'] as const;
export type Format = (typeof FORMATS)[number];

/** What one line of a log says. */
export interface Entry {
  level: Level;
  /** In epoch milliseconds. */
  time: number | undefined;
  /** The line without its header. */
  readonly message: string;
  /** The service or program, where a collector names it. */
  writer?: string | undefined;
  /** Set where the format has told the variable parts from the rest, so that nothing is left to mine. */
  isTemplate?: boolean;
}

export function isError(level: Level): boolean {
  return level === 'error' || level === 'fatal';
}

export function isTrouble(level: Level): boolean {
  return level === 'warn' || isError(level);
}
