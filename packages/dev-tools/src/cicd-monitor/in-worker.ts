import { ToolError } from '@tutti/wording';
import { readText, type WorkerContext, walk } from '@tutti/workbench';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { z } from 'zod';
import { flakyAmong, type Verdict } from './flakiness.ts';

const children = z.array(z.unknown()).default([]);
const Case = z.object({
  '@name': z.string().default(''),
  '@classname': z.string().optional(),
  failure: children,
  error: children,
  skipped: children,
  // Surefire, Gradle and Playwright note the failed tries of a test that then passed.
  flakyFailure: children,
  flakyError: children,
});
const Suite = z.object({
  '@name': z.string().optional(),
  testsuites: children,
  testsuite: children,
  testcase: children,
});

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  htmlEntities: true,
  processEntities: { enabled: true, maxTotalExpansions: Infinity },
  stopNodes: ['*.system-out', '*.system-err', '*.failure', '*.error'],
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

/** The tests that both passed and failed in some JUnit reports, which are taken to be of one commit. */
export function flakyTests({ reportPaths }: { reportPaths: string[] }, { files }: WorkerContext) {
  const reports = new Map<string, Verdict[]>();
  for (const path of reportPaths) {
    const { real, stats } = files.entry(path, { field: 'reportPaths' });
    const wants = (name: string) => name.endsWith('.xml');
    const found = stats.isDirectory() ? walk(files, real, { wants, gitignore: false }).files : [{ real }];
    const read = found.flatMap((file) => {
      const name = files.shown(file.real);
      const xml = readText(file.real, name, { limitMb: 50 });
      return /<testsuites?\b/.test(xml) ? { name, verdicts: verdictsIn(xml, name) } : [];
    });
    if (read.length === 0)
      throw new ToolError('invalid_argument', `reportPaths: there is no JUnit XML report in ${path}.`);
    for (const { name, verdicts } of read) reports.set(name, verdicts);
  }
  return { flaky: flakyAmong([...reports.values()].flat()), reportCount: reports.size };
}

function verdictsIn(xml: string, file: string): Verdict[] {
  const fault = XMLValidator.validate(xml.trimStart());
  if (fault !== true)
    throw new ToolError(
      'invalid_argument',
      `reportPaths: ${file} is not valid XML, at line ${fault.err.line}.`,
    );
  return verdictsOfSuite(parser.parse(xml));
}

function verdictsOfSuite(node: unknown): Verdict[] {
  const suite = Suite.safeParse(node).data;
  if (!suite) return [];
  const own = suite.testcase.flatMap((entry) => {
    const test = Case.safeParse(entry).data;
    if (!test || test.skipped.length > 0) return [];
    const name = [...new Set([test['@classname'] ?? suite['@name'], test['@name']])]
      .filter(Boolean)
      .join(' › ');
    const failedTries = [...test.flakyFailure, ...test.flakyError].map(() => false);
    return [...failedTries, test.failure.length + test.error.length === 0].map((passed) => ({
      name,
      setting: '',
      passed,
    }));
  });
  return [...own, ...[...suite.testsuites, ...suite.testsuite].flatMap(verdictsOfSuite)];
}
