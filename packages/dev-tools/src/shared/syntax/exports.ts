import type { Node } from 'oxc-parser';
import { declaredBy, definitionOf } from './bindings.ts';
import type { Source } from './source.ts';
import { keyOf, pathOf, stringOf } from './tree.ts';

export interface Export {
  /** `default` also stands for `module.exports` itself, and `*` for `export * from`. */
  name: string;
  /** What it is, as far as this file tells. */
  value: Node;
  /** Where it is exported. */
  site: Node;
  from?: { source: string; name: string };
}

/** A file's exports, of an ES module or a CommonJS one. Of overloads, the first stands for all. */
export function exportsOf(source: Source): Export[] {
  const seen = new Set<string>();
  return source.statements
    .flatMap(exportedBy)
    .filter(({ name }) => name === '*' || (!seen.has(name) && seen.add(name)));
}

function exportedBy(site: Node): Export[] {
  const local = (name: string, value: Node, at: Node = site) => ({
    name,
    value: definitionOf(value),
    site: at,
  });
  const spelled = (name: Node) => pathOf(name) ?? stringOf(name) ?? '';

  if (site.type === 'ExportDefaultDeclaration') return [local('default', site.declaration)];
  if (site.type === 'TSExportAssignment') return [local('default', site.expression)];
  if (site.type === 'ExportAllDeclaration') {
    const name = site.exported ? spelled(site.exported) : '*';
    return [{ name, value: site, site, from: { source: site.source.value, name: '*' } }];
  }
  if (site.type === 'ExportNamedDeclaration') {
    const listed = site.specifiers.map((item) =>
      site.source
        ? {
            name: spelled(item.exported),
            value: item,
            site,
            from: { source: site.source.value, name: spelled(item.local) },
          }
        : local(spelled(item.exported), item.local),
    );
    const declared = declaredBy(site).map((name) =>
      name.parent === site.declaration
        ? { name: name.name, value: name.parent, site }
        : local(name.name, name),
    );
    return [...declared, ...listed];
  }

  if (site.type !== 'ExpressionStatement' || site.expression.type !== 'AssignmentExpression') return [];
  const { left, right } = site.expression;
  const [isExport, name] = /^(?:module\.)?exports(?:\.([\w$]+))?$/.exec(pathOf(left) ?? '') ?? [];
  // Compilers start a file with `exports.a = exports.b = void 0`.
  const last = lastAssigned(right);
  if (!isExport || (last.type === 'UnaryExpression' && last.operator === 'void')) return [];
  const whole = local(name ?? 'default', last);
  if (name || whole.value.type !== 'ObjectExpression') return [whole];
  return whole.value.properties.flatMap((property) => {
    const key = keyOf(property);
    return key && property.type === 'Property' ? [local(key, property.value, property)] : [];
  });
}

function lastAssigned(node: Node): Node {
  return node.type === 'AssignmentExpression' ? lastAssigned(node.right) : node;
}
