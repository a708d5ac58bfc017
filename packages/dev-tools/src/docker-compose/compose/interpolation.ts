const REFERENCE =
  /\$(?:(\$)|([a-z_]\w*)|\{([a-z_]\w*)(?::?([-?+])((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*))?\})/gi;

/**
 * Fills in a text as Compose does when no variable is set: `${PORT:-80}` is 80. A variable with no
 * default stays as it is written, since its value is not known here.
 */
export function interpolate(text: string, note: (name: string, hasDefault: boolean) => void): string {
  return text.replaceAll(
    REFERENCE,
    (_whole, dollar?: string, bare?: string, braced?: string, sign?: string, rest?: string) => {
      if (dollar) return dollar;
      const name = bare ?? braced ?? '';
      note(name, sign === '-' || sign === '+');
      if (sign === '-') return interpolate(rest ?? '', note);
      return sign === '+' ? '' : `\${${name}}`;
    },
  );
}

export function isUnresolved(text: string): boolean {
  return text.includes('${');
}
