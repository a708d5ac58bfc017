import type { Decorator, Node } from 'oxc-parser';
import { callOf, propertyOf } from '../shared/syntax/tree.ts';
import { type Endpoint, joinPaths } from './endpoint.ts';
import { summaryOf } from './handlers.ts';
import type { Project } from './project.ts';

const VERB = /^(Get|Post|Put|Patch|Delete|Head|Options|All)$/;

/** The routes of NestJS controllers. One whose path is computed is added to `unresolved`. */
export function nestEndpoints(project: Project, unresolved: Node[]): Endpoint[] {
  const nodes = [...project.sources.values()].flatMap((source) => source.nodes);
  const globalPrefix =
    project.textOf(nodes.map(callOf).find((call) => call?.name === 'setGlobalPrefix')?.args[0]) ?? '';
  const decorated = (decorators: Decorator[] = [], name: string) =>
    decorators.flatMap(({ expression }) => callOf(expression) ?? []).filter((call) => call.name === name);

  function pathsOf(argument: Node | undefined): string[] {
    const node = argument && project.follow(argument);
    if (!argument || !node) return [''];
    if (node.type === 'ObjectExpression') return pathsOf(propertyOf(node, 'path'));
    if (node.type === 'ArrayExpression')
      return node.elements.flatMap((element) => pathsOf(element ?? undefined));
    const path = project.textOf(node);
    if (path === undefined) unresolved.push(argument);
    return path === undefined ? [] : [path];
  }

  return nodes.flatMap((member) => {
    const owner = member.parent?.parent;
    if (member.type !== 'MethodDefinition' || owner?.type !== 'ClassDeclaration') return [];
    const [controller] = decorated(owner.decorators, 'Controller');
    const verb = member.decorators
      .map(({ expression }) => callOf(expression))
      .find((call) => VERB.test(call?.name ?? ''));
    if (!controller || !verb) return [];

    const source = project.sourceOf(member);
    const taken = (name: string) =>
      member.value.params.flatMap(({ decorators }) => decorated(decorators, name));
    const keys = (name: string) => taken(name).flatMap(({ args }) => project.textOf(args[0]) ?? []);
    const code = Number(project.textOf(decorated(member.decorators, 'HttpCode')[0]?.args[0]));
    const details = {
      file: source.name,
      line: source.lineOf(verb.callee),
      summary: summaryOf(member, source),
      query: keys('Query').length > 0 ? keys('Query') : undefined,
      body: taken('Body').length > 0 ? keys('Body') : undefined,
      statuses: [code || (verb.name === 'Post' ? 201 : 200)],
    };
    return pathsOf(controller.args[0]).flatMap((base) =>
      pathsOf(verb.args[0]).map((path) => ({
        method: verb.name.toUpperCase(),
        path: joinPaths(globalPrefix, base, path),
        ...details,
      })),
    );
  });
}
