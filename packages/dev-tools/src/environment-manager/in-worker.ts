import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ToolError } from '@tutti/wording';
import { MASK, masked, readText, type WorkerContext, walk } from '@tutti/workbench';
import { parseEnv, type Variable } from './env-file.ts';
import { isCutShort, templateOf } from './template.ts';

const ENV_NAME = /^\.env(?:$|[.-])|\.env$|^env\.(?:example|sample|template)$/i;
const TEMPLATE_NAME = /\b(?:example|sample|template|dist|defaults)\b[^/]*$/i;

export function list(input: { directory: string; recursive: boolean }, worker: WorkerContext) {
  const folder = worker.files.folder(input.directory, { field: 'directory' });
  const wants = (name: string) => ENV_NAME.test(name);
  const paths = input.recursive
    ? walk(worker.files, folder, { wants, gitignore: false, envFiles: true }).files.map(({ path }) => path)
    : readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
        wants(entry.name) && !entry.isDirectory() ? entry.name : [],
      );

  return paths.toSorted().map((path) => {
    const filePath = worker.files.shown(join(folder, path));
    const found = { filePath, isTemplate: TEMPLATE_NAME.test(path) };
    try {
      return { ...found, variableCount: read(worker, filePath).variables.size };
    } catch (cause) {
      if (cause instanceof ToolError) return { ...found, variableCount: null, problem: cause.message };
      throw cause;
    }
  });
}

export function variables(input: { filePath: string; showSecrets: boolean }, worker: WorkerContext) {
  const { variables, problems } = read(worker, input.filePath, 'filePath');
  return {
    problems,
    variables: [...variables.values()].map((variable) => {
      const { key, line, value } = variable;
      const safe = shown(variable);
      return { key, line, value: input.showSecrets ? value : safe, isSecret: safe !== value };
    }),
  };
}

export function compare(input: { filePathA: string; filePathB: string }, worker: WorkerContext) {
  const a = read(worker, input.filePathA, 'filePathA').variables;
  const b = read(worker, input.filePathB, 'filePathB').variables;
  const pairs = [...a.values()].flatMap((first) => {
    const second = b.get(first.key);
    return second ? { first, second, isSame: first.value === second.value } : [];
  });
  const same = pairs.filter(({ isSame }) => isSame).map(({ first }) => first);
  return {
    onlyInA: [...a.keys()].filter((key) => !b.has(key)),
    onlyInB: [...b.keys()].filter((key) => !a.has(key)),
    different: pairs
      .filter(({ isSame }) => !isSame)
      .map(({ first, second }) => ({ key: first.key, valueA: shown(first), valueB: shown(second) })),
    sameCount: same.length,
    sharedSecrets: same.filter((variable) => shown(variable) !== variable.value).map(({ key }) => key),
  };
}

export function validate(
  input: { envFilePath: string; templateFilePath: string; strict: boolean },
  worker: WorkerContext,
) {
  const { variables, problems } = read(worker, input.envFilePath, 'envFilePath');
  const template = read(worker, input.templateFilePath, 'templateFilePath').variables;
  const expected = [...template.keys()];
  const missing = expected.filter((key) => !variables.has(key));
  const empty = expected.filter((key) => variables.get(key)?.value === '');
  const unfilled = expected.filter((key) => isPlaceholder(variables.get(key)?.value ?? ''));
  const extra = [...variables.keys()].filter((key) => !template.has(key));
  const faults = input.strict ? [missing, empty, unfilled, extra, problems] : [missing];
  return { valid: faults.flat().length === 0, missing, empty, unfilled, extra, problems };
}

export function template(
  input: {
    sourceFilePath: string;
    outputFilePath?: string | undefined;
    preserveDefaults: boolean;
    overwrite: boolean;
  },
  worker: WorkerContext,
) {
  const source = read(worker, input.sourceFilePath, 'sourceFilePath');
  const result = {
    template: templateOf(source, input.preserveDefaults),
    variableCount: source.variables.size,
  };
  if (input.outputFilePath === undefined) return { ...result, writtenTo: null };

  const target = worker.files.target(input.outputFilePath, { field: 'outputFilePath', envFiles: true });
  if (existsSync(target)) {
    worker.files.file(input.outputFilePath, { field: 'outputFilePath', envFiles: true });
    if (target === source.real)
      throw conflict('is the source itself, whose values would be lost. Name another file');
    if (!input.overwrite) throw conflict('exists already. Pass overwrite to replace it');
  }
  try {
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, result.template, { flag: input.overwrite ? 'w' : 'wx' });
  } catch (cause) {
    throw conflict(`cannot be written: ${String(cause).split(',')[0]}`);
  }
  return { ...result, writtenTo: worker.files.shown(target) };

  function conflict(reason: string): ToolError {
    return new ToolError('conflict', `outputFilePath: ${input.outputFilePath} ${reason}.`);
  }
}

function read({ files }: WorkerContext, path: string, field?: string) {
  const real = files.file(path, { envFiles: true, ...(field && { field }) });
  return { real, ...parseEnv(readText(real, path, { limitMb: 1 })) };
}

function shown(variable: Variable): string {
  return isCutShort(variable) ? MASK : masked(variable.key, variable.value);
}

function isPlaceholder(value: string): boolean {
  return value.includes(MASK) || /^(?:change[-_ ]?me|todo|x{3,}|<[^>]+>|your[-_ ].*)$/i.test(value);
}
