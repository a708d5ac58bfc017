import type { Class, Node } from 'oxc-parser';
import { declaredBy, definitionOf } from '../../shared/syntax/bindings.ts';
import { exportsOf } from '../../shared/syntax/exports.ts';
import { type Callable, isFunction, nameOf } from '../../shared/syntax/functions.ts';
import type { Source } from '../../shared/syntax/source.ts';
import { keyOf } from '../../shared/syntax/tree.ts';

/** A function, or a class's public method. */
export interface Subject {
  /** What a test calls the function or the class. */
  local: string;
  exportedAs: string;
  callable: Callable;
  method?: { name: string; isStatic: boolean; owner: Class };
}

export const titleOf = ({ local, method }: Subject) => (method ? `${local}.${method.name}` : local);

/** What a test that imports the file can reach. */
export function exportedSubjects(source: Source): Subject[] {
  return exportsOf(source).flatMap(({ name, value }) => {
    const own = name === 'default' ? nameOf(value) : name;
    const isName = own && own !== 'default' && /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(own);
    // Of overloads, the last is the one with the body.
    const implemented = value.type === 'TSDeclareFunction' && value.id ? definitionOf(value.id) : value;
    return subjectsOf(implemented, isName ? own : 'subject', name);
  });
}

/** All that the file declares at its top. */
export function declaredSubjects(source: Source): Subject[] {
  const names = new Map(source.statements.flatMap(declaredBy).map((name) => [name.name, name]));
  return [...names].flatMap(([local, name]) => subjectsOf(definitionOf(name), local, local));
}

function subjectsOf(value: Node, local: string, exportedAs: string): Subject[] {
  if (isFunction(value)) return value.body ? [{ local, exportedAs, callable: value }] : [];
  if (value.type !== 'ClassDeclaration' && value.type !== 'ClassExpression') return [];
  return value.body.body.flatMap((member) => {
    const name = keyOf(member);
    if (member.type !== 'MethodDefinition' || member.kind !== 'method' || !member.value.body) return [];
    if (!name || !/^[\w$]+$/.test(name) || (member.accessibility ?? 'public') !== 'public') return [];
    return {
      local,
      exportedAs,
      callable: member.value,
      method: { name, isStatic: member.static, owner: value },
    };
  });
}
