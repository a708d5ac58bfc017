import type { Node } from 'oxc-parser';
import type { Finding, Severity } from '../../shared/syntax/schemas.ts';
import type { Source } from '../../shared/syntax/source.ts';
import type { Role } from '../roles.ts';

export interface Rule {
  name: string;
  severity: Severity;
  /** The kinds of file in which it matters. By default, all but tests and other samples. */
  roles?: Role[];
  /** What is wrong with a node, if anything. It never quotes a literal, which could be a secret. */
  check: (node: Node, source: Source) => string | { message: string; causes: Node[] } | false | undefined;
}

/** `lastLine` is where the code at fault ends, and `causeLines` where what it is given comes from. */
export function applyRules(
  rules: readonly Rule[],
  source: Source,
  role: Role,
): (Finding & { lastLine: number; causeLines: number[] })[] {
  const fitting = rules.filter(({ roles }) => roles?.includes(role) ?? role !== 'sample');
  return source.nodes.flatMap((node) =>
    fitting.flatMap(({ name, severity, check }) => {
      const fault = check(node, source);
      if (!fault) return [];
      const { message, causes } = typeof fault === 'string' ? { message: fault, causes: [] } : fault;
      return {
        line: source.lineOf(node),
        lastLine: source.lineOf({ start: node.end }),
        causeLines: causes.map((cause) => source.lineOf(cause)),
        severity,
        rule: name,
        message,
      };
    }),
  );
}
