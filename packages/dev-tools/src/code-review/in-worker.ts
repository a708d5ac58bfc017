import { counted, listed } from '@tutti/wording';
import type { WorkerContext } from '@tutti/workbench';
import { isComponent, scriptOf } from '../shared/syntax/components.ts';
import { bySeverity, type Finding, type SourceArguments } from '../shared/syntax/schemas.ts';
import { OTHER_LANGUAGE } from '../shared/syntax/scripts.ts';
import { codeFrom, isCode } from '../shared/syntax/source.ts';
import { complexityOf } from './complexity.ts';
import { type ChangedFile, changesInGit, changesInText, type Hunk } from './diff.ts';
import { parseFragments } from './fragments.ts';
import { isGenerated, type Role, roleOf } from './roles.ts';
import { hazards } from './rules/hazards.ts';
import { quality } from './rules/quality.ts';
import { applyRules } from './rules/rule.ts';
import { secretOn } from './rules/secrets.ts';

const MOST_COMPLEX = 15;
const UNPARSED = /\.(h|sh|sql|html?|ejs|pug|hbs)$/i;

export function complexity(input: SourceArguments, { files }: WorkerContext) {
  return complexityOf(codeFrom(input, files));
}

export function review(input: SourceArguments, { files }: WorkerContext) {
  const source = codeFrom(input, files);
  const tangled = complexityOf(source)
    .filter((unit) => unit.complexity > MOST_COMPLEX)
    .map(({ name, line, complexity }): Finding => {
      const message = `${name} has a complexity of ${complexity}, above ${MOST_COMPLEX}. Split it, or use a lookup table.`;
      return { line, severity: 'warning', rule: 'complexity', message };
    });
  const lines = source.text.split('\n').map((text, index) => ({ text, line: index + 1 }));
  const role = roleOf(source.name, source.text);
  const findings = [
    ...secretsOn(lines, false, role),
    ...applyRules(hazards, source, role),
    ...applyRules(quality, source, 'product'),
    ...tangled,
  ];
  return {
    file: source.real && source.name,
    real: source.real,
    findings: bySeverity(withoutRepeats(oncePerLine(findings))),
  };
}

export function reviewDiff(
  input: { diff?: string; directory?: string; range?: string },
  worker: WorkerContext,
) {
  const { files, skipped, commitHash } =
    input.diff === undefined
      ? changesInGit(input.directory ?? '.', input.range, worker)
      : changesInText(input.diff);

  const issues = files.flatMap((file, index) => {
    worker.progress({ progress: index, total: files.length, message: file.path });
    const { findings, gap } = reviewFile(file);
    if (gap) skipped.push({ file: file.path, reason: gap });
    return oncePerLine(findings).map((finding) => ({ file: file.path, ...finding }));
  });
  const sum = (key: 'additions' | 'deletions') => files.reduce((total, file) => total + file[key], 0);
  return {
    commitHash,
    paths: files.map(({ path }) => path),
    stats: { filesChanged: files.length, additions: sum('additions'), deletions: sum('deletions') },
    issues: bySeverity(issues),
    skipped,
  };
}

function reviewFile({ path, hunks }: ChangedFile): { findings: Finding[]; gap?: string } {
  const added = hunks.flat().filter(({ isAdded }) => isAdded);
  if (added.length === 0) return { findings: [] };
  if (isGenerated(path, hunks.flatMap((hunk) => hunk.map(({ text }) => text)).join('\n')))
    return {
      findings: secretsOn(added, false, 'sample'),
      gap: 'Checked for keys only: it is generated, or a copy of a package.',
    };
  const isParsed = isCode(path) || path === '(unnamed)';
  const role = roleOf(path, hunks[0]?.[0]?.text);
  const conflicts = added
    .filter(({ text }) => text.startsWith('<<<<<<< '))
    .map(
      ({ line }): Finding => ({
        line,
        severity: 'error',
        rule: 'merge-conflict',
        message: 'A merge conflict is unresolved.',
      }),
    );
  const findings = [...secretsOn(added, !isParsed, role), ...conflicts];
  if (!isParsed) {
    const gap = 'Checked for secrets only: no language but TypeScript and JavaScript is parsed.';
    return OTHER_LANGUAGE.test(path) || UNPARSED.test(path) ? { findings, gap } : { findings };
  }

  const reviews = hunks.map((hunk) => reviewHunk(hunk, path, role));
  const unparsed = reviews.flatMap((each) => each.unparsed);
  const numbers = [...new Set(unparsed.map(({ line }) => String(line)))];
  return {
    findings: [...findings, ...secretsOn(unparsed, true, role), ...reviews.flatMap((each) => each.findings)],
    gap:
      numbers.length > 0
        ? `Checked for secrets only, for a syntax error or too little context: line ${listed(numbers)}.`
        : undefined,
  };
}

function reviewHunk(hunk: Hunk, path: string, role: Role) {
  const findings: Finding[] = [];
  const unparsed: Hunk = [];
  for (const { offset, source } of parseFragments(codeIn(hunk, path), isComponent(path) ? 'script' : path)) {
    const addedIn = (first: number, last: number) =>
      hunk.slice(offset + first - 1, offset + last).find(({ isAdded }) => isAdded);
    const unread = source ? undefined : addedIn(1, 1);
    if (unread) unparsed.push(unread);
    for (const finding of source ? applyRules(hazards, source, role) : []) {
      const added = addedIn(finding.line, finding.lastLine);
      // A new line may also feed an old call.
      const isFed = finding.causeLines.some((line) => addedIn(line, line));
      const at = added ?? (isFed ? hunk[offset + finding.line - 1] : undefined);
      if (at) findings.push({ ...finding, line: at.line });
    }
  }
  return { findings, unparsed };
}

/** Of a component, the scripts. A hunk may begin or end inside one, or show no tag that tells where it is. */
function codeIn(hunk: Hunk, path: string): string {
  const text = hunk.map((each) => each.text).join('\n');
  if (!isComponent(path)) return text;
  const firstTag = /<\/?(script|template|style)\b/.exec(text)?.[0];
  if (!firstTag && hunk[0]?.line !== 1) return text;
  const opening = firstTag === '</script' ? '<script>' : '';
  return scriptOf(`${opening}${text}\n${path.endsWith('.astro') ? '---' : '</script>'}`, path);
}

function secretsOn(lines: { text: string; line: number }[], bySetting: boolean, role: Role): Finding[] {
  return lines.flatMap(({ text, line }, index) => {
    const message = secretOn(text, { bySetting, role, next: lines[index + 1]?.text });
    return message ? [{ line, severity: 'error', rule: 'secret', message }] : [];
  });
}

/** A habit, such as `var`, is pointed out a few times and then counted. */
function withoutRepeats(findings: Finding[]): Finding[] {
  const habits = findings.filter(({ rule }) => rule === 'no-var' || rule === 'no-any');
  const repeats = new Set<Finding>();
  for (const rule of new Set(habits.map((habit) => habit.rule))) {
    const [last, ...more] = habits.filter((habit) => habit.rule === rule).slice(2);
    if (last && more.length > 0) last.message += ` The same goes for ${counted(more.length, 'later line')}.`;
    for (const repeat of more) repeats.add(repeat);
  }
  return findings.filter((finding) => !repeats.has(finding));
}

function oncePerLine(findings: Finding[]): Finding[] {
  const distinct = new Map(
    findings
      .toReversed()
      .map(({ line, severity, rule, message }) => [`${line} ${rule}`, { line, severity, rule, message }]),
  );
  return [...distinct.values()].toSorted((a, b) => a.line - b.line);
}
