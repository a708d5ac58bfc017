// oxlint-disable-next-line typescript/triple-slash-reference -- the dashboard type-checks this file too
/// <reference path="./recheck.d.ts" />
import { type AST, visitRegExpAST } from '@eslint-community/regexpp';
import { shortened, ToolError } from '@tutti/wording';
import type { Severity } from '../shared/syntax/schemas.ts';
import { asMeant, type Pattern, treeOf } from './pattern.ts';

const SHORT_CLASSES: Record<string, string> = {
  '[0-9]': '\\d',
  '[^0-9]': '\\D',
  '[a-zA-Z0-9_]': '\\w',
  '[A-Za-z0-9_]': '\\w',
};
const SHORT_QUANTIFIERS: Record<string, string> = { '{0,1}': '?', '{0,}': '*', '{1,}': '+' };

interface Rewrite {
  start: number;
  end: number;
  text: string;
  why: string;
}

export async function optimizeRegex(given: Pattern) {
  const meant = asMeant(given);
  const rewrites = rewritesOf(treeOf(meant));
  const { checkSync } = await import('recheck/lib/browser.js');
  const check = (pattern: string) => checkSync(pattern, meant.flags, { timeout: 12_000, recallTimeout: -1 });

  const verdict = check(meant.pattern);
  if (verdict.status === 'unknown') {
    const cause = 'message' in verdict.error ? verdict.error.message : verdict.error.kind;
    throw new ToolError(
      'unavailable',
      `Whether this pattern can backtrack catastrophically could not be decided: ${cause}.`,
    );
  }
  const issues = rewrites.map(({ start, end, text, why }): { severity: Severity; message: string } => ({
    severity: 'info',
    message: `${meant.pattern.slice(start, end)} can be ${text || 'left out'}: ${why}.`,
  }));
  const optimized = rewrites.reduceRight(
    (pattern, { start, end, text }) => pattern.slice(0, start) + text + pattern.slice(end),
    meant.pattern,
  );
  if (verdict.status === 'safe')
    return { catastrophic: false, complexity: verdict.complexity.summary, issues, optimized };

  const { complexity, hotspot, attack } = verdict;
  // Nearly every unanchored repeat is quadratic, which only very long input makes felt.
  const catastrophic = complexity.type === 'exponential' || complexity.degree > 2;
  const places = hotspot
    .filter(({ temperature }) => temperature === 'heat')
    .map(({ start, end }) => meant.pattern.slice(start, end));
  const cure =
    optimized !== meant.pattern && check(optimized).status === 'safe'
      ? 'The optimized pattern matches the same texts, and is safe.'
      : 'Anchor it, make the repeats unable to match the same text, or limit the length of the input.';
  const where = places.length > 0 ? ` at ${shortened([...new Set(places)].join(' and '), 200)}` : '';
  issues.unshift({
    severity: catastrophic ? 'error' : 'warning',
    message: `${catastrophic ? 'Catastrophic backtracking' : 'Backtracking'}${where}: the time is ${complexity.summary} in the input's length. ${cure}`,
  });
  return {
    catastrophic,
    complexity: complexity.summary,
    issues,
    optimized,
    attack: shortened(attack.pattern, 500),
  };
}

/** Changes that leave the same texts matched, in order and without overlaps. */
function rewritesOf(tree: AST.Pattern): Rewrite[] {
  const found: Rewrite[] = [];
  let hasBackreference = false;
  visitRegExpAST(tree, { onBackreferenceEnter: () => (hasBackreference = true) });
  visitRegExpAST(tree, {
    onCharacterClassEnter({ raw, start, end }) {
      const text = SHORT_CLASSES[raw];
      if (text) found.push({ start, end, text, why: 'it is the same class' });
    },
    onQuantifierEnter({ element, min, max, greedy, start, end, raw }) {
      const [only, other] =
        'alternatives' in element && element.type !== 'Assertion' ? element.alternatives : [];
      const inner = !other && only?.elements.length === 1 ? only.elements[0] : undefined;
      const isRepeat =
        inner?.type === 'Quantifier' && inner.greedy && inner.max === Infinity && inner.min <= 1;
      if (isRepeat && greedy && max === Infinity && min <= 1 && !hasBackreference) {
        found.push({
          start,
          end,
          text: element.raw + (min === 0 && inner.min === 1 ? '?' : ''),
          why: 'the inner repeat already takes it all',
        });
      }
      const bounds = raw.slice(element.raw.length);
      const text = bounds === '{1}' && !hasBackreference ? '' : SHORT_QUANTIFIERS[bounds];
      if (text !== undefined) found.push({ start: element.end, end, text, why: 'it means the same' });
    },
  });
  return found
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start }, index, all) => all.slice(0, index).every(({ end }) => end <= start));
}
