import { ToolError } from '@tutti/wording';
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { interpolate } from './interpolation.ts';

export const Mapping = z.record(z.string(), z.unknown());
export type Mapping = z.infer<typeof Mapping>;
export type Place = readonly (string | number)[];

/** In a mapping, lists the keys that `!reset` or `!override` keep from merging with what lies below. */
export const REPLACES = 'x-replaces';

export interface ComposeDocument {
  name: string;
  /** With anchors and merges resolved. */
  written: Mapping;
  /** The same, with variables' defaults filled in. */
  model: Mapping;
  /** The variables that it uses, and whether each use has a default. */
  variables: Map<string, boolean>;
  lineOf(place: Place): number;
}

export function readDocument(text: string, name: string): ComposeDocument {
  const lineCounter = new LineCounter();
  // A pretty error would quote the line, which may hold a password.
  const document = parseDocument(text, { merge: true, lineCounter, prettyErrors: false, logLevel: 'silent' });
  const [error] = document.errors;
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    throw invalid(`is not valid YAML, at line ${line}: ${error.message.split(/: |"/)[0]?.trim()}`);
  }

  visit(document, {
    Map(_key, map) {
      const tagged = (...tags: string[]) =>
        map.items.filter(({ value }) => isNode(value) && tags.includes(value.tag ?? ''));
      const keys = tagged('!reset', '!override').map(({ key }) => String(key));
      for (const { key } of tagged('!reset')) map.delete(key);
      if (keys.length > 0) map.set(REPLACES, keys);
    },
  });
  const written = Mapping.safeParse(resolved()).data;
  if (!written) throw invalid('is not a Compose file, which is a mapping with the key services');
  const variables = new Map<string, boolean>();
  const note = (variable: string, hasDefault: boolean) =>
    variables.set(variable, hasDefault && variables.get(variable) !== false);
  const filled = (_key: string, value: unknown) =>
    typeof value === 'string' ? interpolate(value, note) : value;
  return {
    name,
    written,
    model: Mapping.parse(JSON.parse(JSON.stringify(written), filled)),
    variables,
    lineOf,
  };

  function resolved(): unknown {
    try {
      return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 10_000 })));
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message.split(/: |\n/)[0] : 'it cannot be resolved';
      throw invalid(`has a fault in its anchors or merges: ${reason}`);
    }
  }

  /** The line of a place or, if that came in through a merge, of the nearest one around it. */
  function lineOf(place: Place): number {
    let node: unknown = document.contents;
    let offset = 0;
    for (const step of place) {
      if (isAlias(node)) node = node.resolve(document);
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
        : undefined;
      node = isSeq(node) ? node.get(step, true) : pair?.value;
      const start = pair?.key ?? node;
      if (isNode(start)) offset = start.range?.[0] ?? offset;
    }
    return lineCounter.linePos(offset).line;
  }

  function invalid(reason: string): ToolError {
    return new ToolError('invalid_argument', `${name} ${reason}.`);
  }
}
