import { ToolError } from '@tutti/wording';
import type { Node } from 'oxc-parser';
import { bindingOf } from '../../shared/syntax/bindings.ts';
import { Source } from '../../shared/syntax/source.ts';
import { callOf, keyOf, nodesIn, pathOf } from '../../shared/syntax/tree.ts';
import { declaredSubjects, exportedSubjects, titleOf } from './subjects.ts';

const NEVER_RUN = /^(x(it|test|describe)|(it|test|describe)\.(skip|todo))$/;

/** Which functions the tests call, themselves or through another function of the source. */
export function calledFunctions(sourceCode: string, testCode: string) {
  const source = new Source(sourceCode, 'sourceCode').checked();
  const [tests] = new Source(testCode, 'testCode').checked().nodes;
  const all = [...exportedSubjects(source), ...declaredSubjects(source)];
  const subjects = all.filter(
    (subject, index) => all.findIndex(({ callable }) => callable === subject.callable) === index,
  );
  if (subjects.length === 0 || !tests)
    throw new ToolError(
      'invalid_argument',
      'sourceCode: declares no function, so there is nothing to cover.',
    );

  const matching = (names: Set<string>) =>
    subjects.filter(({ local, exportedAs, method }) =>
      method
        ? names.has(`.${method.name}`)
        : [local, exportedAs, `*.${exportedAs}`].some((name) => names.has(name)),
    );
  const called = new Set(matching(namesCalledIn(tests, true)));
  for (const { callable } of called)
    for (const next of matching(namesCalledIn(callable, false))) called.add(next);
  return subjects.map((subject) => ({
    name: titleOf(subject),
    line: source.lineOf(subject.callable),
    called: called.has(subject),
  }));
}

/** `add` for a function, `.add` for a method, and `*.add` for a member of an imported module. */
function namesCalledIn(root: Node, isTest: boolean): Set<string> {
  const calls = nodesIn(root, (node) => !NEVER_RUN.test(callOf(node)?.path ?? '')).flatMap((node) => {
    if (node.type === 'JSXOpeningElement' && node.name.type === 'JSXIdentifier') return node.name.name;
    const call = callOf(node);
    if (!call) return [];
    const handed = /^(map|filter|forEach|reduce|find|some|every|sort|flatMap)$/.test(call.name)
      ? call.args.slice(0, 1)
      : [];
    const own = [call.callee, ...handed].flatMap((callee) => importedName(callee, isTest) ?? []);
    const isModule =
      call.receiver && /^(Import|VariableDeclarator)/.test(bindingOf(call.receiver)?.parent?.type ?? '');
    return [...own, ...(call.receiver ? [`.${call.name}`] : []), ...(isModule ? [`*.${call.name}`] : [])];
  });
  return new Set(calls);
}

function importedName(node: Node, isTest: boolean): string | undefined {
  if (node.type !== 'Identifier') return undefined;
  const declaration = bindingOf(node)?.parent;
  if (declaration?.type === 'ImportSpecifier') return pathOf(declaration.imported);
  if (declaration?.type === 'ImportDefaultSpecifier') return 'default';
  if (declaration?.type === 'Property') return keyOf(declaration);
  const isTestsOwn =
    declaration?.type === 'FunctionDeclaration' ||
    (declaration?.type === 'VariableDeclarator' && callOf(declaration.init)?.path !== 'require');
  return isTest && isTestsOwn ? undefined : node.name;
}
