import type { Node } from 'oxc-parser';
import { definitionOf } from '../../shared/syntax/bindings.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { ancestorsOf, callOf, contains } from '../../shared/syntax/tree.ts';
import { assignmentOf } from './assignments.ts';
import type { Rule } from './rule.ts';

const TURNED_OFF = /^(rejectUnauthorized=false|NODE_TLS_REJECT_UNAUTHORIZED=.?0.?)$/;
const ASKS_FOR_NO_CHECK =
  /insecure|unsafe|unauthori[sz]ed|valid|verif|self.?signed|cert|strict|ignore|allow|skip|trust|disable|local|dev/i;
/** Whoever asks for a client's certificate, or pins a server's, judges it for themselves. */
const JUDGES_IT = /\b(requestCert|checkServerIdentity|getPeerCertificate)\b|[fF]ingerprint/;
/** Nobody is on the way to this machine. A host that is merely the default does not count. */
const LOOPBACK = /\bhost(name)?: ['"](localhost|127\.0\.0\.1)['"]/;

const blockAround = (node: Node) =>
  ancestorsOf(node).find(({ type }) => /^(ObjectExpression|BlockStatement|Program)$/.test(type)) ?? node;

/** Whether it runs only when a setting asks for it. */
function isOptedInto(node: Node, source: Source): boolean {
  return ancestorsOf(node).some((above) => {
    const test = above.type === 'LogicalExpression' ? above.left : 'test' in above && above.test;
    return test && ASKS_FOR_NO_CHECK.test(source.textOf(test));
  });
}

/** A server checks no certificate unless it asks for one, so in its options the setting changes nothing. */
function isOfServer(setting: Node, source: Source): boolean {
  return source.nodes.some((node) => {
    const { name = '', args: [given] = [] } = callOf(node) ?? {};
    const options = given && name.endsWith('Server') && definitionOf(given);
    return options && options.type === 'ObjectExpression' && contains(options, setting);
  });
}

export const uncheckedCertificates: Rule = {
  name: 'tls-unchecked',
  severity: 'warning',
  waiver: /tls|ssl|cert/i,
  check(node, source) {
    const { name, value } = assignmentOf(node) ?? {};
    if (value?.type !== 'Literal' || !TURNED_OFF.test(`${name}=${source.textOf(value)}`)) return false;
    const block = source.textOf(blockAround(node));
    return (
      !JUDGES_IT.test(block) &&
      !(node.type === 'Property' && LOOPBACK.test(block)) &&
      !isOptedInto(node, source) &&
      !isOfServer(node, source) &&
      'Certificate checks are turned off, so anyone on the way can read this connection. Trust its CA instead.'
    );
  },
};
