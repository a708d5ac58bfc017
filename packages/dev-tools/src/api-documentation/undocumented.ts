import { statSync } from 'node:fs';
import { listed } from '@tutti/wording';
import type { WorkerContext } from '@tutti/workbench';
import type { Block } from 'comment-parser';
import type { Node } from 'oxc-parser';
import { isComponent } from '../shared/syntax/components.ts';
import { docOf } from '../shared/syntax/docs.ts';
import { exportsOf } from '../shared/syntax/exports.ts';
import {
  type Callable,
  isFunction,
  nameOf,
  ownNodesOf,
  parametersOf,
  returnedBy,
} from '../shared/syntax/functions.ts';
import { loadedBy } from '../shared/syntax/imports.ts';
import { eachSource } from '../shared/syntax/scripts.ts';
import { isTestFile, type Source } from '../shared/syntax/source.ts';
import { keyOf } from '../shared/syntax/tree.ts';

const PRIMITIVE = /^(string|number|boolean)(\[\])?$/;

export function findUndocumented({ filePath }: { filePath: string }, worker: WorkerContext) {
  const { results, skipped } = eachSource(filePath, worker, {
    wants: ({ path }) => !isTestFile(path),
    work: inspect,
  });
  return {
    exportCount: results.reduce((sum, { exportCount }) => sum + exportCount, 0),
    findings: results.flatMap(({ findings }) => findings),
    skipped,
  };
}

function inspect(source: Source) {
  const modifiedAt = statSync(source.real ?? '').mtime.toISOString();
  // What is only passed on from another file is documented there.
  const own = exportsOf(source).filter(
    ({ name, from, value }) =>
      !from &&
      !(name === 'default' && isComponent(source.name)) &&
      !/^(Identifier|MemberExpression)$/.test(value.type) &&
      loadedBy(value) === undefined,
  );
  const findings = own.flatMap(({ name: exported, value, site }) => {
    const name = exported === 'default' ? (nameOf(value) ?? exported) : exported;
    const finding = (at: Node, label: string, kind: 'missing' | 'stale', reason: string) => ({
      file: source.name,
      line: source.lineOf(at),
      name: label,
      kind,
      reason,
      modifiedAt,
    });
    const doc = docOf(value, source) ?? docOf(site, source);
    const members = value.type === 'ClassDeclaration' ? value.body.body : [];
    const documented = [
      { label: name, node: value, doc },
      ...members.flatMap((member) =>
        member.type === 'MethodDefinition'
          ? { label: `${name}.${keyOf(member)}`, node: member.value, doc: docOf(member, source) }
          : [],
      ),
    ];
    return [
      ...(doc && (doc.description || doc.tags.length > 0)
        ? []
        : [finding(value, name, 'missing', `${name} has no doc comment.`)]),
      ...documented.flatMap((each) => {
        const faults = each.doc && isFunction(each.node) ? mismatches(each.doc, each.node, source) : [];
        return faults.length > 0
          ? finding(each.node, each.label, 'stale', `The docs of ${each.label} ${faults.join(', and ')}.`)
          : [];
      }),
    ];
  });
  return { exportCount: own.length, findings };
}

function mismatches({ tags }: Block, callable: Callable, source: Source): string[] {
  const parameters = parametersOf(callable);
  const described = tags
    .filter(({ tag, name }) => /^(param|arg|argument)$/.test(tag) && name && !/\w\.|\[\]|^this$/.test(name))
    .map(({ name, type }) => ({ name: name.replace(/^\.\.\.|[:,]$/g, ''), type }));
  const isOpen =
    parameters.some(({ name, isRest }) => !name || isRest) || /\barguments\b/.test(source.textOf(callable));
  const gone = isOpen
    ? []
    : described.filter(({ name }) => !parameters.some((parameter) => parameter.name === name));
  const absent =
    described.length === 0
      ? []
      : parameters.flatMap(({ name, isRest }) =>
          name && !isRest && !described.some((each) => each.name === name) ? name : [],
        );
  const retyped = parameters.flatMap(({ name, type }) => {
    const [said = '', actual] = [
      described.find((each) => each.name === name)?.type,
      type ? source.textOf(type) : '',
    ];
    return PRIMITIVE.test(said) && PRIMITIVE.test(actual) && said !== actual
      ? `call ${name} a ${said}, but it is a ${actual}`
      : [];
  });
  const promisesValue = tags.some(
    ({ tag, type }) => /^returns?$/.test(tag) && !/void|undefined|never|Promise/i.test(type),
  );
  const givesNone =
    callable.body &&
    !callable.async &&
    !callable.generator &&
    returnedBy(callable).length === 0 &&
    !ownNodesOf(callable).some(({ type }) => type === 'ThrowStatement');
  return [
    ...(gone.length > 0 ? [`describe ${listed(gone.map(({ name }) => name))}, which it does not take`] : []),
    ...(absent.length > 0 ? [`leave out ${listed(absent)}`] : []),
    ...retyped,
    ...(promisesValue && givesNone ? ['promise a result, but it returns none'] : []),
  ];
}
