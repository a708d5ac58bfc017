import { shortened } from '@tutti/wording';
import type { WorkerContext } from '@tutti/workbench';
import type { Node } from 'oxc-parser';
import { docOf } from '../shared/syntax/docs.ts';
import { type Export, exportsOf } from '../shared/syntax/exports.ts';
import { type Callable, isFunction } from '../shared/syntax/functions.ts';
import { importsOf } from '../shared/syntax/imports.ts';
import { Resolver } from '../shared/syntax/resolver.ts';
import { codeFrom, type Source } from '../shared/syntax/source.ts';
import { callOf, keyOf } from '../shared/syntax/tree.ts';

const LONGEST_SIGNATURE = 600;

export function explainModule(input: { filePath: string }, { files }: WorkerContext) {
  const source = codeFrom(input, files);
  const real = files.file(input.filePath);
  const resolver = new Resolver(files);
  return {
    real,
    file: source.name,
    lineCount: source.lineOf({ start: source.wholeText.trimEnd().length }),
    imports: importsOf(source).map((imported) => {
      const target = resolver.resolve(real, imported.source);
      return { ...imported, resolved: target ? files.shown(target) : null };
    }),
    skipped: resolver.skipped,
    exports: exportsOf(source).map((exported) => {
      const [kind, signature] = describe(exported, source);
      const doc = (docOf(exported.value, source) ?? docOf(exported.site, source))?.description;
      return {
        name: exported.name,
        kind,
        line: source.lineOf(exported.value),
        signature: shortened(signature, LONGEST_SIGNATURE),
        doc: doc ? shortened(doc, 300) : undefined,
      };
    }),
  };
}

function describe({ name, value, from }: Export, source: Source): [kind: string, signature: string] {
  if (from) return ['re-export', `${from.name} from '${from.source}'`];
  if (isFunction(value)) return ['function', signatureOf(name, value, source)];
  if (value.type === 'ClassDeclaration' || value.type === 'ClassExpression') {
    const base = value.superClass ? ` extends ${source.textOf(value.superClass)}` : '';
    const members = value.body.body.flatMap((member) => memberOf(member, source));
    return ['class', `class ${value.id?.name ?? name}${base} { ${members.join('; ')} }`];
  }
  const [, kind] = /^TS(Interface|Type|Enum)(?:Alias)?Declaration$/.exec(value.type) ?? [];
  if (kind) return [kind.toLowerCase(), source.textOf(value).replaceAll(/\/\*\*[^]*?\*\//g, '')];

  const declared = value.parent?.type === 'VariableDeclarator' ? source.textOf(value.parent.id) : name;
  const call = callOf(value);
  const maker = call?.path ? ` = ${value.type === 'NewExpression' ? 'new ' : ''}${call.path}(…)` : '';
  return ['constant', `${declared}${maker}`];
}

function signatureOf(name: string, callable: Callable, source: Source): string {
  const { async, typeParameters, params, returnType } = callable;
  const text = (node: Node | null | undefined) => (node ? source.textOf(node) : '');
  return `${async ? 'async ' : ''}${name}${text(typeParameters)}(${params.map(text).join(', ')})${text(returnType)}`;
}

function memberOf(member: Node, source: Source): string[] {
  const name = keyOf(member);
  if (!name || name.startsWith('#') || ('accessibility' in member && member.accessibility === 'private'))
    return [];
  const prefix = 'static' in member && member.static ? 'static ' : '';
  if (member.type === 'MethodDefinition') {
    const accessor = member.kind === 'get' || member.kind === 'set' ? `${member.kind} ` : '';
    return [prefix + accessor + signatureOf(name, member.value, source)];
  }
  const type = member.type === 'PropertyDefinition' && member.typeAnnotation;
  return [prefix + name + (type ? source.textOf(type) : '')];
}
