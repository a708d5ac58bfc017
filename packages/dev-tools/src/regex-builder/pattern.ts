import { Script } from 'node:vm';
import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { shortened, ToolError } from '@tutti/wording';

const MATCH_LIMIT_MS = 750;

export interface Pattern {
  pattern: string;
  flags: string;
}

/** A pattern as people give it: bare or as `/…/i`. Without the u flag, `\p{L}` would be the text "p{L}". */
export function asMeant({ pattern, flags }: Pattern): Pattern {
  const literal =
    flags === '' ? /^\/((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\/([dgimsuvy]*)$/.exec(pattern) : null;
  const [, source = pattern, given = flags] = literal && /[\\^$*+?[(|]/.test(pattern) ? literal : [];
  const needsUnicode = /(?<!\\)(\\\\)*\\[pPu]\{/.test(source) && !/[uv]/.test(given);
  return { pattern: source, flags: needsUnicode ? `${given}u` : given };
}

function invalid(error: unknown): ToolError {
  const cause = error instanceof Error ? error.message.split(': ').at(-1) : '';
  return new ToolError(
    'invalid_argument',
    `pattern: is not a valid JavaScript regular expression: ${cause}.`,
  );
}

export function compile({ pattern, flags }: Pattern): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch (error) {
    throw invalid(error);
  }
}

export function treeOf({ pattern, flags }: Pattern): AST.Pattern {
  try {
    return new RegExpParser().parsePattern(pattern, 0, pattern.length, {
      unicode: flags.includes('u'),
      unicodeSets: flags.includes('v'),
    });
  } catch (error) {
    throw invalid(error);
  }
}

/** Matches each text from its start. Only a script's timeout can interrupt a match that backtracks. */
export function matchEach(pattern: Pattern, texts: readonly string[], most = 1): RegExpExecArray[][] {
  const regex = compile(pattern);
  const everywhere = new RegExp(regex, regex.global ? regex.flags : `${regex.flags}g`);
  const results: RegExpExecArray[][] = [];
  const run = () => {
    for (const text of texts) {
      const matches: RegExpExecArray[] = [];
      for (const match of text.matchAll(everywhere))
        if (matches.push(match) >= (regex.global ? most : 1)) break;
      results.push(matches);
    }
  };
  try {
    new Script('run()').runInNewContext({ run }, { timeout: MATCH_LIMIT_MS });
    return results;
  } catch {
    const text = JSON.stringify(shortened(texts[results.length] ?? '', 60));
    throw new ToolError(
      'invalid_argument',
      `Stopped after ${MATCH_LIMIT_MS} ms, on ${text}: the pattern backtracks catastrophically there. optimize-regex shows where.`,
    );
  }
}
