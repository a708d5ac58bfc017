export const DIALECTS = ['javascript', 'python', 'go', 'java', 'rust', 'pcre'] as const;
export type Dialect = (typeof DIALECTS)[number];

export const NAMES: Record<Dialect, string> = {
  javascript: 'JavaScript',
  python: "Python's re",
  go: 'Go',
  java: 'Java',
  rust: "Rust's regex",
  pcre: 'PCRE',
};

/** Whether `\d`, `\w` and `\b` reach beyond ASCII unless told otherwise. */
export const isUnicodeByDefault = (dialect: Dialect) => dialect === 'python' || dialect === 'rust';

/** Engines that never backtrack, and so lack all that needs it. Their flags stand in the pattern. */
export const isLinear = (dialect: Dialect) => dialect === 'go' || dialect === 'rust';
