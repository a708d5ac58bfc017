import type { Node } from 'oxc-parser';
import { isFunction } from '../../shared/syntax/functions.ts';
import type { Finding, Severity } from '../../shared/syntax/schemas.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { callOf } from '../../shared/syntax/tree.ts';
import type { Role } from '../roles.ts';
import { isWaived } from './waivers.ts';

export interface Rule {
  name: string;
  severity: Severity;
  /** The kinds of file in which it matters. By default, all but tests and other samples. */
  roles?: Role[];
  /** The names of linters' rules for the same thing. Only a rule that has them is a matter of judgement, and can be excused. */
  waiver?: RegExp;
  /** What is wrong with a node, if anything. It never quotes a literal, which could be a secret. */
  check: (node: Node, source: Source) => string | { message: string; causes: Node[] } | false | undefined;
}

export interface Fault extends Finding {
  /** The lines that bring it about: those of its causes, or else all of its own, short of a callback. */
  blamed: number[];
  /** What stays the same when it is moved or formatted anew. None if that is no excuse. */
  fingerprint?: string;
}

export function applyRules(rules: readonly Rule[], source: Source, role: Role): Fault[] {
  const fitting = rules.filter(({ roles }) => roles?.includes(role) ?? role !== 'sample');
  return source.nodes.flatMap((node) =>
    fitting.flatMap(({ name, severity, waiver, check }) => {
      const fault = check(node, source);
      if (!fault || (waiver && isWaived(node, source, waiver))) return [];
      const { message, causes } = typeof fault === 'string' ? { message: fault, causes: [] } : fault;
      const line = source.lineOf(node);
      const code = source.textOf({ ...node, end: callOf(node)?.args.find(isFunction)?.start ?? node.end });
      const blamed =
        causes.length > 0
          ? [line, ...causes.map((cause) => source.lineOf(cause))]
          : code.split('\n').map((_, index) => line + index);
      const fingerprint = waiver && `${name} ${code.replaceAll(/[\s'"`,;()+${}]/g, '')}`;
      return { line, severity, rule: name, message, blamed, fingerprint };
    }),
  );
}
