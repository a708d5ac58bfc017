import { basename, extname } from 'node:path';
import { listed, shortened, ToolError } from '@tutti/wording';
import type { WorkerContext } from '@tutti/workbench';
import { declaredBy } from '../shared/syntax/bindings.ts';
import { importsOf } from '../shared/syntax/imports.ts';
import type { SourceArguments } from '../shared/syntax/schemas.ts';
import { type Source, sourceFrom } from '../shared/syntax/source.ts';
import { type Case, Cases } from './cases.ts';
import { literalOf } from './literals.ts';
import { Project } from './project.ts';
import { NOW } from './reasoning/built-ins.ts';
import { type Module, Modules } from './reasoning/modules.ts';
import { Reasoner } from './reasoning/reasoner.ts';
import { type Subject, subjectsIn, titleOf } from './subjects.ts';

const MOST_BYTES = 22_000;

interface Request extends SourceArguments {
  framework: 'vitest' | 'jest';
  functions?: string[];
  /** Doc comments by export, where codebase-knowledge gave them. */
  docs: Record<string, string>;
}

export function generateTests(request: Request, { files }: WorkerContext) {
  const source = sourceFrom(request, files);
  const isInline = source.real === undefined;
  const [project, reasoner] = [new Project(files, source), new Reasoner()];
  const module = new Modules(project, reasoner).load(source);
  const found = subjectsIn(module);
  const isWanted = (subject: Pick<Subject, 'local' | 'member'>) =>
    request.functions?.some((name) => name === subject.local || name === titleOf(subject)) ?? true;
  const [subjects, unknown] = [found.subjects.filter(isWanted), found.unknown.filter(isWanted)];
  if (subjects.length + unknown.length === 0) {
    const verb = isInline ? 'declares' : 'exports';
    const data = found.data.length > 0 ? `, only data: ${shortened(listed(found.data), 200)}` : '';
    const what = `${verb} no function or class${request.functions ? ' by those names' : data}`;
    throw new ToolError('invalid_argument', `${source.name} ${what}. There is nothing to test.`);
  }

  const notes = unknown.map(({ local, why }) => `${source.name}: ${local} has no test, as it ${why}.`);
  const finder = new Cases(project, reasoner, found.subjects);
  let bytes = 0;
  const suites = subjects.map((subject) => {
    const { cases, gaps } = bytes < MOST_BYTES ? finder.of(subject) : { cases: [], gaps: [] };
    const lack = cases.some(({ kind }) => kind !== 'unknown') ? 'is not tested where' : 'has no test, as';
    if (gaps.length > 0)
      notes.push(`${source.name}: ${titleOf(subject)} ${lack} it ${listed(gaps.slice(0, 3), 'or')}.`);
    const text = suiteFor(
      subject,
      cases,
      Object.hasOwn(request.docs, subject.exportedAs) ? request.docs[subject.exportedAs] : undefined,
    );
    bytes += text.length;
    return { subject, cases, text };
  });
  const written = suites.filter(({ cases }) => cases.length > 0);
  const cases = written.flatMap((suite) => suite.cases);
  const todos = unknown.map(({ local, why }) => todoFor(local, why));
  const asserted = written
    .filter((suite) => suite.cases.some(({ kind }) => kind !== 'unknown'))
    .map(({ subject }) => subject);

  const isCommonJs =
    request.framework === 'jest' &&
    !source.parsed.module.hasModuleSyntax &&
    !/\.[cm]?tsx?$/.test(source.name);
  const from = request.framework === 'jest' ? '@jest/globals' : 'vitest';
  const readsClock = cases.some(({ kind, trail }) => kind !== 'unknown' && trail.readsClock);
  const runner = request.framework === 'jest' ? 'jest' : 'vi';
  const clock = `beforeEach(() => {\n  ${runner}.useFakeTimers({ now: new Date('${NOW}') });\n});`;
  const tools = [
    readsClock && 'beforeEach',
    written.length > 0 && 'describe',
    asserted.length > 0 && 'expect',
    'it',
    readsClock && runner,
  ]
    .filter(Boolean)
    .join(', ');
  const head = isCommonJs ? [] : [`import { ${tools} } from '${from}';`];
  if (!isInline) head.push(...importLines(asserted, module, isCommonJs, request.framework));
  else if (asserted.length > 0)
    head.push('', '// The code under test. Once it is in a file, import it instead.', withoutExports(source));
  const note =
    '// The expected values are what the code gives today. Check that they are what it should give.';

  const extension = extname(source.name);
  return {
    code: `${[head.join('\n'), asserted.length > 0 && note, readsClock && clock, ...written.map(({ text }) => text), ...todos].filter(Boolean).join('\n\n').trim()}\n`,
    testCount: cases.length + todos.length,
    todoCount: cases.filter(({ kind }) => kind === 'unknown').length + todos.length,
    notes: [...project.unread, ...notes],
    sourceFile: isInline ? null : source.name,
    saveAs: isInline
      ? null
      : `${source.name.slice(0, source.name.length - extension.length)}.test${extension || '.js'}`,
    leftOut: suites.filter((suite) => suite.cases.length === 0).map(({ subject }) => titleOf(subject)),
  };
}

