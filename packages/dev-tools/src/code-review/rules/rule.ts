import type { Node } from 'oxc-parser';
import { isFunction } from '../../shared/syntax/functions.ts';
import type { Finding, Severity } from '../../shared/syntax/schemas.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { callOf } from '../../shared/syntax/tree.ts';
import type { Role } from '../roles.ts';

export interface Rule {
  name: string;
  severity: Severity;
  /** The kinds of file in which it matters. By default, all but tests and other samples. */
  roles?: Role[];
  /** The names of linters' rules for the same thing. A comment that turns one off shows that it is meant. */
  waiver?: RegExp;
  /** What is wrong with a node, if anything. It never quotes a literal, which could be a secret. */
  check: (node: Node, source: Source) => string | { message: string; causes: Node[] } | false | undefined;
}

/** `lastLine` is where the code at fault ends, short of a callback, and `causeLines` where what it is given comes from. */
export function applyRules(
  rules: readonly Rule[],
  source: Source,
  role: Role,
): (Finding & { lastLine: number; causeLines: number[] })[] {
  const fitting = rules.filter(({ roles }) => roles?.includes(role) ?? role !== 'sample');
  return source.nodes.flatMap((node) =>
    fitting.flatMap(({ name, severity, waiver, check }) => {
      const fault = check(node, source);
      if (!fault || (waiver && isWaived(node, source, waiver))) return [];
      const { message, causes } = typeof fault === 'string' ? { message: fault, causes: [] } : fault;
      return {
        line: source.lineOf(node),
        lastLine: source.lineOf({ start: callOf(node)?.args.find(isFunction)?.start ?? node.end }),
        causeLines: causes.map((cause) => source.lineOf(cause)),
        severity,
        rule: name,
        message,
      };
    }),
  );
}

function isWaived(node: Node, source: Source, waiver: RegExp): boolean {
  return source.parsed.comments.some((comment) => {
    if (!/lint-disable|biome-ignore|js[hl]int /.test(comment.value) || !waiver.test(comment.value))
      return false;
    const below = source.lineOf(node) - source.lineOf(comment);
    if (/lint-disable\s|biome-ignore-all|js[hl]int /.test(comment.value)) return below >= 0;
    return below === (comment.value.includes('disable-line') ? 0 : 1);
  });
}
