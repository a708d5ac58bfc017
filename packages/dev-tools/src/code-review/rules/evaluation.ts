import type { Node } from 'oxc-parser';
import { bindingOf, constantText, definitionOf, partsOf } from '../../shared/syntax/bindings.ts';
import { isFunction, nameOf } from '../../shared/syntax/functions.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { ancestorsOf, callOf, pathOf } from '../../shared/syntax/tree.ts';
import { inWords, wordsOf } from './outside-text.ts';
import type { Rule } from './rule.ts';

const INPUT = /^user\b|\b(input|payload)$/;
const CODE = /\b(code|js|javascript|script|snippet|source|src|expr(ession)?|formula|fn|func(tion)?s?)$/;
const RECEIVED = /\b(req(uest)?|res(ponse)?|msg|message|event|data|body|payload|query|params|location)\b/;
const RUNS_CODE =
  /\b(eval(uat(e|or))?|interpret(er)?|compiler?|repl|sandbox|(run|exec(ute)?|load) (js|script))\b/;

const valuesIn = (text: Node) => partsOf(text).filter((part) => typeof part !== 'string');

const isStoredScript = (value: Node) =>
  value.type === 'MemberExpression' &&
  CODE.test(wordsOf(value)) &&
  !RECEIVED.test(inWords(pathOf(value) ?? ''));

/** Whether it is a script that the program keeps: a field named as code, a file, or a call that it writes out. */
function isKeptCode(text: Node): boolean {
  const made = definitionOf(text);
  const call = callOf(made.type === 'AwaitExpression' ? made.argument : made);
  if (call?.name === 'toString' && call.receiver) return isKeptCode(call.receiver);
  return (
    /^readFile(Sync)?$/.test(call?.name ?? '') ||
    valuesIn(made).some(isStoredScript) ||
    partsOf(made).some((part) => typeof part === 'string' && /\)\s*\(|=>|\bfunction\b/.test(part))
  );
}

/** Whether the file, or a function around the call, is named for running code. */
function isItsJob(call: Node, source: Source): boolean {
  const names = ancestorsOf(call).filter(isFunction).map(nameOf);
  return [source.name.split('/').at(-1), ...names].some((name = '') => RUNS_CODE.test(inWords(name)));
}

/** Text that is run as code, with no request in sight. */
export const evaluation: Rule = {
  name: 'eval',
  severity: 'error',
  waiver: /ev[ai]l|new-func/i,
  check(node, source) {
    const call = callOf(node);
    const name = call?.path.replace(/^(window|globalThis|global|self)\./, '') ?? '';
    const [first] = call?.args ?? [];
    if (!call || !first || bindingOf(call.callee)) return false;
    const fault = `${name}() runs text as code, which allows code injection. Parse the data, or call a function.`;
    if (/^set(Timeout|Interval)$/.test(name))
      return partsOf(first).some((part) => typeof part === 'string') && fault;
    if (!/^(eval|Function|vm\.runIn\w*Context)$/.test(name)) return false;

    const values = call.args.flatMap(valuesIn).filter((value) => constantText(value) === undefined);
    if (values.some((value) => INPUT.test(wordsOf(value)))) return fault;
    if (values.length === 0 || isKeptCode(first) || isItsJob(node, source)) return false;
    // Nobody reaches for the other two by mistake: they compile templates and run users' scripts.
    const isUnknown = values.every((value) => value.type === 'Identifier' && !bindingOf(value));
    return (name === 'eval' || (name === 'Function' && values.length === 1 && isUnknown)) && fault;
  },
};
