import { counted, listed } from '@tutti/wording';
import type { WorkerContext } from '@tutti/workbench';
import { isComponent, scriptOf } from '../shared/syntax/components.ts';
import { bySeverity, type Finding, type SourceArguments } from '../shared/syntax/schemas.ts';
import { OTHER_LANGUAGE } from '../shared/syntax/scripts.ts';
import { codeFrom, isCode } from '../shared/syntax/source.ts';
import { complexityOf } from './complexity.ts';
import { type ChangedFile, changesInGit, changesInText, type Hunk, type Version } from './diff.ts';
import { parseFragments } from './fragments.ts';
import { isGenerated, type Role, roleOf } from './roles.ts';
import { hazards } from './rules/hazards.ts';
import { quality } from './rules/quality.ts';
import { applyRules, type Fault } from './rules/rule.ts';
import { secretOn } from './rules/secrets.ts';

type Found = Finding & Pick<Fault, 'fingerprint'>;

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

  const found = files.map((file, index) => {
    worker.progress({ progress: index, total: files.length, message: file.path });
    const { findings, gap } = reviewFile(file);
    if (gap) skipped.push({ file: file.path, reason: gap });
    return { file: file.path, findings };
  });
  const moved = movedIn(
    files,
    found.flatMap(({ findings }) => findings),
  );
  const issues = found.flatMap(({ file, findings }) =>
    oncePerLine(findings.filter(({ fingerprint }) => !moved.has(fingerprint))).map((finding) => ({
      file,
      ...finding,
    })),
  );
  const sum = (key: 'additions' | 'deletions') => files.reduce((total, file) => total + file[key], 0);
  return {
    commitHash,
    paths: files.map(({ path }) => path),
    stats: { filesChanged: files.length, additions: sum('additions'), deletions: sum('deletions') },
    issues: bySeverity(issues),
    skipped,
  };
}

/** The fingerprints of what the change removes as often as it adds it, and so only moves or formats anew. */
function movedIn(files: ChangedFile[], added: Found[]): Set<string | undefined> {
  const surplus = new Map<string | undefined, number>();
  for (const { fingerprint } of added)
    if (fingerprint) surplus.set(fingerprint, (surplus.get(fingerprint) ?? 0) + 1);
  if (surplus.size === 0) return new Set();
  for (const { fingerprint } of files.flatMap(({ undone }) => (undone ? reviewFile(undone).findings : []))) {
    const count = surplus.get(fingerprint);
    if (count) surplus.set(fingerprint, count - 1);
  }
  return new Set([...surplus.keys()].filter((fingerprint) => surplus.get(fingerprint) === 0));
}

function reviewFile({ path, hunks }: Version): { findings: Found[]; gap?: string } {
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
  const findings: Found[] = [];
  const unparsed: Hunk = [];
  for (const { offset, source } of parseFragments(codeIn(hunk, path), isComponent(path) ? 'script' : path)) {
    const at = (line: number) => hunk[offset + line - 1];
    const first = at(1);
    if (!source && first?.isAdded) unparsed.push(first);
    for (const fault of source ? applyRules(hazards, source, role) : []) {
      // A new line may also feed an old call, which is then the place to show.
      const added = fault.blamed.find((line) => at(line)?.isAdded);
      const place = added && at(Math.max(added, fault.line));
      if (place) findings.push({ ...fault, line: place.line });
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
