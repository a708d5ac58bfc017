import type { Node } from 'oxc-parser';
import type { Finding, Severity } from '../../shared/syntax/schemas.ts';
import type { Source } from '../../shared/syntax/source.ts';

export interface Rule {
  name: string;
  severity: Severity;
  /** What is wrong with a node, if anything. It never quotes a literal, which could be a secret. */
  check: (node: Node, source: Source) => string | false | undefined;
}

/** `lastLine` is where the code at fault ends. */
export function applyRules(rules: readonly Rule[], source: Source): (Finding & { lastLine: number })[] {
  return source.nodes.flatMap((node) =>
    rules.flatMap(({ name, severity, check }) => {
      const message = check(node, source);
      if (!message) return [];
      return {
        line: source.lineOf(node),
        lastLine: source.lineOf({ start: node.end }),
        severity,
        rule: name,
        message,
      };
    }),
  );
}