function importLines(subjects: Subject[], module: Module, isCommonJs: boolean, framework: string): string[] {
  const { source } = module.scope;
  // TypeScript's own files are imported by the name that they compile to, but Jest finds them only by none.
  const file = basename(source.name);
  const usesTsNames = importsOf(source).some((imported) => /^\..*\.[cm]?tsx?$/.test(imported.source));
  let name = usesTsNames ? file : file.replace(/\.([cm]?)tsx?$/, '.$1js');
  if (framework === 'jest') name = file.replace(/\.[jt]sx?$/, '');
  const from = literalOf(`./${name}`);

  const main = subjects.find(({ exportedAs }) => exportedAs === 'default');
  // `require` gives all of `exports`, of which `exports.default` is one part.
  const whole =
    main && isCommonJs && main.value !== module.exports ? `{ default: ${main.local} }` : main?.local;
  const named = [
    ...new Set(subjects.filter(({ exportedAs }) => exportedAs !== 'default').map(({ local }) => local)),
  ];
  return [whole, named.length > 0 && `{ ${named.join(', ')} }`]
    .filter(Boolean)
    .map((names) => (isCommonJs ? `const ${names} = require(${from});` : `import ${names} from ${from};`));
}

function withoutExports(source: Source): string {
  return source.statements
    .flatMap((statement) => {
      const text = source.textOf(statement);
      if (/^(module\.)?exports\b/.test(text)) return [];
      if (!statement.type.startsWith('Export')) return text;
      return declaredBy(statement).length > 0 ? text.replace(/^export\s+(default\s+)?/, '') : [];
    })
    .join('\n');
}

function suiteFor(subject: Subject, cases: Case[], doc: string | undefined): string {
  const tests = cases.map((each) => testFor(each).replaceAll(/^/gm, '  '));
  const comment = doc && !subject.member ? `// ${shortened(doc, 100)}\n` : '';
  return `${comment}describe(${literalOf(titleOf(subject))}, () => {\n${tests.join('\n\n')}\n});`;
}

function todoFor(call: string, why: string): string {
  return `it.todo(${JSON.stringify(`${shortened(call, 100)} needs a decision: it ${why}`)});`;
}

function testFor(testCase: Case): string {
  const { call, isAsync } = testCase;
  if (testCase.kind === 'unknown') return todoFor(call, testCase.why);

  const title = (ending: string) => JSON.stringify(`${shortened(call, 100)} ${ending}`);
  const block = (ending: string, steps: string[]) =>
    `it(${title(ending)}, ${isAsync ? 'async ' : ''}() => {\n${steps.map((step) => `  ${step};\n`).join('')}});`;
  const test = (ending: string, body: string) => block(ending, [isAsync ? `await ${body}` : body]);
  if (testCase.kind === 'changes') {
    const { steps, observed, literal } = testCase;
    return block(`changes ${observed}`, [...steps, `expect(${observed}).toEqual(${literal})`]);
  }
  if (testCase.kind === 'passes')
    return test(
      'passes',
      isAsync ? `expect(${call}).resolves.toBeUndefined()` : `expect(() => ${call}).not.toThrow()`,
    );
  if (testCase.kind === 'throws') {
    const matcher = `toThrow(${testCase.message ? literalOf(testCase.message) : ''})`;
    return isAsync
      ? test('rejects', `expect(${call}).rejects.${matcher}`)
      : test('throws', `expect(() => ${call}).${matcher}`);
  }
  const { value, literal } = testCase;
  const isFraction = typeof value === 'number' && !Number.isInteger(value) && Math.abs(value) < 1_000_000;
  const expected = isFraction ? String(Number(value.toFixed(8))) : literal;
  let matcher = typeof value === 'object' && value !== null ? `toEqual(${literal})` : `toBe(${literal})`;
  if (isFraction && expected !== literal) matcher = `toBeCloseTo(${expected}, 7)`;
  return test(`gives ${shortened(expected, 50)}`, `expect(${call}).${isAsync ? 'resolves.' : ''}${matcher}`);
}
